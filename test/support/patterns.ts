import { expect } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { pacman } from "../../src/engine/pacman"
import { player } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { playPattern } from "../../tools/content/pattern"

/** Plays a pattern, which must clear its level, and measures it without the solver's help. */
export function measurePattern(setup, pattern) {
  const scoreAtLastVisit = new Map()
  let [tile, emptyLaps] = [-1, 0]
  const turns = playPattern(setup, pattern, () => {
    if (pacman.tile === tile) return
    tile = pacman.tile
    if (scoreAtLastVisit.get(tile) === player.score) emptyLaps++
    scoreAtLastVisit.set(tile, player.score)
  })
  expect(game.phase).toBe(Phase.Cleared)
  const slack = Math.min(...turns.map((turn) => turn.slack))
  return {
    seconds: round.frame * 0.0165,
    score: player.score,
    turns: turns.length,
    emptyLaps,
    slack,
    firstSlack: turns[0].slack,
  }
}
