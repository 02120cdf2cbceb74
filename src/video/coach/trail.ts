/** A mark is hidden inside a sprite's square. As the sprite moves off it, the mark comes back in the sprite's trail. */
import {
  Direction,
  isHorizontal,
  leftOf,
  positionAt,
  TILE_SIZE,
  topOf,
  xOf,
  yOf,
} from "../../engine/geometry"
import { FIRST_MEMBER } from "../../generated/art"
import {
  PRERENDERED_BYTES,
  SPRITE_LEFT,
  SPRITE_SIZE,
  SPRITE_TOP,
  TRAIL,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
  windowHeight,
} from "../sprites/geometry"
import { bitsOf, pictureCopy, PIXEL_BITS, tallCopy, wideCopy } from "../sprites/picture-copy"
import { xIn } from "../sprites/sprites"
import { marksAround, markTiles, tilePicture } from "./marks"

/** The offset from an actor's position to the middle of its trail, indexed by heading. */
const TO_TRAIL = [
  positionAt(0, SPRITE_TOP + SPRITE_SIZE),
  positionAt(SPRITE_LEFT + SPRITE_SIZE, 0),
  positionAt(0, SPRITE_TOP - TRAIL),
  positionAt(SPRITE_LEFT - TRAIL, 0),
]

const fillCopy = pictureCopy.fillAt

/**
 * Returns a pre-rendered picture with the mark that its trail would otherwise erase, if there is one. If there are
 * several it returns undefined, and the sprite must be composed.
 * @inline
 */
export function withTrailMark(picture: Buffer, position: number, heading: Direction): Buffer {
  const trail = position + TO_TRAIL[heading]
  const near = marksAround(trail)
  if (!near) return picture
  const marks = touchingTrail(near, trail, heading)
  if (!marks) return picture
  if (marks & (marks - 1)) return undefined
  return withMark(picture, FIRST_MEMBER[marks], position, heading)
}

/** Returns those of a set of marks that touch a trail. */
function touchingTrail(marks: number, trail: number, heading: Direction): number {
  // A tile touches the trail if its corner is less than this far left of the trail's last pixel, and above it.
  let across = SPRITE_SIZE + TILE_SIZE - 1
  let down = TRAIL + TILE_SIZE - 1
  let lastPixel = trail + positionAt(SPRITE_LEFT + SPRITE_SIZE - 1, TRAIL - 1)
  if (isHorizontal(heading)) {
    across = TRAIL + TILE_SIZE - 1
    down = SPRITE_SIZE + TILE_SIZE - 1
    lastPixel = trail + positionAt(TRAIL - 1, SPRITE_TOP + SPRITE_SIZE - 1)
  }
  let touching = 0
  for (; marks; marks &= marks - 1) {
    const tile = markTiles[FIRST_MEMBER[marks]]
    const offset = lastPixel - positionAt(leftOf(tile), topOf(tile))
    if (yOf(offset) < down && xIn(offset) < across) touching |= marks & -marks
  }
  return touching
}

function withMark(picture: Buffer, mark: number, position: number, heading: Direction): Buffer {
  const tile = markTiles[mark]
  const copy = isHorizontal(heading) ? wideCopy : tallCopy
  const add = copy.drawTransparentImage
  const left = WINDOW_LEFT[heading]
  const top = WINDOW_TOP[heading]
  fillCopy(0, PRERENDERED_BYTES, 0)
  add(
    bitsOf(TILE_SIZE, TILE_SIZE, tilePicture(mark, tile), 0),
    topOf(tile) - yOf(position) - top,
    (leftOf(tile) - xOf(position) - left) * PIXEL_BITS,
  )
  copy.fillRect(SPRITE_TOP - top, (SPRITE_LEFT - left) * PIXEL_BITS, SPRITE_SIZE, SPRITE_SIZE * PIXEL_BITS, 0)
  add(bitsOf(WINDOW_WIDTH[heading], windowHeight(heading), picture, 0), 0, 0)
  return pictureCopy
}
