/**
 * Positions, tiles, targets and directions.
 *
 * The maze is 28 tiles wide and 31 tall. It lies in a field of 32 columns that wraps around, so there are two
 * hidden columns beyond each edge, where the tunnels run. A position, a tile and a target each pack two
 * coordinates into one number, which is much faster in the VM than an object. The functions here pack and
 * unpack them.
 */

/** When two exits are equally good, a ghost takes the one that comes first in this order. */
export enum Direction {
  Up,
  Left,
  Down,
  Right,
}

/**
 * The stick's value when it is not pushed. Bit 8 is beyond a tile's flags, so it is never mistaken for an
 * exit.
 */
export const CENTRED = 8

/** @inline */
export function opposite(direction: Direction): Direction {
  return direction ^ 2
}

/** @inline */
export function isHorizontal(direction: Direction): number {
  return direction & 1
}

/**
 * Returns the set whose only member is this one. A set of directions, or of other small numbers, is a bit
 * mask.
 * @inline
 */
export function setOf(member: number): number {
  return 1 << member
}

/** @inline */
export function has(set: number, member: number): number {
  return set & setOf(member)
}

export const FIELD_COLUMNS = 32
export const FIELD_TILES = 1024
export const HIDDEN_COLUMNS = 2
export const MAZE_COLUMNS = 28
export const MAZE_ROWS = 31
export const TILE_SIZE = 8

/**
 * A position is `x * ONE_X + y`, in pixels from the field's top left corner. A step is one addition, and
 * masking makes the tunnel wrap.
 */
export const ONE_X = 0x100
export const POSITION_MASK = 0xffff
/** The change in position for one step, indexed by direction. */
export const PIXEL_STEP = [-1, -ONE_X, 1, ONE_X]

/** @inline */
export function positionAt(x: number, y: number): number {
  return (x << 8) + y
}

/** @inline */
export function xOf(position: number): number {
  return position >> 8
}

/** @inline */
export function yOf(position: number): number {
  return position & 0xff
}

/** @inline */
export function pixelAhead(position: number, heading: Direction): number {
  return (position + PIXEL_STEP[heading]) & POSITION_MASK
}

/** As in the arcade, a tile's centre is its pixel (3, 4). */
export const CENTRE_X = 3 * ONE_X
export const CENTRE_Y = 4
export const CENTRE = CENTRE_X | CENTRE_Y
export const WITHIN_TILE_X = 7 * ONE_X
export const WITHIN_TILE_Y = 7

/** @inline */
export function isAtCentre(position: number): boolean {
  return (position & (WITHIN_TILE_X | WITHIN_TILE_Y)) === CENTRE
}

/** Returns the top left pixel of the tile that contains a position. @inline */
export function tileCornerOf(position: number): number {
  return position & (POSITION_MASK ^ WITHIN_TILE_X ^ WITHIN_TILE_Y)
}

/**
 * A tile is `column * 32 + row`, and is the index into all of a maze's tables. This is the change for one
 * step, indexed by direction.
 */
export const TILE_STEP = [-1, -FIELD_COLUMNS, 1, FIELD_COLUMNS]
export const TILE_MASK = FIELD_TILES - 1

/** @inline */
export function tileOf(column: number, row: number): number {
  return (column << 5) | row
}

/** @inline */
export function columnOf(tile: number): number {
  return tile >> 5
}

/** @inline */
export function rowOf(tile: number): number {
  return tile & 31
}

/** Converts an x or y in pixels to a column or row. @inline */
export function inTiles(pixels: number): number {
  return pixels >> 3
}

/** @inline */
export function leftOf(tile: number): number {
  return columnOf(tile) * TILE_SIZE
}

/** @inline */
export function topOf(tile: number): number {
  return rowOf(tile) * TILE_SIZE
}

/** @inline */
export function tileAt(position: number): number {
  return ((position >> 6) & 0x3e0) | rowOf(inTiles(position))
}

/** @inline */
export function centreOf(tile: number): number {
  return positionAt(leftOf(tile), topOf(tile)) + CENTRE
}

/** @inline */
export function tileAhead(tile: number, heading: Direction): number {
  return (tile + TILE_STEP[heading]) & TILE_MASK
}

export interface Actor {
  position: number
  heading: Direction
  tile: number
}

/**
 * A target is a tile that may lie off the field, so its coordinates are offset to stay positive. Targets can
 * be added and subtracted like vectors.
 */
export const TARGET_BIAS = 64
export const ONE_COLUMN = ONE_X
export const TARGET_ORIGIN = TARGET_BIAS * ONE_COLUMN + TARGET_BIAS

/** @inline */
export function targetAt(tile: number): number {
  return TARGET_ORIGIN + positionAt(columnOf(tile), rowOf(tile))
}

/** @inline */
export function targetColumn(target: number): number {
  return xOf(target) - TARGET_BIAS
}

/** @inline */
export function targetRow(target: number): number {
  return yOf(target) - TARGET_BIAS
}

/** Returns the tile of the maze that is closest to a target. */
export function tileNear(target: number): number {
  let column = targetColumn(target)
  let row = targetRow(target)
  if (column < HIDDEN_COLUMNS) column = HIDDEN_COLUMNS
  else if (column >= HIDDEN_COLUMNS + MAZE_COLUMNS) column = HIDDEN_COLUMNS + MAZE_COLUMNS - 1
  if (row < 0) row = 0
  else if (row >= MAZE_ROWS) row = MAZE_ROWS - 1
  return tileOf(column, row)
}

export function squaredDistance(from: number, to: number): number {
  const across = xOf(from) - xOf(to)
  const down = yOf(from) - yOf(to)
  return across * across + down * down
}
