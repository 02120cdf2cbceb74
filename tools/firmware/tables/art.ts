/** Pictures as the compositor draws them: 1-bit shapes, each in one colour. */
import { UserError } from "../../support/errors"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { GHOST_COLOURS, POSE_BITMAPS, SERIES } from "../../content/artwork"
import { colourIndex, glyph, INK, palette } from "../../content/sheets"
import { constants, enumeration } from "./literals"
import { Pool } from "../../support/pool"

const MOST_LAYERS = 3
const PICTURE_BYTES = 8
const FIRST_CHARACTER = 32
const RING_ARCS = 8

/** Boxes that cover the ring between them: a left, a top, a width and a height for each. */
function arcsOf(ring: Bitmap): Buffer {
  const middle = ring.width / 2
  const pixels = ring
    .letters()
    .flatMap((letter, at) =>
      letter === CLEAR ? [] : [{ x: at % ring.width, y: Math.floor(at / ring.width) }],
    )
  const arcOf = ({ x, y }: { x: number; y: number }): number =>
    Math.floor((Math.atan2(y + 0.5 - middle, x + 0.5 - middle) / (2 * Math.PI) + 1) * RING_ARCS + 0.5) %
    RING_ARCS
  const boxes = Array.from({ length: RING_ARCS }, (_, arc) => {
    const own = pixels.filter((pixel) => arcOf(pixel) === arc)
    const [xs, ys] = [own.map(({ x }) => x), own.map(({ y }) => y)]
    const [left, top] = [Math.min(...xs), Math.min(...ys)]
    return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top]
  })
  return Buffer.from(boxes.flat())
}

export function artSource(): string {
  const shapes = new Pool<{ width: number; height: number; bits: Buffer }>()
  const layersOf = (bitmap: Bitmap): Buffer => {
    const letters = [...new Set(bitmap.letters())].filter((letter) => letter !== CLEAR)
    if (letters.length > MOST_LAYERS)
      throw new UserError(`assets/sprites.txt: a picture has more than ${MOST_LAYERS} colours`)
    const { width, height } = bitmap
    const layers = letters.flatMap((letter) => [
      shapes.add({ width, height, bits: bitmap.mask(letter) }) + 1,
      colourIndex(letter),
    ])
    return Buffer.concat([Buffer.from(layers)], PICTURE_BYTES)
  }
  const pictures = new Pool<Buffer>()
  const series = Object.values(SERIES).flat()
  const poseLayers = POSE_BITMAPS.map(layersOf)
  for (const mark of [...SERIES.Target, ...SERIES.Arrow, ...SERIES.Turn, ...SERIES.Corner]) layersOf(mark)
  const spriteShapes = shapes.items.length
  const poses = poseLayers.map((layers) => series.length + pictures.add(layers))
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
      PICTURE_LAYERS: Buffer.concat([...seriesLayers, ...pictures.items]),
      DYING_PICTURES: SERIES.Dying.length,
      RING_ARCS: arcsOf(SERIES.Ring[0]),
      POSE_PICTURES: Buffer.from(poses),
    })
  )
}
