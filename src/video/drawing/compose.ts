/**
 * The general way to draw: any rectangle of the scene is composed, layer by layer, in a 4-bit image, which is
 * then sent to the panel.
 */
import { Image } from "@devicescript/graphics"
import { BUILT_IN_PALETTE, Colour, PALETTE } from "../../generated/art"
import { RGB565_BY_ROW, sendImage } from "../../platform/bus"
import { scratch, SCRATCH_BYTES } from "../../platform/heap"
import { drawMarks, marksShow } from "../coach/for-painter"
import { FIELD_LEFT } from "../layout"
import { foodLayer, wallColour, wallLayer } from "../maze/layers"
import { openWindow } from "../panel/commands"
import { drawPatternArrows, patternArrowsShow } from "../pattern-arrows"
import { drawSprites, spritesInPatch } from "../sprites/composed"
import { drawItems, fieldItemsShowing } from "./items"
import { patch } from "./patch"

let palette = PALETTE

/** The test card must show true red, green and blue, whatever colours the user has chosen. */
export function useBuiltInColours(isOn: boolean): void {
  palette = isOn ? BUILT_IN_PALETTE : PALETTE
}

const fillScratch = scratch.fillAt
const wrapImage = Image.alloc

/** @inline */
export async function composePatch(): Promise<void> {
  fillScratch(0, SCRATCH_BYTES, 0)
  const image = wrapImage(patch.width, patch.height, 4, scratch)
  if (patch.inMargin) drawItems(image, false)
  else drawField(image)
  await openWindow(patch.left, patch.top, patch.width)
  await sendImage(image, palette, RGB565_BY_ROW)
}

/** Draws the layers from back to front. @inline */
function drawField(image: Image): void {
  const draw = image.drawTransparentImage
  let sprites = patch.loneSprite
  if (!sprites) sprites = spritesInPatch()
  if (marksShow) drawMarks(image, draw, sprites)
  if (wallColour) {
    const x = FIELD_LEFT - patch.left
    const y = -patch.top
    draw(wallLayer, x, y, wallColour)
    draw(foodLayer, x, y, Colour.Dot)
  }
  if (fieldItemsShowing && !patch.loneSprite) drawItems(image, true)
  drawSprites(draw, sprites)
  if (patternArrowsShow) drawPatternArrows(draw)
}
