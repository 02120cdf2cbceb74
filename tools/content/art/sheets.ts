/** Looks up colours and pictures by their letters and names. */
import { Bitmap, CLEAR } from "../../support/bitmap"
import { rgb565 } from "../../support/colour"
import { Colour, Palette } from "./palette"
import { builtInPictures } from "./picture-text"

/** The energizer, the coach's marks and the small digits, which every build shares. */
const MARKS = builtInPictures("marks.txt")

export interface Sheets {
  palette: Colour[]
  uses: Palette["uses"]
  colourIndex: (letter: string) => number
  /** Returns a letter's colour in the screen's RGB565 format. */
  colourOf: (letter: string) => number
  cssColour: (letter: string) => string
  /** Returns a picture as the bytes that the screen takes. See-through pixels become black. */
  panelBytes: (bitmap: Bitmap) => Buffer
  sprite: (name: string) => Bitmap
}

export function sheetsOf({ colours, uses }: Palette, sprites: Map<string, Bitmap>): Sheets {
  const indexes = new Map([[CLEAR, 0], ...colours.map(({ letter }, index) => [letter, index] as const)])
  const panelColours = colours.map(({ rgb: [red, green, blue] }) => rgb565(red, green, blue))
  const colourIndex = (letter: string): number => indexes.get(letter)!
  const colourOf = (letter: string): number => panelColours[colourIndex(letter)]
  return {
    palette: colours,
    uses,
    colourIndex,
    colourOf,
    cssColour: (letter) => `#${colours[colourIndex(letter)].rgb.toString("hex")}`,
    panelBytes: (bitmap) => Buffer.from(Uint16Array.from(bitmap.letters(), colourOf).buffer).swap16(),
    sprite: (name) => (sprites.get(name) ?? MARKS.get(name))!,
  }
}
