/** What the page and the command's help need to know about training, without loading the sandbox. */
import { counted } from "../support/counted"
import { sum } from "../support/sum"

/** This takes about a minute with assignment 7's sample. A move is one call of `learn`. */
export const TRAINING_MOVES = 90_000

/** This is beyond any seed that `--seed` accepts, so no bot is graded on a game that it was trained on. */
export const FIRST_TRAINING_SEED = 2_000_000_001

export const GAMES_IN_A_MEAN = 5

/** The mean of the last few scores. */
export function recentMean(scores: number[]): number {
  const recent = scores.slice(-GAMES_IN_A_MEAN)
  return sum(recent) / recent.length
}

export function describeScores(scores: number[]): string {
  if (!scores.length) return "No game has ended."
  const mean = Math.round(recentMean(scores)).toLocaleString("en")
  const which = scores.length > GAMES_IN_A_MEAN ? ` in the last ${GAMES_IN_A_MEAN}` : ""
  return `It played ${counted(scores.length, "game")}, and averaged ${mean} points${which}.`
}
