/** The general way to draw: any rectangle of the scene, layer by layer, into a 4-bit patch. */
import { Image } from "@devicescript/graphics"
import { PALETTE, POSE_PICTURES } from "../generated/art"
import { RGB565_BY_ROW, sendImage } from "../platform/bus"
import { scratch, SCRATCH_BYTES } from "../platform/heap"
import { drawFood } from "./food"
import { fieldFigures, marginFigures } from "./figures"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "./layout"
import { wallColour, wallLayer } from "./walls"
import { openWindow } from "./panel"
import { drawPicture } from "./pictures"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP } from "./sprite-geometry"
import { ABSENT, COMPOSED, PACMAN, sprites } from "./sprites"

/** The height must be even, and the rectangle wholly in the field or wholly in the margin. */
export async function compose(left: number, top: number, width: number, height: number): Promise<void> {
  scratch.fillAt(0, SCRATCH_BYTES, 0)
  const patch = Image.alloc(width, height, 4, scratch)
  // ORed together, the four distances are negative if any one is.
  const inField = (top | (FIELD_BOTTOM - 1 - top) | (left - FIELD_LEFT) | (FIELD_RIGHT - 1 - left)) >= 0

  if (inField) {
    if (wallColour) {
      patch.drawTransparentImage(wallLayer, FIELD_LEFT - left, -top, wallColour)
      drawFood(patch, left, top, width, height)
    }
  }

  const figures = inField ? fieldFigures : marginFigures
  const count = figures.length
  for (let index = 0; index < count; index++) {
    const figure = figures[index]
    const rows = figure.rows
    const y = (rows >> 8) - top
    if (y >= height) continue
    if (y + (rows & 0xff) <= 0) continue
    const x = (figure.columns >> 8) - left
    if (x < width) if (x + (figure.columns & 0xff) > 0) figure.draw(patch, x, y)
  }

  if (inField) {
    const originX = left - SPRITE_LEFT
    const originY = top - SPRITE_TOP
    for (let index = PACMAN; index >= 0; index--) {
      const shown = sprites[index].shown
      const y = (shown & 0xff) - originY
      if (y >= height) continue
      if (y <= -SPRITE_SIZE) continue
      const x = ((shown >> 8) & 0xff) - originX
      if (x >= width || x <= -SPRITE_SIZE || shown & ABSENT) continue
      const pose = ((shown >> 13) & 24) | ((shown + (shown >> 8)) & 7)
      drawPicture(patch, POSE_PICTURES[(sprites[index].costume & ~COMPOSED) + pose], x, y)
    }
  }

  await openWindow(left, top, width)
  await sendImage(patch, PALETTE, RGB565_BY_ROW)
}
