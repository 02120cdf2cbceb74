/** The hero, the ghosts and the fruit as one PNG sheet, for people who draw in a paint program. */
import { SPRITE_SIZE } from "../../../src/video/sprites/geometry"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { Findings, UserError } from "../../support/errors"
import { decodePng, encodePng, RgbaPicture } from "../../support/png"
import { BLACK, Colour, Palette } from "./palette"
import { Drawing } from "./picture-text"
import {
  BODY,
  DYING_NAMES,
  FACE,
  FRUIT_NAMES,
  HERO_NAMES,
  isPartOfGhost,
  mayBeEmpty,
  SPRITE_NAMES,
} from "./sprites"

/** Each picture has a box with a frame one pixel wide. Under them is a row of the palette's colours, to pick from. */
const ROWS = [[...HERO_NAMES, ...SPRITE_NAMES.filter(isPartOfGhost)], DYING_NAMES, FRUIT_NAMES]
const BOX = SPRITE_SIZE + 2
const [WIDTH, HEIGHT] = [10 * BOX, (ROWS.length + 1) * BOX]
const FRAME_RGB = [64, 64, 64]
const LARGEST_SCALE = 16
/** A colour profile can shift a picked colour by about this much, so a nearer one gets no warning. */
const SAME_COLOUR = 24
const SIZE_IN_HEADER = 16

/** A ghost is drawn as the first one looks, and its face as it looks when frightened. */
function standInsOf(name: string, { uses }: Palette): [letter: string, shownAs: string][] {
  if (name === "scared") return [[FACE, uses.frightened[1]]]
  return isPartOfGhost(name) ? [[BODY, uses.ghosts[0]]] : []
}

export function spritesAsPng(sprites: Map<string, Bitmap>, palette: Palette): Buffer {
  const { colours } = palette
  const rgbAt = (x: number, y: number): Iterable<number> => {
    if (y >= ROWS.length * BOX) return colours[Math.floor((x * colours.length) / WIDTH)].rgb
    const name = ROWS[Math.floor(y / BOX)][Math.floor(x / BOX)]
    const [ownX, ownY] = [(x % BOX) - 1, (y % BOX) - 1]
    if (!name || [ownX, ownY].some((at) => at < 0 || at >= SPRITE_SIZE)) return FRAME_RGB
    const own = sprites.get(name)!.at(ownX, ownY)
    const letter = new Map(standInsOf(name, palette)).get(own) ?? own
    return (colours.find((colour) => colour.letter === letter) ?? colours[0]).rgb
  }
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT)
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    rgba.set([...rgbAt(at % WIDTH, Math.floor(at / WIDTH)), 255], 4 * at)
  return encodePng(WIDTH, HEIGHT, rgba)
}

/** The size is checked first, since a small file can unpack to a huge picture. */
function decode(bytes: Buffer): RgbaPicture {
  if (bytes.toString("latin1", 1, 4) !== "PNG" || bytes.length < SIZE_IN_HEADER + 8)
    throw new UserError("this is not a PNG picture; save it as one from the paint program")
  const [width, height] = [bytes.readUInt32BE(SIZE_IN_HEADER), bytes.readUInt32BE(SIZE_IN_HEADER + 4)]
  const scale = width / WIDTH
  if (!Number.isInteger(scale) || height !== scale * HEIGHT || scale > LARGEST_SCALE)
    throw new UserError(
      `the sheet is ${width} by ${height} pixels. It must be ${WIDTH} by ${HEIGHT}, or that enlarged a whole number of times, up to ${LARGEST_SCALE}`,
    )
  try {
    return decodePng(bytes)
  } catch (error) {
    throw new UserError(`the picture is damaged: ${(error as Error).message}`)
  }
}

/** Black that reaches the edge of the box is the background. Black that is enclosed, such as a pupil, stays. */
function clearBackground(rows: string[][]): void {
  const seen = new Set<string>()
  const clearFrom = (x: number, y: number): void => {
    if (seen.has(`${x},${y}`) || ![BLACK, CLEAR].includes(rows[y]?.[x])) return
    seen.add(`${x},${y}`)
    rows[y][x] = CLEAR
    for (const step of [-1, 1]) {
      clearFrom(x + step, y)
      clearFrom(x, y + step)
    }
  }
  for (let along = 0; along < SPRITE_SIZE; along++) {
    for (const edge of [0, SPRITE_SIZE - 1]) {
      clearFrom(along, edge)
      clearFrom(edge, along)
    }
  }
}

export function readPngDrawings(
  file: string,
  bytes: Uint8Array,
  palette: Palette,
  findings: Findings,
): Drawing[] {
  const png = findings.attempt(file, () => decode(Buffer.from(bytes)))
  if (!png) return []
  const scale = png.width / WIDTH
  /** By colour that the palette lacks: what to tell the user about it. */
  const strays = new Map<string, string>()
  const letterAt = (name: string, x: number, y: number): string => {
    const rgb = png.at(Math.floor((x + 0.5) * scale), Math.floor((y + 0.5) * scale))
    if (rgb.pop()! < 128) return CLEAR
    const distanceTo = (colour: Colour): number =>
      Math.hypot(...rgb.map((part, index) => part - colour.rgb[index]))
    const nearest = palette.colours.reduce((best, colour) =>
      distanceTo(colour) < distanceTo(best) ? colour : best,
    )
    const hex = Buffer.from(rgb).toString("hex")
    if (distanceTo(nearest) > SAME_COLOUR && !strays.has(hex))
      strays.set(
        hex,
        `${name} has the colour ${hex}, which is not in the palette, so it shows as ${nearest.letter} (${nearest.name})`,
      )
    const isNearest = (letter: string): boolean =>
      palette.colours.some((each) => each.letter === letter && each.rgb.equals(nearest.rgb))
    return standInsOf(name, palette).find(([, shownAs]) => isNearest(shownAs))?.[0] ?? nearest.letter
  }

  const drawings = ROWS.flatMap((names, row) =>
    names.map((name, column) => {
      const along = Array.from({ length: SPRITE_SIZE }, (_, at) => at + 1)
      const rows = along.map((y) => along.map((x) => letterAt(name, column * BOX + x, row * BOX + y)))
      clearBackground(rows)
      const bitmap = Bitmap.fromRows(rows.map((letters) => letters.join("")))
      // The body shows through any gap in the scared face, even an open mouth.
      return { name, bitmap: name === "scared" ? bitmap.recoloured(BLACK, CLEAR) : bitmap, place: { file } }
    }),
  )
  const [firstStray] = strays.values()
  const others = strays.size > 1 ? `, and the sheet has ${strays.size - 1} more like that` : ""
  if (firstStray)
    findings.warnings.push({
      file,
      message: `${firstStray}${others}. To keep a colour, put it in palette.txt in place of one that you do not need`,
    })
  return drawings.filter(({ name, bitmap }) => bitmap.inks().length || mayBeEmpty(name))
}
