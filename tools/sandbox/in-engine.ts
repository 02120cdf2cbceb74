/** Connects users' brains and bots to this process's engine. */
import { BRAINS } from "../../src/engine/brains/catalogue"
import { hostedBrain, PACMAN_ASKS, Question } from "../../src/engine/brains/user/hosted"
import { food } from "../../src/engine/player"
import { maze, setup, Setup } from "../../src/engine/setup"
import type { BotMove, UserBot } from "./bot"
import type { Decision, History, UserBrain } from "./brain"
import { BUILT_IN_BRAINS } from "../content/built-in-brains"
import { BrainFailure, describeLog, LogLine } from "./faults"
import type { Effort } from "./program"
import { questionFor, withPosition } from "./question"

/** The limit on logged lines for each file, in one run of a command. */
const MAX_LINES_PRINTED = 1000

export interface Hooks {
  /** By default a failure is thrown, which stops the game. If this hook returns, the game carries on. */
  onFailure?: (failure: BrainFailure) => void
  /** By default, lines are printed to stderr. */
  onLog?: (line: LogLine) => void
  /** This may throw to stop the game. Only a brain's decisions have an `effort`. */
  onDecision?: (decision: { steps: number; effort?: Effort }, question: Question) => void
}

/**
 * Puts these brains after the built-in ones in the engine's list, replacing any users' brains that were
 * there.
 */
export function useBrains(brains: UserBrain[], hooks: Hooks = {}): void {
  BRAINS.length = BUILT_IN_BRAINS.length
  for (const brain of brains) {
    // A snapshot is valid only for its own Setup, so a history can be dropped when its Setup is.
    const histories = new WeakMap<Setup, History>()
    BRAINS.push(
      hostedBrain(brain.name, brain, (asker, exits, decides) => {
        const seen = questionFor(asker, exits, decides)
        const question = brain.script.looksAhead ? withPosition(seen) : seen
        if (!histories.has(setup)) histories.set(setup, brain.newHistory())
        const history = histories.get(setup)!
        const decision = isLookingAhead
          ? history.lookAhead(question, food, maze)
          : history.decide(question, food, maze)
        report(decision, question, hooks)
        return decision.answer
      }),
    )
  }
}

/**
 * Returns a class of player for botGame(). It ignores its seed, because the bot's random numbers follow the
 * game's.
 */
export function playerClass(bot: UserBot, hooks: Hooks = {}): new (seed: number) => { steer(): number } {
  return class {
    private readonly player = bot.newPlayer()

    steer(): number {
      const question = questionFor(PACMAN_ASKS)
      const needsPosition = bot.looksAhead && this.player.isDue(question)
      const move = this.player.steer(needsPosition ? withPosition(question) : question, food, maze)
      if (move.steps || move.failure) report(move, question, hooks)
      return move.stick
    }
  }
}

let isLookingAhead = false

/**
 * Runs moves that the caller will undo. They are not part of the game, so a brain's logs and failures in them
 * are not reported. Its work still is.
 */
export function lookingAhead<Result>(play: () => Result): Result {
  isLookingAhead = true
  try {
    return play()
  } finally {
    isLookingAhead = false
  }
}

function report(decision: Decision | BotMove, question: Question, hooks: Hooks): void {
  if (!isLookingAhead) for (const line of decision.logs) (hooks.onLog ?? printLog)(line)
  hooks.onDecision?.(decision, question)
  if (!decision.failure || isLookingAhead) return
  if (!hooks.onFailure) throw decision.failure
  hooks.onFailure(decision.failure)
}

const linesPrinted = new Map<string, number>()

function printLog(line: LogLine): void {
  const count = (linesPrinted.get(line.path) ?? 0) + 1
  linesPrinted.set(line.path, count)
  if (count <= MAX_LINES_PRINTED) console.error(describeLog(line))
  else if (count === MAX_LINES_PRINTED + 1)
    console.error(`${line.path}: only its first ${MAX_LINES_PRINTED} lines are shown`)
}
