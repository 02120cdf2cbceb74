/** The messages for a brain's or a bot's failures and logs. */
import { Fault, MAX_EFFORT } from "../../src/engine/brains/user/guards"
import { PACMAN_ASKS, Question } from "../../src/engine/brains/user/hosted"
import { Name } from "../../src/engine/ghost"
import { FileError, quoted } from "../support/errors"

export const CAUSES: Record<Fault, string> = {
  [Fault.Threw]: "threw an error",
  [Fault.NeverReturned]: `did not return within a board's limit of ${MAX_EFFORT.toLocaleString("en")} ops; it may be in an endless loop, or doing too much`,
  [Fault.IllegalTurn]: "chose a turn that is not among the ghost's exits",
  [Fault.DividedByZero]: "divided by zero",
  [Fault.TooLarge]: "divided with a number of more than 32 bits",
  [Fault.NoSuchItem]: "read past the end of a list",
  [Fault.NotATile]: "gave something that is not a tile",
}

/** A brain or a bot has failed during a game. */
export class BrainFailure extends FileError {}

export function errorOnLine(file: string, line: number | undefined, cause: string): FileError {
  return new FileError([{ file, line, cause }])
}

export function whoAsks({ asker }: Question): string {
  return asker === PACMAN_ASKS ? "Pac-Man" : Name[asker]
}

/** Describes when a question was asked, such as "for Inky on frame 12 of round 1, at tile 6, 5". */
export function momentOf(question: Question): string {
  const { x, y } = question.asker === PACMAN_ASKS ? question.pacman : question.ghosts[question.asker]
  return `for ${whoAsks(question)} on frame ${question.frame} of round ${question.round}, at tile ${x}, ${y}`
}

/**
 * Describes the failure of a brain that is compiled into the firmware, which can report only these few
 * numbers, and no file or line.
 */
export function boardFailure(
  brain: string,
  ghost: Name,
  fault: Fault,
  round: number,
  frame: number,
): BrainFailure {
  const cause = `the brain ${quoted(brain)} ${CAUSES[fault]} (for ${Name[ghost]} on frame ${frame} of round ${round})`
  return new BrainFailure([{ file: "", cause }])
}

/** One call of `console.log`. */
export interface LogLine {
  path: string
  /** A ghost's name, or Pac-Man. */
  who: string
  round: number
  frame: number
  text: string
}

export function describeLog({ path, who, round, frame, text }: LogLine): string {
  return `${path}: round ${round}, frame ${frame}, ${who}: ${text}`
}

/** Makes text from a user's code safe to print on one line of a terminal. */
export function oneLine(text: string, longest: number): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ")
  return line.length > longest ? `${line.slice(0, longest)}...` : line
}
