/** Users' brains and bots in Node: reading their files, and joining them to the engine. */
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { BRAINS } from "../../../src/engine/brains/catalogue"
import { quoted, UserError } from "../../support/errors"
import { readText } from "../../support/files"
import { checkNamesDiffer, nameFromFile } from "../../support/names"
import { ARCADE_GAME } from "../choices"
import { builtInMaze } from "../maze/library"
import type { OwnBot } from "./bot"
import type { OwnBrain } from "./brain"
import { BUILT_IN_BRAINS } from "./built-in"
import { Hooks, playerClass, useBrains } from "./in-engine"
import type { BrainMaze } from "./maze-view"
import type { Sandbox } from "./sandbox/sandbox"
import type { SourceFile } from "./script"

export type { Hooks, OwnBot, OwnBrain }

export { BUILT_IN_BRAINS, playerClass, useBrains }

export function brainNames(): string[] {
  return BRAINS.map(({ name }) => name)
}

/** What the page needs to start a sandbox of its own. */
export function sandboxWasm(): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"))
}

let sandbox: Promise<Sandbox> | undefined

/** The interpreter and the parsers are imported only here and below, so that a game with no user's file goes without them. */
export function sharedSandbox(): Promise<Sandbox> {
  return (sandbox ??= import("./sandbox/sandbox").then(({ startSandbox }) => startSandbox(sandboxWasm())))
}

let arcadeMaze: BrainMaze | undefined

/** A file is first started in this maze, to see what it exports. */
function trialMaze(): BrainMaze {
  return (arcadeMaze ??= builtInMaze(ARCADE_GAME.maze))
}

export async function brainFromText(file: SourceFile): Promise<OwnBrain> {
  const { openBrain } = await import("./brain")
  return openBrain(await sharedSandbox(), file, trialMaze())
}

export async function botFromText(file: SourceFile): Promise<OwnBot> {
  const { openBot } = await import("./bot")
  return openBot(await sharedSandbox(), file, trialMaze())
}

/** Reads the files, and makes their brains the engine's. */
export async function loadBrains(paths: string[] = [], hooks: Hooks = {}): Promise<OwnBrain[]> {
  const given = [...new Set(paths)]
  const brains: OwnBrain[] = []
  for (const path of given)
    brains.push(
      await brainFromText({ name: nameFromFile(path, BUILT_IN_BRAINS), path, text: readText(path) }),
    )
  checkNamesDiffer(given, brains)
  useBrains(brains, hooks)
  return brains
}

/** Looking ahead winds the game back again and again, and each time a brain that remembers must relive its round. */
export function checkCanLookAhead({ name, path, memory }: OwnBrain, who: string): void {
  if (memory)
    throw new UserError(
      `${path}: ${who} cannot look ahead against the brain ${quoted(name)}, because ${memory} could change between decisions, and replaying the round for every try would be too slow. Keep what changes inside the functions, and only fixed numbers, lists and tiles in const at the top of the file`,
    )
}
