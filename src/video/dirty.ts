/** Which 8 by 8 tiles of the panel no longer show the scene. They are painted as time allows. */
import { SCRATCH_BYTES } from "../platform/heap"
import {
  FIELD_BOTTOM,
  FIELD_LEFT,
  FIELD_RIGHT,
  FIELD_TOP,
  FIELD_WIDTH,
  PANEL_HEIGHT,
  PANEL_LEFT,
  PANEL_TOP,
  PANEL_WIDTH,
} from "./layout"

/** The grid's first row, in the engine's pixels. A row is 33 tiles, and the last is always clean. */
const GRID_TOP = -40
const ROW_TILES = 33
const GRID_TILES = ROW_TILES * 41
const FIELD_FIRST_COLUMN = FIELD_LEFT >> 3
const FIELD_END_COLUMN = FIELD_RIGHT >> 3
/** A tile is 32 bytes of the patch that paints a block. */
const BLOCK_TILES = SCRATCH_BYTES / 32

const tiles = Buffer.alloc(GRID_TILES)
const find = tiles.indexOf
const fill = tiles.fillAt
/** Where the next search starts, so that a busy top of the screen cannot starve the bottom. */
let cursor = 0

export let anyDirty = false

/** The block that takeDirtyBlock() found. It lies wholly in the field or wholly in the margin. */
export const block = { left: 0, top: 0, width: 0, height: 0, inField: false }

/** The rectangle must lie on the panel. */
export function invalidate(left: number, top: number, width: number, height: number): void {
  const column = left >> 3
  const columns = ((left + width + 7) >> 3) - column
  const end = ((top + height + (7 - GRID_TOP)) >> 3) * ROW_TILES
  for (let at = ((top - GRID_TOP) >> 3) * ROW_TILES + column; at < end; at += ROW_TILES) fill(at, columns, 1)
  anyDirty = true
}

/** Any rectangle: only its part in the field counts. */
export function invalidateInField(left: number, top: number, width: number, height: number): void {
  const right = left + width < FIELD_RIGHT ? left + width : FIELD_RIGHT
  const bottom = top + height < FIELD_BOTTOM ? top + height : FIELD_BOTTOM
  if (left < FIELD_LEFT) left = FIELD_LEFT
  if (top < FIELD_TOP) top = FIELD_TOP
  if (left < right && top < bottom) invalidate(left, top, right - left, bottom - top)
}

export function invalidateField(): void {
  invalidate(FIELD_LEFT, FIELD_TOP, FIELD_WIDTH, FIELD_BOTTOM - FIELD_TOP)
}

export function invalidateEverything(): void {
  invalidate(PANEL_LEFT, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT)
}

/** Finds a run of up to `room` dirty tiles, counting the rows below that are dirty too, and marks it clean. */
export function takeDirtyBlock(room: number): boolean {
  if (room <= 0) return false
  if (room > BLOCK_TILES) room = BLOCK_TILES
  let at = find(1, cursor)
  if (at < 0) at = find(1)
  anyDirty = at >= 0
  if (!anyDirty) return false

  const row = Math.idiv(at, ROW_TILES)
  const column = at - row * ROW_TILES
  const edge =
    column < FIELD_FIRST_COLUMN
      ? FIELD_FIRST_COLUMN
      : column < FIELD_END_COLUMN
        ? FIELD_END_COLUMN
        : ROW_TILES
  const columns = Math.min(find(0, at) - at, Math.min(edge - column, room))
  const top = GRID_TOP + row * 8
  const floor = top < 0 ? 0 : top < FIELD_BOTTOM ? FIELD_BOTTOM : PANEL_TOP + PANEL_HEIGHT
  let bottom = top
  cursor = at + columns
  while (bottom < floor && room >= columns && tiles[at] & tiles[at + columns - 1]) {
    fill(at, columns, 0)
    at += ROW_TILES
    bottom += 8
    room -= columns
  }
  block.left = column * 8
  block.width = columns * 8
  block.top = top < PANEL_TOP ? PANEL_TOP : top
  block.height = (bottom < floor ? bottom : floor) - block.top
  block.inField = edge === FIELD_END_COLUMN && floor === FIELD_BOTTOM
  return true
}
