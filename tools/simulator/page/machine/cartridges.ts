/** What the page fetches from its server. */
import type { Sandbox } from "../../../content/brains/sandbox/sandbox"
import { CompiledMaze } from "../../../content/maze/compile"
import { Station } from "../../../machine/station"
import { UserCode, withHostedBrains } from "../../../machine/user-code"
import { CartridgeFile, mazeOfLayout } from "../../cartridge-file"
import { fetchBytes, fetchJson } from "../ui/site-files"

export type BoardCartridge = Omit<CartridgeFile, "bytecode"> & {
  bytecode: Uint8Array
  mazes: CompiledMaze[]
  userCode?: UserCode
}

export type PageStation = Station<BoardCartridge>

let sandbox: Sandbox | undefined

async function openUserCode({ brains, bot }: CartridgeFile, mazes: CompiledMaze[]): Promise<UserCode> {
  const { startSandbox } = await import("../../../content/brains/sandbox/sandbox")
  const { openBrain } = await import("../../../content/brains/brain")
  const { openBot } = await import("../../../content/brains/bot")
  sandbox ??= await startSandbox(await fetchBytes("app/sandbox.wasm"))
  return {
    brains: brains.map((file) => openBrain(sandbox!, file, mazes[0])),
    bot: bot && openBot(sandbox, bot, mazes[0]),
    mazes,
  }
}

/** By the JSON of a layout, since most of them are the same from one build to the next. */
const knownMazes = new Map<string, CompiledMaze>()

export async function fetchCartridge(index: number): Promise<BoardCartridge> {
  const file = await fetchJson<CartridgeFile>(`board-${index}.json`)
  const compiled = file.layouts.map((layout, at) => {
    const key = JSON.stringify(layout)
    if (!knownMazes.has(key)) knownMazes.set(key, mazeOfLayout(file.catalogue.maze[at], layout))
    return knownMazes.get(key)!
  })
  const userCode = file.brains.length || file.bot ? await openUserCode(file, compiled) : undefined
  const catalogue = withHostedBrains(file.catalogue, userCode?.brains ?? [])
  return { ...file, bytecode: Buffer.from(file.bytecode, "base64"), mazes: compiled, userCode, catalogue }
}
