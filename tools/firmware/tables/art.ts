/** Pictures as the compositor draws them: 1-bit shapes, each in one colour. */
import { UserError } from "../../support/errors"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { GHOST_COLOURS, POSE_BITMAPS, RING_ARCS, SERIES } from "../../content/artwork"
import { colourIndex, glyph, INK, palette } from "../../content/sheets"
import { constants, enumeration } from "./literals"
import { Pool } from "../../support/pool"

const MOST_LAYERS = 3
const PICTURE_BYTES = 8
const FIRST_CHARACTER = 32

/** By set of up to eight things, as a byte: its lowest member. */
const FIRST_MEMBER = Buffer.from(Array.from({ length: 256 }, (_, set) => (set ? Math.log2(set & -set) : 0)))

export function artSource(): string {
  const shapes = new Pool<{ width: number; height: number; bits: Buffer }>()
  const layersOf = (bitmap: Bitmap): Buffer => {
    const letters = [...new Set(bitmap.letters())].filter((letter) => letter !== CLEAR)
    if (letters.length > MOST_LAYERS)
      throw new UserError(`assets/sprites.txt: a picture has more than ${MOST_LAYERS} colours`)
    const layers = letters.flatMap((letter, layer) => {
      // The first shape gives the picture its size. The others are quicker to draw without their empty ends.
      const ink = bitmap.inkedBounds(letter)
      const [width, height] = layer
        ? [ink.left + ink.width, ink.top + ink.height]
        : [bitmap.width, bitmap.height]
      const bits = new Bitmap(width, height, (x, y) => bitmap.at(x, y)).mask(letter)
      return [shapes.add({ width, height, bits }) + 1, colourIndex(letter)]
    })
    return Buffer.concat([Buffer.from(layers)], PICTURE_BYTES)
  }
  const series = Object.values(SERIES).flat()
  const poseLayers = POSE_BITMAPS.map(layersOf)
  for (const mark of [...SERIES.Target, ...SERIES.Arrow, ...SERIES.Turn, ...SERIES.Corner]) layersOf(mark)
  const spriteShapes = shapes.items.length
  const seriesLayers = series.map(layersOf)
  let offset = 0
  const shapeTable = shapes.items.flatMap(({ width, height, bits }) => {
    offset += bits.length
    return [width, height, (offset - bits.length) >> 8, (offset - bits.length) & 0xff]
  })

  const characters = Array.from({ length: 64 }, (_, index) =>
    glyph(String.fromCharCode(FIRST_CHARACTER + index)),
  )

  return (
    enumeration(
      "Colour",
      palette.map((colour, index) => [colour.name, index]),
    ) +
    enumeration(
      "Picture",
      Object.entries(SERIES).map(([name, [first]]) => [name, series.indexOf(first)]),
    ) +
    constants({
      PALETTE: Buffer.concat(
        palette.map((colour) => colour.rgb),
        48,
      ),
      GHOST_COLOURS: Buffer.from(GHOST_COLOURS.map(colourIndex)),
      FIRST_CHARACTER,
      FONT: Buffer.concat(characters.map((character) => character.mask(INK))),
      SHAPES: Buffer.from([0, 0, 0, 0, ...shapeTable]),
      SPRITE_SHAPES: spriteShapes,
      SHAPE_BITS: Buffer.concat(shapes.items.map((shape) => shape.bits)),
      MOST_LAYERS,
      PICTURE_BYTES,
      PICTURE_LAYERS: Buffer.concat(seriesLayers),
      DYING_PICTURES: SERIES.Dying.length,
      RING_ARC_CENTRES: Buffer.from(RING_ARCS.flatMap(({ x, y }) => [x, y])),
      POSE_LAYERS: Buffer.concat(poseLayers),
      FIRST_MEMBER,
    })
  )
}
