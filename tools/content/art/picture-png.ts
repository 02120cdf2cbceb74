/** The hero, the ghosts and the fruit as one PNG sheet, for people who draw in a paint program. */
import { SPRITE_SIZE } from "../../../src/video/sprites/geometry"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { Findings, UserError } from "../../support/errors"
import { decodePng, encodePng, RgbaPicture, sizeOfPng } from "../../support/png"
import { checksumOf } from "../checksums"
import { BLACK, BUILT_IN_PALETTE, Colour, Palette } from "./palette"
import { Drawing } from "./picture-text"
import {
  BODY,
  DYING_NAMES,
  FACE,
  followingHero,
  FRUIT_NAMES,
  HERO_NAMES,
  isPartOfGhost,
  OWN_BODY_NAMES,
  SPRITE_NAMES,
  undrawnDying,
} from "./sprites"

/** Each picture has a box with a frame one pixel wide. Under the boxes is a strip of the palette's colours. */
const ROWS = [[...HERO_NAMES, ...SPRITE_NAMES.filter(isPartOfGhost)], DYING_NAMES, FRUIT_NAMES]
/** The two boxes after the fruit show the colours that stand for a ghost's body and for its scared face. */
const STAND_INS = [BODY, FACE]
const BOX = SPRITE_SIZE + 2
const WIDTH = 10 * BOX
/** The ghosts' own bodies are under the strip, each framed in its ghost's colour. A sheet may end before that row. */
const OWN_BODIES_TOP = (ROWS.length + 1) * BOX
const HEIGHT = OWN_BODIES_TOP + BOX
const FRAME_RGB = [64, 64, 64]
const DASH_RGB = [128, 128, 128]
const HALF_OPAQUE = 128
const LARGEST_SCALE = 16
/** A colour profile can shift a picked colour by about this much, so a nearer one gets no warning. */
const SAME_COLOUR = 24

/** A sheet with more unknown colours than this has probably been smoothed. */
const MANY_COLOURS = 40

type Swatch = Pick<Colour, "letter"> & { rgb: Iterable<number> }

export interface Sheet {
  drawings: Drawing[]
  /** The strip's colours that are neither the palette's nor the built-in ones. */
  repainted: Colour[]
}

/**
 * A dying picture that the user has not drawn gets a dashed line along the foot of its frame. The dashes are the bits of
 * the picture's checksum, so they show later whether it has been painted on, or should still follow the hero.
 */
function dashesFor(bitmap: Bitmap): boolean[] {
  const bits = parseInt(checksumOf(bitmap.recoloured(BLACK, CLEAR).rows()), 16) | 1
  return Array.from({ length: BOX }, (_, x) => ((bits >> x) & 1) === 1)
}

export function spritesAsPng(sprites: Map<string, Bitmap>, { colours, uses }: Palette): Buffer {
  const dashes = new Map(undrawnDying(sprites).map((name) => [name, dashesFor(sprites.get(name)!)]))
  const shownAs: Record<string, string> = {
    [BODY]: uses.ghosts[0],
    [FACE]: uses.frightened[1],
    [CLEAR]: BLACK,
  }
  const rgbOf = (letter: string): Buffer =>
    colours.find((colour) => colour.letter === (shownAs[letter] ?? letter))!.rgb
  const rgbAt = (x: number, y: number): Iterable<number> => {
    const [row, column] = [ROWS[Math.floor(y / BOX)], Math.floor(x / BOX)]
    const [ownX, ownY] = [(x % BOX) - 1, (y % BOX) - 1]
    const isFrame = [ownX, ownY].some((at) => at < 0 || at >= SPRITE_SIZE)
    if (y >= OWN_BODIES_TOP) {
      const letter = isFrame ? BODY : (sprites.get(OWN_BODY_NAMES[column])?.at(ownX, ownY) ?? CLEAR)
      return column < OWN_BODY_NAMES.length
        ? rgbOf(letter === BODY ? uses.ghosts[column >> 1] : letter)
        : FRAME_RGB
    }
    if (!row) return colours[Math.floor((x * colours.length) / WIDTH)].rgb
    if (ownY === SPRITE_SIZE && dashes.get(row[column])?.[x % BOX]) return DASH_RGB
    if (isFrame) return FRAME_RGB
    return rgbOf(sprites.get(row[column])?.at(ownX, ownY) ?? STAND_INS[column - row.length])
  }
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT)
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    rgba.set([...rgbAt(at % WIDTH, Math.floor(at / WIDTH)), 255], 4 * at)
  return encodePng(WIDTH, HEIGHT, rgba)
}

