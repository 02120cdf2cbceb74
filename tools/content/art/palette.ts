/** Reads the sixteen colours, and which of them the walls, the ghosts and the title are drawn in. */
import { Findings, quoted, withoutFaults } from "../../support/errors"
import { assetFile, linesOf, startsWithHash, TextFile, withFirstFaults } from "../text-file"
import { colourIn } from "./colour-line"

/** The background. It must stay black, because the firmware erases by sending zeros. */
export const BLACK = "k"

export interface Colour {
  letter: string
  name: string
  rgb: Buffer
}

export const MAX_WALL_COLOURS = 32

/** For each use of colour: the least and the most colours that it takes, and whether black is allowed. */
export const USES = {
  walls: { least: 1, most: MAX_WALL_COLOURS, mayBeBlack: false },
  ghosts: { least: 4, most: 4, mayBeBlack: false },
  frightened: { least: 2, most: 2, mayBeBlack: true },
  flashing: { least: 2, most: 2, mayBeBlack: true },
  eaten: { least: 1, most: 1, mayBeBlack: true },
  title: { least: 1, most: 3, mayBeBlack: false },
}
export type Use = keyof typeof USES

export interface Palette {
  colours: Colour[]
  /** The letters of each use's colours. */
  uses: Record<Use, string[]>
}

const USE_LINE = /^([a-z]{2,})\s*[:=]\s*(.*)$/is
/** Colours as a web site lists them, with no letters. */
const BARE_COLOURS = /^(?:#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3})\b[\s,;]*)+$/i
const STARTS_WITH_COLOUR = /^#[0-9a-f]{6}\b/i
/** Three digits with no # and no other number before them. A grey such as 000 is plainly hex. */
const ONE_NUMBER = /^\D*[\s:=](?!(\d)\1\1)\d{3}$/

function listOf(colours: Colour[]): string {
  return colours.map(({ letter }) => letter).join(" ")
}

/** Returns what is wrong with the line, if anything is. */
function setUse({ colours, uses }: Palette, name: string, words: string): string | undefined {
  if (!Object.hasOwn(USES, name))
    return `there is no ${quoted(name)} to colour; choose from ${Object.keys(USES).join(", ")}`
  const { least, most, mayBeBlack } = USES[name as Use]
  const letters = words.split(/[\s,]+/).filter(Boolean)
  const unknown = letters.find((letter) => !colours.some((colour) => colour.letter === letter))
  if (unknown) return `${quoted(unknown)} is not a colour's letter; the letters are ${listOf(colours)}`
  if (letters.length < least || letters.length > most)
    return `${name} takes ${least === most ? least : `${least} to ${most}`} of the colours' letters, and has ${letters.length}`
  if (!mayBeBlack && letters.includes(BLACK)) return `${name} cannot be black, since the background is`
  uses[name as Use] = letters
  return undefined
}

/** Returns what is wrong with the line, if anything is. */
function setColour({ colours }: Palette, text: string, mayAdd: boolean): string | undefined {
  const written = colourIn(text)
  if (!written)
    return `${quoted(text)} is not a colour. Give its letter, and then its red, green and blue as six hex digits or as three numbers up to 255, like "R f83838" or "R 248 56 56". To choose by letter, write a line like "walls: B"`
  const { letter, name, rgb } = written
  const index = colours.findIndex((colour) => colour.letter === letter)
  if (index < 0 && !mayAdd)
    return `there is no colour ${quoted(letter)}, and a screen has room for only these sixteen: ${listOf(colours)}. Change one of them`
  if (letter === BLACK && rgb.some(Boolean)) return `${BLACK} is the background, which must stay black`
  colours[index < 0 ? colours.length : index] = { letter, name: name ?? colours[index].name, rgb }
  return undefined
}

function readLines(palette: Palette, file: TextFile, mayAdd: boolean, { faults, warnings }: Findings): void {
  const firstLines = new Map<string, number>()
  for (const written of linesOf(file).filter((each) => each.text)) {
    const { text, line } = written
    const place = { file: file.path, line }
    if (startsWithHash(written)) {
      const unnamed = {
        ...place,
        cause: `${quoted(text)} has no letter to say which colour it changes`,
        remedy: 'Put one in front, like "Y #f8e020", or start a comment with //',
      }
      if (BARE_COLOURS.test(text)) faults.push(unnamed)
      else if (STARTS_WITH_COLOUR.test(text)) warnings.push(unnamed)
      continue
    }
    const [, use, letters] = USE_LINE.exec(text) ?? []
    const key = use?.toLowerCase() ?? text[0]
    const fault = use ? setUse(palette, key, letters) : setColour(palette, text, mayAdd)
    const repeat = firstLines.has(key) && `${quoted(key)} was given already, on line ${firstLines.get(key)}`
    const cause = fault ?? repeat
    if (cause) faults.push({ ...place, cause })
    else firstLines.set(key, line)
    if (!cause && ONE_NUMBER.test(text))
      warnings.push({
        ...place,
        cause: `${text.slice(-3)} is read as three hex digits`,
        remedy: 'Put a # before it if you mean that, or else give three numbers, like "Y 255 200 100"',
      })
  }
}

export const BUILT_IN_PALETTE = withoutFaults((findings) => readPalette([assetFile("palette.txt")], findings))

/**
 * The first file decides which letters there are and their order, because the firmware is compiled with each
 * colour's index.
 */
export function readPalette(files: TextFile[], findings: Findings): Palette {
  const palette = { colours: [], uses: {} } as unknown as Palette
  for (const file of files)
    withFirstFaults(findings, (own) => readLines(palette, file, file === files[0], own))
  return palette
}
