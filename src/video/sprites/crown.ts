/**
 * In versus, the steered ghost wears a crown. It replaces the top rows of whichever picture he has, black
 * included, so it suits any art, and needs no pre-rendered pictures of its own.
 */
import { Image } from "@devicescript/graphics"
import { Direction } from "../../engine/geometry"
import { Colour } from "../../generated/art"
import { CROWN } from "../../generated/prerendered"
import { Draw } from "../drawing/pictures"
import { CROWN_HEIGHT, PRERENDERED_BYTES, SPRITE_SIZE, TRAIL, WINDOW_WIDTH } from "./geometry"
import { copyPicture, pictureCopy } from "./picture-copy"

/** The table holds the crown in the panel's pixels, and then the 1-bit shapes of its black and its yellow. */
const ROW_BYTES = 2 * SPRITE_SIZE
const BLACK_SHAPE = CROWN_HEIGHT * ROW_BYTES
const YELLOW_SHAPE = BLACK_SHAPE + SPRITE_SIZE

export let crownShows = false

/** Call this only while the field is being repainted. */
export function showCrown(on: boolean): void {
  crownShows = on
}

export function drawCrown(draw: Draw, x: number, y: number): void {
  draw(Image.alloc(SPRITE_SIZE, CROWN_HEIGHT, 1, CROWN, BLACK_SHAPE), x, y, Colour.Black)
  draw(Image.alloc(SPRITE_SIZE, CROWN_HEIGHT, 1, CROWN, YELLOW_SHAPE), x, y, Colour.Yellow)
}

/** Returns a copy of a pre-rendered picture, with the crown on. */
export function withCrown(picture: Buffer, heading: Direction): Buffer {
  const stride = 2 * WINDOW_WIDTH[heading]
  const corner = heading === Direction.Down ? TRAIL * stride : heading === Direction.Right ? 2 * TRAIL : 0
  copyPicture(0, picture, 0, PRERENDERED_BYTES)
  /** @unroll */
  for (let row = 0; row < CROWN_HEIGHT; row++)
    copyPicture(corner + row * stride, CROWN, row * ROW_BYTES, ROW_BYTES)
  return pictureCopy
}
