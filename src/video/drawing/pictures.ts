/**
 * Draws pictures and text. A picture has one layer for each of its colours, and each layer is a 1-bit shape,
 * because that is the only kind of drawing that the runtime does both quickly and correctly.
 */
import { Image } from "@devicescript/graphics"
import {
  EXTRA_LAYERS,
  FIRST_CHARACTER,
  FONT,
  PICTURE_BYTES,
  PICTURE_LAYERS,
  SHAPE_BITS,
  SHAPES,
} from "../../generated/art"
import { EXTRA_LAYER_BYTES, FIRST_EXTRA_LAYER, MAX_QUICK_COLOURS, SPRITE_SIZE } from "../sprites/geometry"

/**
 * Wraps a shape's bits in an Image. Its entry has a width, a height and a 16-bit offset. Shapes are numbered
 * from 1, because 0 ends a picture's list of layers. A call would leave a gap in the heap between each two Images.
 * @inline
 */
export function wrapShape(shape: number): Image {
  const at = shape * 4
  return Image.alloc(SHAPES[at], SHAPES[at + 1], 1, SHAPE_BITS, (SHAPES[at + 2] << 8) | SHAPES[at + 3])
}

/**
 * The shapes of the sprites and marks come first. They are drawn so often that we keep their Images, though
 * the bits stay in flash. There is no shape 0, so the table's first byte holds their count.
 */
const spriteShapes: Image[] = Array(SHAPES[0] + 1)
for (let shape = 1; shape < spriteShapes.length; shape++) spriteShapes[shape] = wrapShape(shape)

export function firstShapeOf(picture: number): number {
  return PICTURE_LAYERS[picture * PICTURE_BYTES]
}

export function pictureWidth(picture: number): number {
  return SHAPES[firstShapeOf(picture) * 4]
}

export function pictureHeight(picture: number): number {
  return SHAPES[firstShapeOf(picture) * 4 + 1]
}

export type Draw = Image["drawTransparentImage"]

/** The position, within a picture's entry, of the offset of its extra layers. */
const EXTRAS = 2 * MAX_QUICK_COLOURS
const COLOURS = 16

/** Only a user's pictures can have extra layers. */
function drawExtraLayers(draw: Draw, table: Buffer, at: number, x: number, y: number): void {
  let layer = ((table[at + EXTRAS] << 8) | table[at + EXTRAS + 1]) - FIRST_EXTRA_LAYER
  for (; EXTRA_LAYERS[layer] < COLOURS; layer += EXTRA_LAYER_BYTES)
    draw(Image.alloc(SPRITE_SIZE, SPRITE_SIZE, 1, EXTRA_LAYERS, layer + 1), x, y, EXTRA_LAYERS[layer])
}

/**
 * Draws the picture at this offset in a table of layers. All its shapes must be in `spriteShapes`.
 * @inline
 */
export function drawLayers(draw: Draw, table: Buffer, at: number, x: number, y: number): void {
  draw(spriteShapes[table[at]], x, y, table[at + 1])
  const second = table[at + 2]
  if (second) {
    draw(spriteShapes[second], x, y, table[at + 3])
    const third = table[at + 4]
    if (third) draw(spriteShapes[third], x, y, table[at + 5])
  } else if (table[at + EXTRAS]) drawExtraLayers(draw, table, at, x, y)
}

/** Draws a picture that has only one layer, whose shape must be in `spriteShapes`. @inline */
export function drawOneLayer(draw: Draw, picture: number, x: number, y: number): void {
  const at = picture * PICTURE_BYTES
  draw(spriteShapes[PICTURE_LAYERS[at]], x, y, PICTURE_LAYERS[at + 1])
}

export function drawPicture(onto: Image, picture: number, x: number, y: number): void {
  const draw = onto.drawTransparentImage
  const at = picture * PICTURE_BYTES
  for (let layer = at; layer < at + EXTRAS && PICTURE_LAYERS[layer]; layer += 2)
    draw(wrapShape(PICTURE_LAYERS[layer]), x, y, PICTURE_LAYERS[layer + 1])
  if (PICTURE_LAYERS[at + EXTRAS]) drawExtraLayers(draw, PICTURE_LAYERS, at, x, y)
}

/** Text is 8 pixels tall, so each column is one byte, and a line is just the font's bytes laid end to end. */
const lineBits = Buffer.alloc(28 * 8)
const copyToLine = lineBits.blitAt

/**
 * Draws ASCII capitals, digits and some punctuation. If `height` is more than one letter, the text runs
 * downwards.
 */
export function drawText(
  onto: Image,
  texts: Buffer,
  start: number,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
): void {
  const downwards = height > 8
  // Only the letters that touch the patch are laid out.
  const offset = downwards ? y : x
  const first = offset < 0 ? -offset & ~7 : 0
  const end = downwards ? Math.min(height, onto.height - y) : Math.min(width, onto.width - x)
  for (let at = first; at < end; at += 8) {
    copyToLine(at, FONT, (texts[start + (at >> 3)] - FIRST_CHARACTER) << 3, 8)
    if (downwards) onto.drawTransparentImage(Image.alloc(8, 8, 1, lineBits, at), x, y + at, colour)
  }
  if (!downwards) onto.drawTransparentImage(Image.alloc(width, 8, 1, lineBits), x, y, colour)
}
