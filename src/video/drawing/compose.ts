/** The general way to draw: any rectangle of the scene, layer by layer, into a 4-bit patch. */
import { Image } from "@devicescript/graphics"
import { xOf, yOf } from "../../engine/geometry"
import { Colour, PALETTE, POSE_PICTURES } from "../../generated/art"
import { RGB565_BY_ROW, sendImage } from "../../platform/bus"
import { scratch, SCRATCH_BYTES } from "../../platform/heap"
import { aimers, drawCorners } from "../coach/corners"
import { drawItems, fieldItemsShowing } from "./items"
import { FIELD_LEFT, isInMargin } from "../layout"
import { drawMarks, marksShow } from "../coach/marks"
import { foodLayer, wallColour, wallLayer } from "../maze/layers"
import { openWindow } from "../panel/commands"
import { drawWrapped } from "./pictures"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP } from "../sprites/geometry"
import {
  spriteSets,
  LAST_SPRITE,
  NEVER_READY,
  PACMAN,
  poseOf,
  shown,
  SPRITES,
  squareLeft,
  squareTop,
} from "../sprites/sprites"

const fillScratch = scratch.fillAt
const wrapImage = Image.alloc

/** The height must be even, and the rectangle wholly in the field or wholly in the margin. */
export async function compose(left: number, top: number, width: number, height: number): Promise<void> {
  fillScratch(0, SCRATCH_BYTES, 0)
  const patch = wrapImage(width, height, 4, scratch)
  if (isInMargin(left, top)) drawItems(patch, left, top, width, height, false)
  else drawField(patch, left, top, width, height)
  await openWindow(left, top, width)
  await sendImage(patch, PALETTE, RGB565_BY_ROW)
}

/** @inline From back to front. */
function drawField(patch: Image, left: number, top: number, width: number, height: number): void {
  const draw = patch.drawTransparentImage
  const sprites = spritesOver(left, top, width, height)
  if (marksShow) {
    drawMarks(patch, draw, left, top, width, height)
    clearSquares(patch, sprites, left, top)
  }
  if (wallColour) {
    draw(wallLayer, FIELD_LEFT - left, -top, wallColour)
    draw(foodLayer, FIELD_LEFT - left, -top, Colour.Dot)
  }
  if (fieldItemsShowing) drawItems(patch, left, top, width, height, true)
  for (let rest = sprites; rest;) {
    const sprite = LAST_SPRITE[rest]
    rest ^= 1 << sprite
    const at = shown[sprite]
    const picture = POSE_PICTURES[(spriteSets[sprite] & ~NEVER_READY) + poseOf(at)]
    if (aimers && sprite === PACMAN) drawCorners(draw, squareLeft(at) - left, squareTop(at) - top)
    drawWrapped(draw, picture, squareLeft(at) - left, squareTop(at) - top)
  }
}

/** @inline The set of those whose squares touch a rectangle. */
function spritesOver(left: number, top: number, width: number, height: number): number {
  const leastY = top - (SPRITE_TOP + SPRITE_SIZE - 1)
  const mostY = top + height - (SPRITE_TOP + 1)
  const leastX = left - (SPRITE_LEFT + SPRITE_SIZE - 1)
  const mostX = left + width - (SPRITE_LEFT + 1)
  let sprites = 0
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    const y = yOf(shown[sprite])
    if (y >= leastY && y <= mostY) {
      const x = xOf(shown[sprite]) & 0xff
      if (x >= leastX && x <= mostX) sprites |= 1 << sprite
    }
  }
  return sprites
}

/** @inline The coach's marks do not show within a sprite's square, so that it can go ready-made among them. */
function clearSquares(patch: Image, sprites: number, left: number, top: number): void {
  for (let rest = sprites; rest; rest ^= 1 << LAST_SPRITE[rest]) {
    const at = shown[LAST_SPRITE[rest]]
    patch.fillRect(squareLeft(at) - left, squareTop(at) - top, SPRITE_SIZE, SPRITE_SIZE, 0)
  }
}
