/**
 * The coach's marks, which lie behind the maze. Small pictures and bars are numbered, and indexed by the tiles
 * that they reach, since each patch and each sprite's trail must know at once which of them it touches.
 */
import { Image } from "@devicescript/graphics"
import {
  columnOf,
  Direction,
  rowOf,
  FIELD_COLUMNS,
  has,
  inTiles,
  leftOf,
  only,
  TILE_SIZE,
  topOf,
} from "../../engine/geometry"
import { Colour } from "../../generated/art"
import { forgetAimers } from "./corners"
import { damageField, damageMove } from "../drawing/damage"
import { drawLine, isNearLine, line, removeLine } from "./doubled-line"
import { FIELD_LEFT, FIELD_RIGHT } from "../layout"
import { Draw, drawWrapped } from "../drawing/pictures"
import { drawRing, isNearRing, removeRing, ring } from "./ring"
import {
  LANES_AMONG_RED_ZONES,
  RED_ZONE_HEIGHT,
  SPRITE_LEFT,
  SPRITE_SIZE,
  SPRITE_TOP,
  TRAIL,
} from "../sprites/geometry"
import { covers } from "../sprites/sprites"

/** The marks' numbers: a target for each ghost, by name; four legs of each ghost's route; and a pattern's next turns. */
export const FIRST_LEG = 4
export const MOST_LEGS = 4
export const FIRST_TURN = FIRST_LEG + 4 * MOST_LEGS
export const TURNS_AHEAD = 3
const MOST_MARKS = FIRST_TURN + TURNS_AHEAD
/** A mark's look is a Picture, or this plus the Colour of a bar. */
export const BAR = 240

const LAST_X = SPRITE_LEFT + SPRITE_SIZE - 1
const LAST_Y = SPRITE_TOP + SPRITE_SIZE - 1
/** By heading: from an actor's point to the first and the last pixel of its trail. */
const WAKE_LEFT = [SPRITE_LEFT, LAST_X + 1, SPRITE_LEFT, SPRITE_LEFT - TRAIL]
const WAKE_TOP = [LAST_Y + 1, SPRITE_TOP, SPRITE_TOP - TRAIL, SPRITE_TOP]
const WAKE_RIGHT = [LAST_X, LAST_X + TRAIL, LAST_X, SPRITE_LEFT - 1]
const WAKE_BOTTOM = [LAST_Y + TRAIL, LAST_Y, SPRITE_TOP - 1, LAST_Y]
/** Each power of two leaves a remainder of its own by 37. */
const BIT_BY_REMAINDER = hex`00 00 01 1a 02 17 1b 00 03 10 18 1e 1c 0b 00 0d 04 07 11 00 19 16 1f 0f 1d 0a 0c 06 00 15 0e 09 05 14 08 13 12`

/** By mark. Right and bottom are just past it. */
const lefts = Buffer.alloc(MOST_MARKS)
const tops = Buffer.alloc(MOST_MARKS)
const rights = Buffer.alloc(MOST_MARKS)
const bottoms = Buffer.alloc(MOST_MARKS)
const looks = Buffer.alloc(MOST_MARKS)

/** By column or row of tiles: the set of marks whose edge lies beyond it. */
const leftIsPast = emptySets()
const topIsPast = emptySets()
const rightIsPast = emptySets()
const bottomIsPast = emptySets()

export let marksShow = false
/** The bit of a tile's clear lanes that is for heading up. */
export let firstLane = 1
let showing = 0
/** A first tile and a length for each. */
let redZones: number[] = null
/** The set of rows that their bars lie in. */
let redRows = 0

function emptySets(): number[] {
  const sets: number[] = Array(FIELD_COLUMNS)
  for (let index = 0; index < FIELD_COLUMNS; index++) sets[index] = 0
  return sets
}

/** With the field, which is painted again anyway. */
export function resetMarks(): void {
  marksShow = false
  firstLane = 1
  showing = redRows = 0
  removeRing()
  removeLine()
  forgetAimers()
}

/** On a field that has just been given its maze. */
export function useMarks(zones: number[]): void {
  marksShow = true
  if (!zones) return
  redZones = zones
  firstLane = only(LANES_AMONG_RED_ZONES)
  for (let at = 0; zones[at]; at += 2) {
    const row = rowOf(zones[at]) - 1
    redRows |= 1 << row
  }
}

/** @inline Past the tile that holds an edge's pixel, and past those before it, lies the rest of the field. */
function moveEdge(isPast: number[], bit: number, from: number, to: number): void {
  let first = inTiles(from)
  let end = inTiles(to)
  if (first > end) {
    first = end
    end = inTiles(from)
  }
  while (first < end) isPast[first++] ^= bit
}

/** @inline The set of marks in these tiles. The last column and row are among them. */
function marksIn(column: number, row: number, lastColumn: number, lastRow: number): number {
  return (
    showing &
    rightIsPast[column - 1] &
    (row ? bottomIsPast[row - 1] : -1) &
    ~(leftIsPast[lastColumn] | topIsPast[lastRow])
  )
}

