/** What the page fetches from its server. */
import { CompiledMaze } from "../../content/maze/compile"
import { Station } from "../../machine/station"
import { CartridgeFile, mazeOfLayout } from "../cartridge-file"

export type BoardCartridge = Omit<CartridgeFile, "bytecode"> & { bytecode: Uint8Array; mazes: CompiledMaze[] }

export type PageStation = Station<BoardCartridge>

export async function fetchJson<Value>(name: string): Promise<Value> {
  const response = await fetch(name).catch(() => {
    throw new Error("The server does not answer, so the machine carries on as it is.")
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()) as Value
}

/** By the JSON of a layout, since most of them are the same from one build to the next. */
const mazes = new Map<string, CompiledMaze>()

export async function fetchCartridge(index: number): Promise<BoardCartridge> {
  const file = await fetchJson<CartridgeFile>(`board-${index}.json`)
  const compiled = file.layouts.map((layout, at) => {
    const key = JSON.stringify(layout)
    if (!mazes.has(key)) mazes.set(key, mazeOfLayout(file.catalogue.maze[at], layout))
    return mazes.get(key)!
  })
  return { ...file, bytecode: Buffer.from(file.bytecode, "base64"), mazes: compiled }
}
