/** Pictures as the compositor draws them: 1-bit shapes, each in one colour. */
import {
  EXTRA_LAYER_BYTES,
  FIRST_EXTRA_LAYER,
  MAX_QUICK_COLOURS,
  POSES,
  SPRITE_SIZE,
} from "../../../src/video/sprites/geometry"
import { glyph, INK } from "../../content/art/font"
import { borrowedCharacters } from "../../content/art/names"
import { BLACK } from "../../content/art/palette"
import type { Artwork } from "../../content/art/pictures"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { Pool } from "../../support/pool"
import { remembered } from "../../support/remember"
import { Tables } from "./image"

/**
 * A picture's entry has a shape and a colour for each of three layers, and then the 16-bit offset of any
 * extra layers.
 */
export const PICTURE_BYTES = 2 * MAX_QUICK_COLOURS + 2
export const FIRST_CHARACTER = 32
const CHARACTERS = 64
/**
 * The firmware keeps an Image on the heap for each sprite's shape. Past this many, further colours become
 * extra layers.
 */
const MAX_WRAPPED_SHAPES = 72
/** No colour has this number, so it ends a list of extra layers. */
const END_OF_LAYERS = 0xff

interface Shape {
  width: number
  height: number
  bits: Buffer
}

/**
 * The first shape gives a picture its size. The others are trimmed at the right and the bottom, which makes
 * them quicker to draw.
 */
function shapeOf(bitmap: Bitmap, letter: string, isFirst: boolean): Shape {
  const ink = isFirst ? { left: 0, top: 0, ...bitmap } : bitmap.inkedBounds(letter)
  const [width, height] = [ink.left + ink.width, ink.top + ink.height]
  return { width, height, bits: new Bitmap(width, height, bitmap.at).mask(letter) }
}

/** Collects the shapes and the extra layers of all the pictures. */
class Layers {
  readonly shapes = new Pool<Shape>()
  readonly extras = new Pool<Buffer>()

  constructor(private readonly colourIndex: (letter: string) => number) {}

  /** Every picture needs a shape for its first colour, so those are all added before the limit can be reached. */
  entriesFor(bitmaps: Bitmap[], maxShapes = Infinity): Buffer[] {
    const keys = bitmaps.map((bitmap) => bitmap.rows().join())
    const distinct = [...new Map(keys.map((key, index) => [key, bitmaps[index]]))]
    const firstLayers = distinct.map(([, bitmap]) => {
      // An empty picture still needs a shape, for its size.
      const [letter = BLACK] = bitmap.inks()
      return this.addLayer(shapeOf(bitmap, letter, true), letter)
    })
    const entries = new Map(
      distinct.map(([key, bitmap], index) => [key, this.entryOf(bitmap, firstLayers[index], maxShapes)]),
    )
    return keys.map((key) => entries.get(key)!)
  }

  private addLayer(shape: Shape, letter: string): number[] {
    return [this.shapes.add(shape) + 1, this.colourIndex(letter)]
  }

  private entryOf(bitmap: Bitmap, firstLayer: number[], maxShapes: number): Buffer {
    const entry = Buffer.concat([Buffer.from(firstLayer)], PICTURE_BYTES)
    const letters = bitmap.inks().slice(1)
    const shapes = letters.map((letter) => shapeOf(bitmap, letter, false))
    const newShapes = shapes.filter((shape) => !this.shapes.has(shape)).length
    const isQuick =
      letters.length < MAX_QUICK_COLOURS && (!newShapes || this.shapes.items.length + newShapes <= maxShapes)
    if (isQuick)
      entry.set(
        shapes.flatMap((shape, index) => this.addLayer(shape, letters[index])),
        firstLayer.length,
      )
    else entry.writeUInt16BE(FIRST_EXTRA_LAYER + this.addExtras(bitmap, letters), PICTURE_BYTES - 2)
    return entry
  }

  /** Adds these colours as extra layers, and returns their offset. Only a picture of a sprite's size can have any. */
  private addExtras(bitmap: Bitmap, letters: string[]): number {
    const square = new Bitmap(SPRITE_SIZE, SPRITE_SIZE, bitmap.at)
    const layers = letters.map((letter) =>
      Buffer.concat([Buffer.of(this.colourIndex(letter)), square.mask(letter)], EXTRA_LAYER_BYTES),
    )
    const index = this.extras.add(Buffer.concat([...layers, Buffer.of(END_OF_LAYERS)]))
    return Buffer.concat(this.extras.items.slice(0, index)).length
  }
}

function fontTable(ownTexts: string[]): Buffer {
  const borrowed = borrowedCharacters(ownTexts)
  const characters = Array.from({ length: CHARACTERS }, (_, index) =>
    String.fromCharCode(FIRST_CHARACTER + index),
  )
  return Buffer.concat(characters.map((character) => glyph(borrowed.get(character) ?? character).mask(INK)))
}

/** Numbers each set of poses, so that two sets have the same number if they cover the same pixels in every pose. */
function outlineTable(poses: Bitmap[]): Buffer {
  const outlines = Array.from({ length: poses.length / POSES }, (_, set) =>
    Buffer.concat(poses.slice(set * POSES, (set + 1) * POSES).map((pose) => pose.mask(CLEAR))),
  )
  const numbers = outlines.map((own) => outlines.findIndex((other) => other.equals(own)))
  // The last number is for a hidden sprite.
  return Buffer.from([...numbers, numbers.length])
}

export const artTables = remembered(({ sheets, poses, series, ghostNames, tagline }: Artwork): Tables => {
  const { palette, colourIndex, uses } = sheets
  const layers = new Layers(colourIndex)
  // The marks are drawn in play, so their shapes are numbered first, where the limit cannot leave them out.
  layers.entriesFor([...series.Target, ...series.Arrow, ...series.Turn, ...series.Corner])
  const poseEntries = layers.entriesFor(poses, MAX_WRAPPED_SHAPES)
  const wrappedShapes = layers.shapes.items.length
  const seriesEntries = layers.entriesFor(Object.values(series).flat())
  let offset = 0
  const shapeTable = layers.shapes.items.flatMap(({ width, height, bits }) => {
    offset += bits.length
    return [width, height, (offset - bits.length) >> 8, (offset - bits.length) & 0xff]
  })
  return {
    PALETTE: Buffer.concat(palette.map((colour) => colour.rgb)),
    GHOST_COLOURS: Buffer.from(uses.ghosts.map(colourIndex)),
    FONT: fontTable([...ghostNames, tagline]),
    SHAPES: Buffer.from([wrappedShapes, 0, 0, 0, ...shapeTable]),
    SHAPE_BITS: Buffer.concat(layers.shapes.items.map((shape) => shape.bits)),
    PICTURE_LAYERS: Buffer.concat(seriesEntries),
    POSE_LAYERS: Buffer.concat(poseEntries),
    OUTLINES: outlineTable(poses),
    EXTRA_LAYERS: Buffer.concat([...layers.extras.items, Buffer.of(END_OF_LAYERS)]),
  }
})