/** `cover` is the sprite that it is likeliest to be behind, where it changes with no painting. */
export function showMark(
  mark: number,
  look: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
  cover: number,
): void {
  const bit = only(mark)
  const oldLeft = lefts[mark]
  const oldTop = tops[mark]
  const oldRight = rights[mark]
  const oldBottom = bottoms[mark]
  const isAlike = showing & bit && look === looks[mark]
  const keepsColumns = left === oldLeft && right === oldRight
  const keepsRows = top === oldTop && bottom === oldBottom
  if (isAlike && keepsColumns && keepsRows) return
  if (left < FIELD_LEFT || right > FIELD_RIGHT) return hideMark(mark, cover)

  if (isAlike && look >= BAR && keepsRows && left < oldRight && right > oldLeft) {
    if (left !== oldLeft)
      damageUncovered(Math.min(left, oldLeft), top, Math.max(left, oldLeft), bottom, cover)
    if (right !== oldRight)
      damageUncovered(Math.min(right, oldRight), top, Math.max(right, oldRight), bottom, cover)
  } else if (isAlike && look >= BAR && keepsColumns && top < oldBottom && bottom > oldTop) {
    if (top !== oldTop) damageUncovered(left, Math.min(top, oldTop), right, Math.max(top, oldTop), cover)
    if (bottom !== oldBottom)
      damageUncovered(left, Math.min(bottom, oldBottom), right, Math.max(bottom, oldBottom), cover)
  } else if (showing & bit && look < BAR && looks[mark] < BAR) {
    damageMove(left, top, TILE_SIZE, TILE_SIZE, oldLeft - left, oldTop - top)
  } else {
    if (showing & bit) damageUncovered(oldLeft, oldTop, oldRight, oldBottom, cover)
    damageUncovered(left, top, right, bottom, cover)
  }
  showing |= bit
  looks[mark] = look
  if (!keepsColumns) {
    moveEdge(leftIsPast, bit, oldLeft, left)
    moveEdge(rightIsPast, bit, oldRight && oldRight - 1, right - 1)
    lefts[mark] = left
    rights[mark] = right
  }
  if (!keepsRows) {
    moveEdge(topIsPast, bit, oldTop, top)
    moveEdge(bottomIsPast, bit, oldBottom && oldBottom - 1, bottom - 1)
    tops[mark] = top
    bottoms[mark] = bottom
  }
}

/** @inline */
export function showOnTile(mark: number, picture: number, tile: number, cover: number): void {
  const left = leftOf(tile)
  const top = topOf(tile)
  showMark(mark, picture, left, top, left + TILE_SIZE, top + TILE_SIZE, cover)
}

export function hideMark(mark: number, cover: number): void {
  if (!isShowing(mark)) return
  showing ^= 1 << mark
  damageUncovered(lefts[mark], tops[mark], rights[mark], bottoms[mark], cover)
}

/** @inline */
export function isShowing(mark: number): number {
  return has(showing, mark)
}

function damageUncovered(left: number, top: number, right: number, bottom: number, cover: number): void {
  if (!covers(cover, left, top, right, bottom)) damageField(left, top, right, bottom)
}

export function marksOn(tile: number): number {
  const column = columnOf(tile)
  const row = rowOf(tile)
  return marksIn(column, row, column, row)
}

export function isMarkOn(tile: number): boolean {
  if (has(redRows, rowOf(tile)) || marksOn(tile)) return true
  return isNearRingOrLine(leftOf(tile) + TILE_SIZE / 2, topOf(tile) + TILE_SIZE / 2)
}

export function isMarkInWake(x: number, y: number, heading: Direction): boolean {
  const left = x + WAKE_LEFT[heading]
  const top = y + WAKE_TOP[heading]
  if (
    marksIn(inTiles(left), inTiles(top), inTiles(x + WAKE_RIGHT[heading]), inTiles(y + WAKE_BOTTOM[heading]))
  )
    return true
  return isNearRingOrLine(x, y)
}

/** @inline */
function isNearRingOrLine(x: number, y: number): boolean {
  if (isNearRing(x, y)) return true
  return line.shows && isNearLine(x, y)
}

/** @inline Numbered marks with lower numbers are behind. */
export function drawMarks(
  patch: Image,
  draw: Draw,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  const row = inTiles(top)
  const lastRow = inTiles(top + height - 1)
  if (ring.shows) drawRing(draw, left, top)
  if ((redRows >> row) << (31 - lastRow + row)) drawRedZones(patch, left, top)
  if (line.shows) drawLine(patch, left, top, width, height)
  let marks = marksIn(inTiles(left), row, inTiles(left + width - 1), lastRow)
  while (marks) {
    const mark = BIT_BY_REMAINDER[(marks & -marks) % 37]
    marks &= marks - 1
    const x = lefts[mark]
    const y = tops[mark]
    if (looks[mark] < BAR) drawWrapped(draw, looks[mark], x - left, y - top)
    else patch.fillRect(x - left, y - top, rights[mark] - x, bottoms[mark] - y, looks[mark] - BAR)
  }
}

function drawRedZones(patch: Image, left: number, top: number): void {
  for (let at = 0; redZones[at]; at += 2) {
    const y = topOf(redZones[at]) - RED_ZONE_HEIGHT
    patch.fillRect(
      leftOf(redZones[at]) - left,
      y - top,
      redZones[at + 1] * TILE_SIZE,
      RED_ZONE_HEIGHT,
      Colour.Red,
    )
  }
}