/** The size is checked first, since a small file can unpack to a huge picture. */
function decode(bytes: Buffer): RgbaPicture {
  const size = sizeOfPng(bytes)
  if (!size) throw new UserError("this is not a PNG picture; save it as one from the paint program")
  const { width, height } = size
  const scale = width / WIDTH
  if (!Number.isInteger(scale) || ![HEIGHT, OWN_BODIES_TOP].includes(height / scale) || scale > LARGEST_SCALE)
    throw new UserError(
      `the sheet is ${width} by ${height} pixels. It must be ${WIDTH} by ${HEIGHT}, or that enlarged a whole number of times, up to ${LARGEST_SCALE}`,
    )
  return decodePng(bytes)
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

function distance(one: Iterable<number>, other: number[]): number {
  return Math.hypot(...[...one].map((part, index) => part - other[index]))
}

/**
 * Turns the sheet's colours into letters. The sheet's own strip says which colour is which letter, so that a change
 * to palette.txt recolours a sheet just as it recolours text. A colour that has joined the palette since is known too.
 */
class SheetReader {
  /** A message for the user about each colour that has no letter, keyed by its hex digits. */
  readonly strays = new Map<string, string>()
  readonly repainted: Colour[]
  readonly background: number[]
  private readonly swatches: Swatch[]
  private readonly standIns: Swatch[]

  constructor(
    private readonly png: RgbaPicture,
    private readonly palette: Palette,
  ) {
    const { colours } = palette
    const swatchAt = (letter: string, x: number, y: number): Swatch => ({
      letter,
      rgb: this.rgbaAt(x, y).slice(0, 3),
    })
    const strip = colours.map((colour, index): Swatch => {
      const [x, y] = [((index + 0.5) * WIDTH) / colours.length, OWN_BODIES_TOP - BOX / 2]
      return this.rgbaAt(x, y)[3] < HALF_OPAQUE ? colour : swatchAt(colour.letter, x, y)
    })
    this.background = [...strip[0].rgb]
    this.repainted = colours.flatMap((colour, index) => {
      const painted = [...strip[index].rgb]
      const isKnown = [colour, BUILT_IN_PALETTE.colours[index]].some(
        ({ rgb }) => distance(rgb, painted) <= SAME_COLOUR,
      )
      return isKnown || colour.letter === BLACK ? [] : { ...colour, rgb: Buffer.from(painted) }
    })
    this.swatches = [colours[0], ...strip.slice(1), ...colours]
    this.standIns = STAND_INS.map((letter, index) =>
      swatchAt(letter, (FRUIT_NAMES.length + index + 0.5) * BOX, (ROWS.length - 0.5) * BOX),
    )
  }

  letterAt(name: string, x: number, y: number): string {
    const rgb = this.rgbaAt(x, y)
    if (rgb.pop()! < HALF_OPAQUE) return CLEAR
    const ownBody = OWN_BODY_NAMES.indexOf(name)
    const standIn =
      ownBody >= 0
        ? [{ letter: BODY, rgb: this.rgbaAt(ownBody * BOX + BOX / 2, OWN_BODIES_TOP).slice(0, 3) }]
        : this.standIns.filter(
            ({ letter }) => letter === (name === "scared" ? FACE : isPartOfGhost(name) && BODY),
          )
    // Of swatches that are equally near, the first wins.
    const nearest = [...standIn, ...this.swatches].reduce((best, swatch) =>
      distance(swatch.rgb, rgb) < distance(best.rgb, rgb) ? swatch : best,
    )
    const hex = Buffer.from(rgb).toString("hex")
    const shown = this.palette.colours.find(({ letter }) => letter === nearest.letter)
    const shownAs = shown ? `${shown.letter} (${shown.name})` : "the ghost's own colour"
    if (distance(nearest.rgb, rgb) > SAME_COLOUR && !this.strays.has(hex))
      this.strays.set(
        hex,
        `${name} has the colour ${hex}, which is not in the palette, so it shows as ${shownAs}`,
      )
    return nearest.letter
  }

  /** Whether the dashes under this dying picture are still those of its checksum. */
  isUntouched({ name, bitmap }: Drawing): boolean {
    const [left, foot] = [DYING_NAMES.indexOf(name) * BOX, (ROWS.indexOf(DYING_NAMES) + 1) * BOX - 1]
    const rgbAt = (x: number, y: number): number[] => this.rgbaAt(x, y).slice(0, 3)
    const frame = rgbAt(left, foot - 1)
    return dashesFor(bitmap).every(
      (isDash, x) => isDash === distance(rgbAt(left + x, foot), frame) > SAME_COLOUR,
    )
  }

  private rgbaAt(x: number, y: number): number[] {
    const scale = this.png.width / WIDTH
    return this.png.at(Math.floor((x + 0.5) * scale), Math.floor((y + 0.5) * scale))
  }
}

function describeStrays([first, ...others]: string[]): string {
  if (others.length > MANY_COLOURS)
    return `${others.length + 1} of the sheet's colours are not in the palette, and each shows as the nearest one that is. Draw with a pencil tool, and turn smoothing off when you enlarge the sheet`
  const more = others.length ? `, and the sheet has ${others.length} more like that` : ""
  return `${first}${more}. To keep a colour, put it in palette.txt in place of one that you do not need`
}

/** A paint program that cuts a sheet down to sixteen colours gives several letters one new colour. */
function mergedLetters(repainted: Colour[]): string[] {
  return repainted
    .filter((colour) => repainted.some((other) => other !== colour && other.rgb.equals(colour.rgb)))
    .map(({ letter }) => letter)
}

export function readSheet(file: string, bytes: Uint8Array, palette: Palette, findings: Findings): Sheet {
  const png = findings.attempt(file, () => decode(Buffer.from(bytes)))
  if (!png) return { drawings: [], repainted: [] }
  const reader = new SheetReader(png, palette)
  const along = Array.from({ length: SPRITE_SIZE }, (_, at) => at + 1)
  const hasOwnBodies = png.height / png.width === HEIGHT / WIDTH
  const drawings = [...ROWS, [], hasOwnBodies ? OWN_BODY_NAMES : []].flatMap((names, row) =>
    names.map((name, column) => {
      const rows = along.map((y) => along.map((x) => reader.letterAt(name, column * BOX + x, row * BOX + y)))
      clearBackground(rows)
      const bitmap = Bitmap.fromRows(rows.map((letters) => letters.join("")))
      // The body shows through any gap in the scared face, even an open mouth.
      return { name, bitmap: name === "scared" ? bitmap.recoloured(BLACK, CLEAR) : bitmap, place: { file } }
    }),
  )
  if (reader.strays.size) findings.warnings.push({ file, cause: describeStrays([...reader.strays.values()]) })
  if (distance([0, 0, 0], reader.background) > SAME_COLOUR)
    findings.warnings.push({
      file,
      cause: "its black has been replaced with another colour, so each picture shows in a solid square",
      remedy: "Make the background black or transparent",
    })
  const merged = mergedLetters(reader.repainted)
  if (merged.length)
    findings.warnings.push({
      file,
      cause: `it was saved with too few colours, so its strip cannot tell ${merged.join(", ")} apart, and the palette's colours are used`,
      remedy: "Save it with 256 colours or more",
    })
  const untouched = drawings.filter((each) => DYING_NAMES.includes(each.name) && reader.isUntouched(each))
  const dying = followingHero(
    untouched.map(({ name }) => name),
    new Map(drawings.map(({ name, bitmap }) => [name, bitmap])),
  )
  return {
    drawings: drawings.map((each) => ({ ...each, bitmap: dying.get(each.name) ?? each.bitmap })),
    repainted: merged.length ? [] : reader.repainted,
  }
}

/**
 * A paint program's "replace colour" changes the strip too, and the user expects to see that colour. It takes the place
 * of a built-in one. A colour that palette.txt has changed stays, since that change may be the later one.
 */
export function withStripColours(
  palette: Palette,
  { repainted }: Sheet,
  warn: (message: string) => void,
): Palette {
  const colours = palette.colours.map((colour, index) => {
    const painted = repainted.find(({ letter }) => letter === colour.letter)
    if (!painted || colour.rgb.equals(BUILT_IN_PALETTE.colours[index].rgb)) return painted ?? colour
    const [theirs, own] = [painted, colour].map(({ rgb }) => rgb.toString("hex"))
    warn(
      `the strip has ${theirs} for ${colour.letter}, and palette.txt has ${own}, which is the one that is used. To use the strip's, put it in palette.txt`,
    )
    return colour
  })
  return { ...palette, colours }
}
