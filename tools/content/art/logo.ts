/** The title, in the font's letters with a dot for each pixel. */
import { Bitmap, CLEAR } from "../../support/bitmap"
import { quoted } from "../../support/errors"
import {
  ACCENT_HEIGHT,
  charactersOf,
  INK,
  Letter,
  LETTER_HEIGHT,
  LETTER_WIDTH,
  letterFor,
  narrowLetterFor,
} from "./font"

/** A title's words take the title's colours in turn. This mark changes colour inside a word, and is not drawn. */
const COLOUR_BREAK = "|"
export const BUILT_IN_TITLE = `Dot${COLOUR_BREAK}cade`

/** A pitch is the distance in pixels from one dot to the next. */
const PITCHES = [4, 3, 2]
/** The room on the title screen, in pixels. */
const [MAX_WIDTH, MAX_HEIGHT] = [224, 54]
export const LONGEST_LINE = MAX_WIDTH / (LETTER_WIDTH * PITCHES.at(-1)!)

type Word = (Letter & { colour: string })[]

/** Returns the title without its colour marks, for use in a sentence or a heading. */
export function plainTitle(title: string): string {
  return title.replaceAll(COLOUR_BREAK, "").replace(/\s+/g, " ").trim()
}

function wordsOf(title: string, colours: string[], draw = letterFor): Word[] {
  let turn = 0
  const coloured = (part: string): Word => {
    const colour = colours[turn++ % colours.length]
    return charactersOf(part).map((character) => ({ ...draw(character)!, colour }))
  }
  return (title.match(/\S+/g) ?? []).map((word) => word.split(COLOUR_BREAK).filter(Boolean).flatMap(coloured))
}

/**
 * Lays out one line of words, as rows with a colour's letter for each dot. It adds rows for accents only if
 * the line has any.
 */
function lineOf(words: Word[]): string[] {
  const letters = words.flatMap((word, index): Word =>
    index ? [{ body: [], colour: CLEAR }, ...word] : word,
  )
  // Most letters leave their last column empty. M and W fill it, and need one more before the next letter.
  const isWide = ({ body }: Letter): boolean => body.some((row) => row[LETTER_WIDTH - 1] === INK)
  const widths = letters.map(
    (letter, index) => LETTER_WIDTH + Number(isWide(letter) && !!letters[index + 1]?.body.length),
  )
  const rowsOf = (part: keyof Letter, height: number): string[] =>
    Array.from({ length: height }, (_, y) =>
      letters
        .map((letter, index) =>
          (letter[part]?.[y] ?? "").padEnd(widths[index], CLEAR).replaceAll(INK, letter.colour),
        )
        .join(""),
    )
  const hasAny = (part: keyof Letter): boolean => letters.some((letter) => letter[part])
  return [
    ...rowsOf("above", hasAny("above") ? ACCENT_HEIGHT + 1 : 0),
    ...rowsOf("body", LETTER_HEIGHT),
    ...rowsOf("below", hasAny("below") ? ACCENT_HEIGHT : 0),
  ].map((row) => (letters.slice(-1).some(isWide) ? row : row.slice(0, -1)))
}

function stacked(lines: string[][]): Bitmap {
  const width = Math.max(...lines.map(([row]) => row.length))
  const rows = lines.flatMap((line, index) => [...(index ? ["", ""] : []), ...line])
  return Bitmap.fromRows(
    rows.map((row) => (CLEAR.repeat((width - row.length) >> 1) + row).padEnd(width, CLEAR)),
  )
}

/** Dots at the narrowest pitch touch, since single pixels would be too faint. */
function inDots(dots: Bitmap, pitch: number): Bitmap {
  const size = Math.max(pitch - 1, 2)
  const lengthOf = (count: number): number => (count - 1) * pitch + size
  return new Bitmap(lengthOf(dots.width), lengthOf(dots.height), (x, y) =>
    x % pitch < size && y % pitch < size ? dots.at(Math.floor(x / pitch), Math.floor(y / pitch)) : CLEAR,
  )
}

/** Draws the title on one line at the largest size, however wide that makes it. The title must have been checked. */
export function titleOnOneLine(title: string, colours: string[]): Bitmap {
  return inDots(stacked([lineOf(wordsOf(title, colours))]), PITCHES[0])
}

/** The words on one line, and then on two, with the narrowest first. */
function layoutsOf(words: Word[]): Bitmap[] {
  const onTwoLines = words
    .slice(1)
    .map((_, index) => stacked([words.slice(0, index + 1), words.slice(index + 1)].map(lineOf)))
    .sort((one, other) => one.width - other.width)
  return [stacked([lineOf(words)]), ...onTwoLines]
}

/**
 * Draws the title as large as the screen allows, on one line or two. Wide letters are narrowed if that lets it be larger,
 * or stay on one line. Returns undefined if it does not fit.
 */
export function drawLogo(title: string, colours: string[]): Bitmap | undefined {
  const [usual, narrow] = [letterFor, narrowLetterFor].map((draw) => layoutsOf(wordsOf(title, colours, draw)))
  const layouts = usual.flatMap((layout, index) => [layout, narrow[index]])
  return PITCHES.flatMap((pitch) => layouts.map((dots) => inDots(dots, pitch))).find(
    ({ width, height }) => width <= MAX_WIDTH && height <= MAX_HEIGHT,
  )
}

/** Says which of a text's characters cannot be drawn, if any. */
export function missingLetters(text: string): string | undefined {
  const missing = [...new Set(charactersOf(text))].filter((character) => !letterFor(character))
  if (!missing.length) return undefined
  return `${missing.slice(0, 8).map(quoted).join(" and ")} cannot be drawn. The font has the Latin letters with their common accents, the digits, and ! % & ' + , - . / : ?`
}

export function faultInTitle(title: string): string | undefined {
  const plain = plainTitle(title)
  if (!plain) return "the title is empty"
  const tooLong = `the title is too long. The screen takes two lines of up to ${LONGEST_LINE} characters, with the break at a space`
  if (charactersOf(plain).length > 2 * LONGEST_LINE + 1) return tooLong
  return missingLetters(plain) ?? (drawLogo(title, [INK]) ? undefined : tooLong)
}
