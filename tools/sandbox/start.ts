/**
 * Starts users' brains and bots. The interpreter and the parsers are imported late, so that a game with no
 * user's file does not load them.
 */
import { interpreterWasm } from "../content/assets"
import { builtInMaze, DEFAULT_MAZE } from "../content/maze/built-in"
import type { SourceFile } from "../content/text-file"
import type { UserBot } from "./bot"
import type { UserBrain } from "./brain"
import type { Sandbox } from "./interpreter/sandbox"

let sandbox: Promise<Sandbox> | undefined

async function newSandbox(): Promise<Sandbox> {
  const [{ startSandbox }, wasm] = await Promise.all([import("./interpreter/sandbox"), interpreterWasm()])
  return startSandbox(wasm)
}

/** In a page the interpreter is fetched, so a failure is not kept. */
export function sharedSandbox(): Promise<Sandbox> {
  return (sandbox ??= newSandbox().catch((error: unknown) => {
    sandbox = undefined
    throw error
  }))
}

/** A file is first run in the arcade's maze, to find out what it exports. */
export async function startBrain(file: SourceFile): Promise<UserBrain> {
  const { loadBrain } = await import("./brain")
  return loadBrain(await sharedSandbox(), file, builtInMaze(DEFAULT_MAZE))
}

export async function startBot(file: SourceFile): Promise<UserBot> {
  const { loadBot } = await import("./bot")
  return loadBot(await sharedSandbox(), file, builtInMaze(DEFAULT_MAZE))
}

export function startBrains(files: SourceFile[]): Promise<UserBrain[]> {
  return Promise.all(files.map(startBrain))
}
