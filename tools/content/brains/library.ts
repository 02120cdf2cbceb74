/** Users' brains and bots in Node: reading their files, and joining them to the engine. */
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { BRAINS } from "../../../src/engine/brains/catalogue"
import { hostedBrain, PACMAN_ASKS, Question } from "../../../src/engine/brains/own/hosted"
import { food } from "../../../src/engine/player"
import { maze, setup, Setup } from "../../../src/engine/setup"
import { quoted, UserError } from "../../support/errors"
import { readText } from "../../support/files"
import { checkNamesDiffer, nameFromFile } from "../../support/names"
import { ARCADE_GAME } from "../choices"
import { builtInMaze } from "../maze/library"
import type { BotMove, OwnBot } from "./bot"
import type { Decision, History, OwnBrain } from "./brain"
import { BUILT_IN_BRAINS } from "./built-in"
import { BrainFailure, describeLog, LogLine } from "./faults"
import type { BrainMaze } from "./maze-view"
import type { Effort } from "./program"
import { questionFor } from "./question"
import type { Sandbox } from "./sandbox/sandbox"
import type { SourceFile } from "./script"

export type { OwnBot, OwnBrain }

export { BUILT_IN_BRAINS }

/** For each file, in one run of a command. */
const MOST_LINES_PRINTED = 1000

export interface Hooks {
  /** By default it throws the failure, which stops the game. If it returns, the game goes on. */
  onFailure?: (failure: BrainFailure) => void
  /** By default it prints to stderr. */
  onLog?: (line: LogLine) => void
  /** It may throw, to stop the game. `effort` is a brain's only. */
  onDecision?: (decision: { steps: number; effort?: Effort }, question: Question) => void
}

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

/** They follow the built-in brains in the engine's list, in place of any that were there before. */
export function useBrains(brains: OwnBrain[], hooks: Hooks = {}): void {
  BRAINS.length = BUILT_IN_BRAINS.length
  for (const brain of brains) {
    // A snapshot belongs to the Setup that it was taken under, so a history can go when that does.
    const histories = new WeakMap<Setup, History>()
    BRAINS.push(
      hostedBrain(brain.name, brain.kind, (asker, exits) => {
        const question = questionFor(asker, exits)
        if (!histories.has(setup)) histories.set(setup, brain.newHistory())
        const decision = histories.get(setup)!.decide(question, food, maze)
        report(decision, question, hooks)
        return decision.answer
      }),
    )
  }
}

/** A class of player for botGame(). The bot's random numbers follow the game's seed, so it needs none of its own. */
export function playerClass(bot: OwnBot, hooks: Hooks = {}): new (seed: number) => { steer(): number } {
  return class {
    private readonly player = bot.newPlayer()

    steer(): number {
      const question = questionFor(PACMAN_ASKS)
      const move = this.player.steer(question, food, maze)
      if (move.steps || move.failure) report(move, question, hooks)
      return move.stick
    }
  }
}

/** Looking ahead winds the game back again and again, and each time a brain that remembers must relive its round. */
export function checkCanLookAhead({ name, path, memory }: OwnBrain, who: string): void {
  if (memory)
    throw new UserError(
      `${path}: ${who} cannot look ahead against the brain ${quoted(name)}, because ${memory} could change between decisions, and replaying the round for every try would be too slow. Keep what changes inside the functions, and only fixed numbers, lists and tiles in const at the top of the file`,
    )
}

function report(decision: Decision | BotMove, question: Question, hooks: Hooks): void {
  for (const line of decision.logs) (hooks.onLog ?? printLog)(line)
  hooks.onDecision?.(decision, question)
  if (!decision.failure) return
  if (!hooks.onFailure) throw decision.failure
  hooks.onFailure(decision.failure)
}

const linesPrinted = new Map<string, number>()

function printLog(line: LogLine): void {
  const count = (linesPrinted.get(line.path) ?? 0) + 1
  linesPrinted.set(line.path, count)
  if (count <= MOST_LINES_PRINTED) console.error(describeLog(line))
  else if (count === MOST_LINES_PRINTED + 1)
    console.error(`${line.path}: only its first ${MOST_LINES_PRINTED} lines are shown`)
}
