/** Steers the hero of this process's engine straight to an energizer, whatever the ghosts do. */
import { CENTRED, tileAhead } from "../../src/engine/geometry"
import { Food } from "../../src/engine/maze"
import { pacman } from "../../src/engine/pacman"
import { food } from "../../src/engine/player"
import { exitsOf } from "../lab/exits"

/** It is undefined if the maze has no energizer. */
export function wayToEnergizer(): number | undefined {
  const firstTurnTo = new Map<number, number>([[pacman.tile, CENTRED]])
  for (const [tile, firstTurn] of firstTurnTo) {
    if (food[tile] === Food.Energizer) return firstTurn
    for (const exit of exitsOf(tile)) {
      const onward = tileAhead(tile, exit)
      if (!firstTurnTo.has(onward)) firstTurnTo.set(onward, tile === pacman.tile ? exit : firstTurn)
    }
  }
  return undefined
}
