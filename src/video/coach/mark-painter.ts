/**
 * Moves one of the coach's marks on the panel. A tile that holds nothing else but a dot is sent pre-rendered,
 * and any other is composed.
 */
import {
  CENTRE,
  FIELD_COLUMNS,
  leftOf,
  MAZE_COLUMNS,
  positionAt,
  TILE_SIZE,
  tileOf,
  topOf,
  HIDDEN_COLUMNS,
} from "../../engine/geometry"
import { EXITS, Food } from "../../engine/maze"
import { food } from "../../engine/player"
import { tileFlags } from "../../engine/setup"
import { HAS_PRERENDERED_TILES } from "../../generated/prerendered"
import { send } from "../../platform/bus"
import { damageField } from "../drawing/damage"
import { fieldItemsShowing } from "../drawing/items"
import { isRepainting } from "../drawing/repaint"
import { openWindow, openWindowBeside } from "../panel/commands"
import { isPatternArrowNear, patternArrowsShow } from "../pattern-arrows"
import { hasObstacle, isObstacleNear } from "../sprites/crowding"
import { isWithinReach, NEAR_CORNER } from "../sprites/geometry"
import { resend, shown, SPRITES } from "../sprites/sprites"
import { isAnotherMarkOn, markPictures, markTiles, setMark, tilePicture } from "./marks"

const FIRST_SEEN_TILE = tileOf(HIDDEN_COLUMNS, 0)
const FIRST_UNSEEN_TILE = tileOf(HIDDEN_COLUMNS + MAZE_COLUMNS, 0)

/**
 * Call this before the sprites are sent, so that they repair anything that a tile painted over.
 * @inline
 */
export async function placeMark(mark: number, picture: number, tile: number): Promise<void> {
  const oldTile = markTiles[mark]
  if (tile !== oldTile || (tile && picture !== markPictures[mark]))
    await moveMark(mark, picture, oldTile, tile)
}

async function moveMark(mark: number, picture: number, from: number, to: number): Promise<void> {
  setMark(mark, picture, from, to)
  const first = from < to ? from : to
  const last = from + to - first
  const apart = last - first
  // A mark usually moves to an adjacent tile, and the two tiles can then be handled together.
  if (first && (apart <= 1 || apart === FIELD_COLUMNS)) return await paintTiles(mark, first, last)
  if (first) await paintTiles(mark, first, first)
  await paintTiles(mark, last, last)
}

/** Paints one tile or two. `last` is either `first`, or the tile below it or to its right. */
async function paintTiles(mark: number, first: number, last: number): Promise<void> {
  const left = leftOf(first)
  const top = topOf(first)
  // Anything that touches either tile is near this point.
  const middle = positionAt(left, top) + (CENTRE + positionAt(4, 4))
  if (!HAS_PRERENDERED_TILES || !canSendPrerendered(mark, first, last, middle))
    return damageField(left, top, leftOf(last) + TILE_SIZE, topOf(last) + TILE_SIZE)
  await openWindow(left, top, TILE_SIZE)
  await send(tilePicture(mark, first))
  if (last !== first) {
    // A window continues downwards, so the tile below needs no new one.
    if (last !== first + 1) await openWindowBeside(left + TILE_SIZE, TILE_SIZE)
    await send(tilePicture(mark, last))
  }
  const corner = middle + NEAR_CORNER
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) if (isWithinReach(corner, shown[sprite])) resend(sprite)
}

/** @inline */
function canSendPrerendered(mark: number, first: number, last: number, middle: number): boolean {
  if (!(tileFlags[first] & EXITS && tileFlags[last] & EXITS)) return false
  if ((food[first] | food[last]) === Food.Energizer || isRepainting()) return false
  if (first < FIRST_SEEN_TILE || last >= FIRST_UNSEEN_TILE) return false
  if (fieldItemsShowing && (!hasObstacle || isObstacleNear(middle))) return false
  if (patternArrowsShow && isPatternArrowNear(middle)) return false
  return !isAnotherMarkOn(mark, first, last)
}
