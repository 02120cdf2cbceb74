/** From tiles to the junction graph. */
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

/** @inline Down the corridor that an open tile is filed under. It is 0 for a junction. */
export function stepsAlong(tile: number): number {
  return alongOf(tile) >> 2
}

/** @inline */
export function corridorOf(tile: number): number {
  return corridorFrom(anchorOf(tile), exitOf(alongOf(tile)))
}

/** The corridor that a step from an open tile, through one of its exits, is part of. */
export function corridorThrough(tile: number, exit: Direction): number {
  const here = stepsAlong(tile)
  if (!here) return corridorFrom(anchorOf(tile), exit)
  const next = tileAhead(tile, exit)
  const there = stepsAlong(next)
  if (there > here) return corridorOf(tile)
  const backwards = there ? corridorOf(tile) : corridorFrom(anchorOf(next), opposite(exit))
  return reversed(backwards)
}

/** From an open tile to the far end of a corridor that it is in, or that starts there. */
export function stepsLeft(tile: number, corridor: number): number {
  const along = stepsAlong(tile)
  return along && corridor !== corridorOf(tile) ? along : lengthOf(corridor) - along
}

/** A target in a wall or off the board snaps to the nearest tile that can be reached. */
export function reachableTile(target: number): number {
  const column = targetColumn(target)
  const row = targetRow(target)
  let tile = tileOf(column, row)
  const isOffField = (column | row) & -FIELD_COLUMNS
  if (!isOffField && tileFlags[tile] & EXITS) return tile
  tile = tileNear(target)
  return tileFlags[tile] & EXITS ? tile : tileOf(anchorOf(tile), alongOf(tile))
}
