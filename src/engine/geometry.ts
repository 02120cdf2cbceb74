/**
 * Where things are. The field is 32 columns round, two of them unseen past each edge, and 31 rows tall.
 *
 * A position is one number, `x << 8 | y`, in pixels from the field's corner, so a step is one addition
 * and the tunnel wraps by itself. A tile is `column << 5 | row`, which indexes every table of a maze.
 */

/** In the order that breaks a ghost's ties. Bit 0 means horizontal, and `direction ^ 2` is the way back. */
export enum Direction {
  Up,
  Left,
  Down,
  Right,
}

/** A stick that points nowhere. `1 << CENTRED` is past every bit of a tile's flags, so it is never an exit. */
export const CENTRED = 8

export const FIELD_COLUMNS = 32
export const FIELD_TILES = 1024
export const UNSEEN_COLUMNS = 2
export const MAZE_COLUMNS = 28
export const MAZE_ROWS = 31

export const ONE_X = 0x100
export const POSITION_MASK = 0xffff
export const TILE_MASK = FIELD_TILES - 1
export const TILE_CORNER_BITS = 0xf8f8
export const WITHIN_TILE_BITS = 0x0707
/** A tile's centre is its pixel (3, 4). */
export const CENTRE_X = 3 * ONE_X
export const CENTRE_Y = 4
export const CENTRE = CENTRE_X | CENTRE_Y

/** By direction. */
export const PIXEL_STEP = [-1, -ONE_X, 1, ONE_X]
export const TILE_STEP = [-1, -FIELD_COLUMNS, 1, FIELD_COLUMNS]

export interface Actor {
  position: number
  heading: Direction
  tile: number
}

export function tileAt(position: number): number {
  return ((position >> 6) & 0x3e0) | ((position >> 3) & 31)
}

/**
 * A target is a tile that may lie off the field, as `column << 8 | row`, each raised by TARGET_BIAS.
 * Targets add and subtract like vectors.
 */
export const TARGET_BIAS = 64
export const ONE_COLUMN = 0x100
export const TARGET_ORIGIN = TARGET_BIAS * ONE_COLUMN + TARGET_BIAS

export function targetAt(tile: number): number {
  return TARGET_ORIGIN + ((tile & 0x3e0) << 3) + (tile & 31)
}

/** The tile of the maze that is closest to a target. */
export function tileNear(target: number): number {
  const column = (target >> 8) - TARGET_BIAS
  const row = (target & 0xff) - TARGET_BIAS
  const lastColumn = UNSEEN_COLUMNS + MAZE_COLUMNS - 1
  const nearColumn = column < UNSEEN_COLUMNS ? UNSEEN_COLUMNS : column > lastColumn ? lastColumn : column
  return (nearColumn << 5) | (row < 0 ? 0 : row < MAZE_ROWS ? row : MAZE_ROWS - 1)
}

export function squaredDistance(from: number, to: number): number {
  const across = (from >> 8) - (to >> 8)
  const down = (from & 0xff) - (to & 0xff)
  return across * across + down * down
}
