/** What the page fetches from its server. */
import { Board } from "../../content/board"
import { Cartridge } from "../../machine/machine"
import { Station } from "../../machine/station"

export type BoardCartridge = Cartridge & {
  board: Board
  /** By maze. */
  openTiles: number[][]
}

export type PageStation = Station<BoardCartridge>

export async function fetchJson<Value>(name: string): Promise<Value> {
  const response = await fetch(name).catch(() => {
    throw new Error("The server does not answer, so the machine carries on as it is.")
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()) as Value
}

export async function fetchCartridge(index: number): Promise<BoardCartridge> {
  const file = await fetchJson<Omit<BoardCartridge, "bytecode"> & { bytecode: string }>(`board-${index}.json`)
  return { ...file, bytecode: Buffer.from(file.bytecode, "base64") }
}
