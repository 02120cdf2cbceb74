/** Steers the hero of this process's engine straight to an energizer, whatever the ghosts do. */
import { CENTRED, TILE_MASK, TILE_STEP } from "../../src/engine/geometry"
import { Food } from "../../src/engine/maze"
import { pacman } from "../../src/engine/pacman"
import { food } from "../../src/engine/player"
import { tileFlags } from "../../src/engine/setup"
import { DIRECTIONS } from "../content/maze/grid"

/** It is undefined if the maze has no energizer. */
export function wayToEnergizer(): number | undefined {
  const firstTurnTo = new Map<number, number>([[pacman.tile, CENTRED]])
  for (const [tile, firstTurn] of firstTurnTo) {
    if (food[tile] === Food.Energizer) return firstTurn
    for (const exit of DIRECTIONS.filter((each) => tileFlags[tile] & (1 << each))) {
      const next = (tile + TILE_STEP[exit]) & TILE_MASK
      if (!firstTurnTo.has(next)) firstTurnTo.set(next, tile === pacman.tile ? exit : firstTurn)
    }
  }
  return undefined
}
