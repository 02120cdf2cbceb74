/**
 * A pre-rendered picture is in flash, so anything that is added to one is added to this copy.
 *
 * The runtime cannot draw in the panel's 16-bit colours. But drawing one 1-bit image on another ORs their bytes
 * together, which is right wherever either is black. So we treat 16-bit pixels as 1-bit images, in which each column
 * is one row of real pixels.
 */
import { Image } from "@devicescript/graphics"
import { PRERENDERED_BYTES, SPRITE_SIZE, TRAIL } from "./geometry"

export const PIXEL_BITS = 16

/** Wraps 16-bit pixels as such an image. @inline */
export function bitsOf(width: number, height: number, pixels: Buffer, offset: number): Image {
  return Image.alloc(height, width * PIXEL_BITS, 1, pixels, offset)
}

export const pictureCopy = Buffer.alloc(PRERENDERED_BYTES)
export const copyPicture = pictureCopy.blitAt
/** The copy's bits, when it holds a sprite that is going across, and one that is going up or down. */
export const wideCopy = bitsOf(SPRITE_SIZE + TRAIL, SPRITE_SIZE, pictureCopy, 0)
export const tallCopy = bitsOf(SPRITE_SIZE, SPRITE_SIZE + TRAIL, pictureCopy, 0)
