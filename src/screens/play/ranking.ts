/**
 * Enters a game's scores in the high score table. A score is stored as soon as its player is out, under AAA
 * until they enter their initials.
 */
import { players } from "../../engine/player"
import { RANKS, ScoreTable, UNRANKED } from "../../storage/score-table"
import { arcadeScores, remixScores, saveScores } from "../../storage/store"
import { showBest } from "../../video/margin/hud"
import { entersArcadeTable, GameOptions } from "./game-options"

const STILL_PLAYING = -2

export let scoreTable: ScoreTable = arcadeScores
/** Each player's rank in the table, or UNRANKED, or STILL_PLAYING. */
export const ranks = [UNRANKED, UNRANKED]
export let lastScore = 0

/** Whether either player's score is in the table. @inline */
export function hasHighScore(): boolean {
  return ranks[0] >= 0 || ranks[1] >= 0
}

export function tableFor(options: GameOptions): ScoreTable {
  return entersArcadeTable(options) ? arcadeScores : remixScores
}

export function nameOfTable(table: ScoreTable): string {
  return table === arcadeScores ? "ARCADE" : "REMIX"
}

export function beginRanking(options: GameOptions, counts: boolean): void {
  scoreTable = tableFor(options)
  for (let index = 0; index < ranks.length; index++)
    ranks[index] = counts && index < options.players ? STILL_PLAYING : UNRANKED
  showBest(scoreTable.score(0), counts, !counts || options.coach !== 0)
}

export function keepScore(index: number): void {
  if (ranks[index] !== STILL_PLAYING) return
  const other = 1 - index
  const rank = scoreTable.insert(players[index].score)
  ranks[index] = rank
  if (rank !== UNRANKED && rank <= ranks[other] && ++ranks[other] === RANKS) ranks[other] = UNRANKED
  if (!index) lastScore = players[index].score
  saveScores()
}

/** Stores the scores of a game that is being cut short. */
export function keepUnfinishedScores(): void {
  for (let index = 0; index < ranks.length; index++) keepScore(index)
}
