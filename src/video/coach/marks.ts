/**
 * The marks that the coach shows during play: each ghost's target and its planned turn. Each mark fills one
 * tile, and is drawn behind the maze.
 */
import { Image } from "@devicescript/graphics"
import { columnOf, FIELD_COLUMNS, inTiles, leftOf, rowOf, TILE_SIZE, topOf, yOf } from "../../engine/geometry"
import { Food } from "../../engine/maze"
import { food } from "../../engine/player"
import { FIRST_MEMBER, Picture } from "../../generated/art"
import { PRERENDERED_MARKS } from "../../generated/prerendered"
import { patch } from "../drawing/patch"
import { Draw, drawOneLayer } from "../drawing/pictures"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP } from "../sprites/geometry"
import { shown, xIn } from "../sprites/sprites"

/** Marks are numbered from back to front: the four ghosts' targets, and then their four arrows. */
export const FIRST_ARROW = 4
const MARKS = 8
const ALL_MARKS = 0xff
/** A hidden mark is kept on this tile, which is off the screen. */
export const NO_TILE = 0

export const markTiles: number[] = Array(MARKS)
export const markPictures = Buffer.alloc(MARKS)
/**
 * These two tables give the set of marks that are in or next to each column and each row. They start one
 * before the first.
 */
const TABLE_BYTES = FIELD_COLUMNS + 4
const THREE_ENTRIES = 0x010101
const nearColumn = Buffer.alloc(TABLE_BYTES)
const nearRow = Buffer.alloc(TABLE_BYTES)

export let marksShow = false

/** Forgets the marks without erasing them, because the field is about to be repainted. */
export function resetMarks(on: boolean): void {
  marksShow = on
  nearColumn.fillAt(0, TABLE_BYTES, 0)
  nearRow.fillAt(0, TABLE_BYTES, 0)
  for (let mark = 0; mark < MARKS; mark++) markTiles[mark] = NO_TILE
  toggle(nearColumn, columnOf(NO_TILE), ALL_MARKS * THREE_ENTRIES)
  toggle(nearRow, rowOf(NO_TILE), ALL_MARKS * THREE_ENTRIES)
}

/** Records that a mark has moved. mark-painter.ts does the drawing. @inline */
export function setMark(mark: number, picture: number, from: number, to: number): void {
  markTiles[mark] = to
  markPictures[mark] = picture
  const bits = THREE_ENTRIES << mark
  if (columnOf(from ^ to)) {
    toggle(nearColumn, columnOf(from), bits)
    toggle(nearColumn, columnOf(to), bits)
  }
  if (rowOf(from ^ to)) {
    toggle(nearRow, rowOf(from), bits)
    toggle(nearRow, rowOf(to), bits)
  }
}

/** Adds a mark to a table, or removes it. One 32-bit write changes three adjacent entries. @inline */
function toggle(table: Buffer, at: number, bits: number): void {
  table.setAt(at, "i32", table.getAt(at, "i32") ^ bits)
}

/** Whether another mark is on either tile. `last` must be `first` or a tile next to it. @inline */
export function isAnotherMarkOn(mark: number, first: number, last: number): boolean {
  let others = nearColumn[columnOf(first) + 1] & nearRow[rowOf(first) + 1] & ~(1 << mark)
  while (others && markTiles[FIRST_MEMBER[others]] !== first && markTiles[FIRST_MEMBER[others]] !== last)
    others &= others - 1
  return others !== 0
}

/**
 * Returns the set of marks on the tile that contains a position, and on the eight tiles around it.
 * @inline
 */
export function marksAround(position: number): number {
  return nearColumn[(position >> 11) + 1] & nearRow[inTiles(yOf(position)) + 1]
}

/** @inline */
export function isMarkOn(tile: number): boolean {
  return isAnotherMarkOn(MARKS, tile, tile)
}

/** Returns the pre-rendered picture of a tile, with this mark if it is there, and with the tile's dot. @inline */
export function tilePicture(mark: number, tile: number): Buffer {
  let picture = food[tile] === Food.Dot ? 1 : 0
  if (markTiles[mark] === tile) picture += 2 * (markPictures[mark] - (Picture.Target - 1))
  return PRERENDERED_MARKS[picture]
}

/** Returns a set that includes every mark in the patch, and possibly some others. @inline */
function marksInPatch(): number {
  if (patch.width > 5 * TILE_SIZE || patch.height > 5 * TILE_SIZE) return ALL_MARKS
  // Each lookup covers three columns or rows, so one at each end covers six.
  const columns = nearColumn[inTiles(patch.left) + 2] | nearColumn[inTiles(patch.left + patch.width - 1)]
  return columns & (nearRow[inTiles(patch.top) + 2] | nearRow[inTiles(patch.top + patch.height - 1)])
}

/**
 * Draws the marks, but blanks them inside each sprite's square. That lets a sprite be sent pre-rendered while
 * it passes over them.
 * @inline
 */
export function drawMarks(image: Image, draw: Draw, sprites: number): void {
  let marks = marksInPatch()
  if (!marks) return
  for (; marks; marks &= marks - 1) {
    const mark = FIRST_MEMBER[marks]
    const tile = markTiles[mark]
    if (tile) drawOneLayer(draw, markPictures[mark], leftOf(tile) - patch.left, topOf(tile) - patch.top)
  }
  for (let rest = sprites; rest; rest &= rest - 1) {
    const placement = shown[FIRST_MEMBER[rest]]
    const x = xIn(placement) + SPRITE_LEFT - patch.left
    image.fillRect(x, yOf(placement) + SPRITE_TOP - patch.top, SPRITE_SIZE, SPRITE_SIZE, 0)
  }
}
