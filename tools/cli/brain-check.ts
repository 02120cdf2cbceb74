/** Whether a brain can go on a board, as far as that is known without compiling it. */
import { MOST_EFFORT } from "../../src/engine/brains/own/guards"
import { BoardBrain, fitForBoard } from "../content/brains/board/fit"
import { momentOf } from "../content/brains/faults"
import { OwnBrain } from "../content/brains/library"
import { errorOnLine } from "../content/brains/script"
import { DEFAULT_MAZE, builtInMaze } from "../content/maze/library"
import { Recipe } from "../firmware/generated-sources"
import { BrainWork, measureWork } from "../lab/brain-work"

/** The game and its picture leave about half of a frame, and later frames make up for one that is late by as much again. */
const SLOWEST_SHARE = 1.5

const TO_SPEED_UP =
  'Call distance and route less often, or export a target with "searches = true", whose search is spread over several frames'

export interface BoardCheck {
  brain: BoardBrain
  work: BrainWork
  /** What is wrong with it that does not stop it from being built. */
  warnings: string[]
}

export function describeWork({ dearest, decisions, games }: BrainWork): string {
  if (!dearest) return `it was never asked in ${games} seeded games`
  return `the costliest of ${decisions} decisions in ${games} seeded games takes about ${Math.round(100 * dearest.share)}% of a frame (${momentOf(dearest.question)})`
}

/** It refuses a brain that a board cannot run as the sandbox does. */
export function checkForBoard(given: OwnBrain, { mazes = [] }: Recipe): BoardCheck {
  const brain = fitForBoard(given)
  const work = measureWork(given, mazes.length ? mazes : [builtInMaze(DEFAULT_MAZE)])
  const { dearest, failure } = work
  const line = brain.script.lines.get("target") ?? brain.script.lines.get("turn")
  if (dearest && dearest.ops > MOST_EFFORT) {
    const ops = [dearest.ops, MOST_EFFORT].map((count) => count.toLocaleString("en"))
    throw errorOnLine(
      brain.path,
      line,
      `a decision takes about ${ops[0]} ops (${momentOf(dearest.question)}), and a board stops one at ${ops[1]}. ${TO_SPEED_UP}`,
    )
  }
  const warnings = failure
    ? [`${failure.message}. On a board that ghost heads for Pac-Man, and the screen says BRAIN FAULT`]
    : []
  if (dearest && dearest.share > SLOWEST_SHARE)
    warnings.push(
      errorOnLine(brain.path, line, `it will not keep up on a board: ${describeWork(work)}. ${TO_SPEED_UP}`)
        .message,
    )
  return { brain, work, warnings }
}
