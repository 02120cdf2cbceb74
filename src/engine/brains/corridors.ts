/**
 * Converts between tiles and the junction graph. Every open tile is either a junction, or some steps down one
 * corridor.
 */
import {
  Direction,
  FIELD_COLUMNS,
  opposite,
  targetColumn,
  targetRow,
  tileAhead,
  tileNear,
  tileOf,
} from "../geometry"
import { lengthOf, reversed } from "../graph"
import { corridorFrom, exitOf, EXITS } from "../maze"
import { alongOf, anchorOf, tileFlags } from "../setup"

/** Returns how many steps down its corridor an open tile is, or 0 if it is a junction. @inline */
export function stepsAlong(tile: number): number {
  return alongOf(tile) >> 2
}

/** Returns the corridor that an open tile belongs to. @inline */
export function corridorOf(tile: number): number {
  return corridorFrom(anchorOf(tile), exitOf(alongOf(tile)))
}

/** Returns the corridor that you are walking along when you leave an open tile by this exit. */
export function corridorThrough(tile: number, exit: Direction): number {
  const here = stepsAlong(tile)
  if (!here) return corridorFrom(anchorOf(tile), exit)
  const next = tileAhead(tile, exit)
  const there = stepsAlong(next)
  if (there > here) return corridorOf(tile)
  const backwards = there ? corridorOf(tile) : corridorFrom(anchorOf(next), opposite(exit))
  return reversed(backwards)
}

/**
 * Returns the steps from an open tile to the far end of a corridor. The corridor must contain the tile or
 * start at it.
 */
export function stepsLeft(tile: number, corridor: number): number {
  const along = stepsAlong(tile)
  return along && corridor !== corridorOf(tile) ? along : lengthOf(corridor) - along
}

/** Returns a target's tile. A target in a wall or off the board is moved to the nearest open tile. */
export function reachableTile(target: number): number {
  const column = targetColumn(target)
  const row = targetRow(target)
  let tile = tileOf(column, row)
  const isOffField = (column | row) & -FIELD_COLUMNS
  if (!isOffField && tileFlags[tile] & EXITS) return tile
  tile = tileNear(target)
  return tileFlags[tile] & EXITS ? tile : tileOf(anchorOf(tile), alongOf(tile))
}
