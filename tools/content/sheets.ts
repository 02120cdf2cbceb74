/** Reads the palette, the font and the sprites from their text files. */
import { UserError } from "../support/errors"
import { projectPath, readText } from "../support/files"
import { rgb565 } from "../support/colour"
import { Bitmap, CLEAR } from "../support/bitmap"

export interface Colour {
  letter: string
  name: string
  rgb: Buffer
}

/** An asset's lines without its comments. */
export function assetLines(file: string): string[] {
  const lines = readText(projectPath("assets", file)).split(/\r?\n/)
  return lines.filter((line) => !line.startsWith("//")).map((line) => line.trim())
}

export const palette: Colour[] = assetLines("palette.txt")
  .filter(Boolean)
  .map((line) => line.split(/\s+/))
  .map(([letter, name, rgb]) => ({ letter, name, rgb: Buffer.from(rgb, "hex") }))

export function colourIndex(letter: string): number {
  const index = letter === CLEAR ? 0 : palette.findIndex((colour) => colour.letter === letter)
  if (index < 0) throw new UserError(`assets/palette.txt has no colour "${letter}"`)
  return index
}

export function colourOf(letter: string): number {
  const [red, green, blue] = palette[colourIndex(letter)].rgb
  return rgb565(red, green, blue)
}

/** As the panel takes them, with see-through pixels black. */
export function panelBytes(bitmap: Bitmap): Buffer {
  return Buffer.from(bitmap.letters().flatMap((letter) => [colourOf(letter) >> 8, colourOf(letter) & 0xff]))
}

function readSheet(file: string): Map<string, Bitmap> {
  const pictures = new Map<string, Bitmap>()
  for (const block of assetLines(file)
    .join("\n")
    .trim()
    .split(/\n{2,}/)) {
    const [names, ...rows] = block.split("\n").map((line) => line.split(/\s+/))
    names.forEach((name, index) => {
      const own = rows.map((row) => row[index] ?? "")
      if (own.some((row) => row.length !== own[0].length))
        throw new UserError(`assets/${file}: "${name}" has uneven rows`)
      pictures.set(name, Bitmap.fromRows(own))
    })
  }
  return pictures
}

const sprites = readSheet("sprites.txt")
const font = readSheet("font.txt")

export function sprite(name: string): Bitmap {
  const picture = sprites.get(name)
  if (!picture) throw new UserError(`assets/sprites.txt has no picture "${name}"`)
  return picture
}

export const INK = "W"

/** A character's cell, blank if the font lacks it. */
export function glyph(character: string): Bitmap {
  return new Bitmap(8, 8, (x, y) => font.get(character)?.at(x - 1, y) ?? CLEAR)
}

export function cssColour(letter: string): string {
  return `#${palette[colourIndex(letter)].rgb.toString("hex")}`
}
