/** The general way to draw: any rectangle of the scene, layer by layer, into a 4-bit patch. */
import { Image } from "@devicescript/graphics"
import { Colour, PALETTE, POSE_PICTURES } from "../generated/art"
import { RGB565_BY_ROW, sendImage } from "../platform/bus"
import { scratch, SCRATCH_BYTES } from "../platform/heap"
import { drawFigures, fieldFiguresShowing } from "./figures"
import { FIELD_LEFT } from "./layout"
import { foodLayer, wallColour, wallLayer } from "./maze-layers"
import { openWindow } from "./panel"
import { drawPicture } from "./pictures"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP } from "./sprite-geometry"
import { COMPOSED, costumes, LAST_SPRITE, shown } from "./sprites"

/** In place of a set of sprites, for a rectangle that is not in the field. */
export const IN_MARGIN = -1

const fillScratch = scratch.fillAt
const wrapImage = Image.alloc

/**
 * The height must be even, and the rectangle wholly in the field or wholly in the margin.
 * `sprites` has a bit for each that could touch it.
 */
export async function compose(
  left: number,
  top: number,
  width: number,
  height: number,
  sprites: number,
): Promise<void> {
  fillScratch(0, SCRATCH_BYTES, 0)
  const patch = wrapImage(width, height, 4, scratch)
  if (sprites === IN_MARGIN) drawFigures(patch, left, top, width, height, false)
  else {
    if (wallColour) {
      const draw = patch.drawTransparentImage
      draw(wallLayer, FIELD_LEFT - left, -top, wallColour)
      draw(foodLayer, FIELD_LEFT - left, -top, Colour.Dot)
    }
    if (fieldFiguresShowing) drawFigures(patch, left, top, width, height, true)
    while (sprites) {
      const sprite = LAST_SPRITE[sprites]
      sprites ^= 1 << sprite
      const at = shown[sprite]
      const x = ((at >> 8) & 0xff) + SPRITE_LEFT - left
      const y = (at & 0xff) + SPRITE_TOP - top
      // ORed together, the four distances are negative if any one is.
      if (((width - x) | (x + SPRITE_SIZE) | (height - y) | (y + SPRITE_SIZE)) < 0) continue
      const pose = ((at >> 13) & 24) | ((at + (at >> 8)) & 7)
      drawPicture(patch, POSE_PICTURES[(costumes[sprite] & ~COMPOSED) + pose], x, y)
    }
  }
  await openWindow(left, top, width)
  await sendImage(patch, PALETTE, RGB565_BY_ROW)
}
