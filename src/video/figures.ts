/**
 * The things on screen that stand still: text, pictures and bars. Changing one has its rectangle painted again.
 * A figure is a number that indexes the tables here; sixty objects would add a fifth to every collection.
 */
import { Image } from "@devicescript/graphics"
import { Colour } from "../generated/art"
import { damageField, damageMargin } from "./damage"
import { FIELD_MIDDLE } from "./layout"
import { drawPicture, drawText, pictureHeight, pictureWidth } from "./pictures"
import { sweep, sweepField } from "./sweep"

export type Figure = number

/** The margin takes its figures first, for good. The rest are lent out, page by page. */
const FIGURES = 64
const LONGEST_TEXT = 28
/** Contents that are not a Picture. */
const BAR = 254
const TEXT = 255
const HIDDEN = 0x7fff00

/** `top << 8 | height` and `left << 8 | width`. A hidden figure is far below the panel. */
const rows: number[] = Array(FIGURES)
const columns: number[] = Array(FIGURES)
const contents = Buffer.alloc(FIGURES)
const colours = Buffer.alloc(FIGURES)
/** Texts are copied here, so that none stays behind on the heap. */
const texts = Buffer.alloc(FIGURES * LONGEST_TEXT)

let marginFigures = 0
let nextFigure = 0
export let fieldFiguresShowing = 0

/** The first of some hidden figures, in front of those taken before, which are the caller's until the field is cleared. */
export function takeFigures(count: number): Figure {
  if (nextFigure + count > FIGURES) throw new RangeError("too many figures")
  for (let taken = 0; taken < count; taken++) rows[nextFigure++] = HIDDEN
  return nextFigure - count
}

export function takeFigure(): Figure {
  return takeFigures(1)
}

/** At power-on. */
export function takeMarginFigures(count: number): Figure {
  marginFigures += count
  return takeFigures(count)
}

export function releaseFigures(): void {
  nextFigure = marginFigures
  fieldFiguresShowing = 0
  sweepField()
}

function damage(figure: Figure): void {
  const top = rows[figure] >> 8
  if (figure >= marginFigures && top >= sweep.row) return
  const left = columns[figure] >> 8
  const mark = figure < marginFigures ? damageMargin : damageField
  mark(left, top, left + (columns[figure] & 0xff), top + (rows[figure] & 0xff))
}

export function hide(figure: Figure): void {
  if (rows[figure] === HIDDEN) return
  damage(figure)
  rows[figure] = HIDDEN
  if (figure >= marginFigures) fieldFiguresShowing--
}

function show(figure: Figure, content: number, newColumns: number, newRows: number, colour: Colour): void {
  if (rows[figure] === HIDDEN) {
    if (figure >= marginFigures) fieldFiguresShowing++
  } else if ((newRows ^ rows[figure]) | (newColumns ^ columns[figure])) {
    damage(figure)
  } else if (content !== TEXT) {
    if (content === contents[figure] && colour === colours[figure]) return
  }
  rows[figure] = newRows
  columns[figure] = newColumns
  contents[figure] = content
  colours[figure] = colour
  damage(figure)
}

const copyText = texts.blitAt as unknown as (at: number, text: string, from: number, length: number) => void

/** An empty text hides the figure. */
export function showText(
  figure: Figure,
  text: string,
  left: number,
  top: number,
  colour: Colour,
  downwards?: boolean,
): void {
  if (!text) return hide(figure)
  const length = text.length << 3
  copyText(figure * LONGEST_TEXT, text, 0, LONGEST_TEXT)
  if (downwards) show(figure, TEXT, (left << 8) | 8, (top << 8) | length, colour)
  else show(figure, TEXT, (left << 8) | length, (top << 8) | 8, colour)
}

export function showCentred(figure: Figure, text: string, top: number, colour: Colour): void {
  showText(figure, text, FIELD_MIDDLE - text.length * 4, top, colour)
}

/** For a caller that sends the new character to the panel itself. */
export function replaceCharacter(figure: Figure, index: number, code: number): void {
  texts[figure * LONGEST_TEXT + index] = code
}

/** Centred on a point. */
export function showPicture(figure: Figure, picture: number, x: number, y: number): void {
  const width = pictureWidth(picture)
  const height = pictureHeight(picture)
  show(figure, picture, ((x - (width >> 1)) << 8) | width, ((y - (height >> 1)) << 8) | height, Colour.Black)
}

export function showBar(
  figure: Figure,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  show(figure, BAR, (left << 8) | width, (top << 8) | height, colour)
}

/** Draws the field's or the margin's figures on a patch. Text has a black ground, so it reads over any maze. */
export function drawFigures(
  patch: Image,
  left: number,
  top: number,
  width: number,
  height: number,
  inField: boolean,
): void {
  const end = inField ? nextFigure : marginFigures
  const bottom = (top + height) << 8
  for (let figure = inField ? marginFigures : 0; figure < end; figure++) {
    const own = rows[figure]
    if (own >= bottom || (own >> 8) + (own & 0xff) <= top) continue
    const y = (own >> 8) - top
    const ownHeight = own & 0xff
    const x = (columns[figure] >> 8) - left
    const ownWidth = columns[figure] & 0xff
    if (((width - 1 - x) | (x + ownWidth - 1)) < 0) continue

    const content = contents[figure]
    if (content < BAR) drawPicture(patch, content, x, y)
    else patch.fillRect(x, y, ownWidth, ownHeight, content === BAR ? colours[figure] : Colour.Black)
    if (content === TEXT)
      drawText(patch, texts, figure * LONGEST_TEXT, x, y, ownWidth, ownHeight, colours[figure])
  }
}

/** Fills out a text to a width of up to twelve, on the left, with spaces or zeros. */
export function padded(text: string, width: number, withZeros: boolean): string {
  return (withZeros ? "000000000000" : "            ").slice(0, width - text.length) + text
}
