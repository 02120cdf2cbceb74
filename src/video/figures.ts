/** The things on screen that stand still: text, pictures and bars. Changing one marks its tiles dirty. */
import { Image } from "@devicescript/graphics"
import { Colour } from "../generated/art"
import { invalidate, invalidateInField } from "./dirty"
import { FIELD_MIDDLE } from "./layout"
import { drawPicture, drawText, pictureHeight, pictureWidth } from "./pictures"

/** What is showing, from back to front. */
export const fieldFigures: Figure[] = []
export const marginFigures: Figure[] = []

/** A style is a Colour and any of these. */
export const IN_MARGIN = 0x10
export const DOWNWARDS = 0x20
const COLOUR_BITS = 0x0f
const TEXT_SHIFT = 8
const BAR = -1
const TEXT = -2

/** The service menu and the coach each use nearly all of them. */
const FIELD_FIGURES = 40
const MARGIN_TEXTS = 7
const LONGEST_TEXT = 28

/** Texts are copied here, so that none stays behind on the heap. The top of a style says where its figure's is. */
const texts = Buffer.alloc((FIELD_FIGURES + MARGIN_TEXTS) * LONGEST_TEXT)
let textsEnd = 0

/** A field costs 16 bytes of heap and a page has dozens of figures, so each packs itself into four. */
export class Figure {
  /** `top << 8 | height` and `left << 8 | width`. The height is 0 while it is hidden. */
  rows = 0
  columns = 0
  /** A Picture, TEXT or BAR. */
  content = BAR
  style: number

  constructor(style: number) {
    this.style = style
  }

  showText(text: string, left: number, top: number, colour: Colour): void {
    const length = text.length * 8
    if (!length) return this.hide()
    texts.blitAt(this.style >> TEXT_SHIFT, text as unknown as Buffer, 0, LONGEST_TEXT)
    if (this.style & DOWNWARDS) this.show(TEXT, left, top, 8, length, colour)
    else this.show(TEXT, left, top, length, 8, colour)
  }

  showCentred(text: string, top: number, colour: Colour): void {
    this.showText(text, FIELD_MIDDLE - text.length * 4, top, colour)
  }

  /** Centred on a point. */
  showPicture(picture: number, x: number, y: number): void {
    const width = pictureWidth(picture)
    const height = pictureHeight(picture)
    this.show(picture, x - (width >> 1), y - (height >> 1), width, height, Colour.Black)
  }

  showBar(left: number, top: number, width: number, height: number, colour: Colour): void {
    this.show(BAR, left, top, width, height, colour)
  }

  hide(): void {
    if (!this.rows) return
    const list = this.style & IN_MARGIN ? marginFigures : fieldFigures
    list.insert(list.indexOf(this), -1)
    this.invalidate()
    this.rows = 0
  }

  show(content: number, left: number, top: number, width: number, height: number, colour: Colour): void {
    const rows = (top << 8) | height
    const columns = (left << 8) | width
    const style = (this.style & ~COLOUR_BITS) | colour
    const moves = rows !== this.rows || columns !== this.columns
    if (!moves && content === this.content && content !== TEXT && style === this.style) return
    if (!this.rows) (style & IN_MARGIN ? marginFigures : fieldFigures).push(this)
    else if (moves) this.invalidate()
    this.rows = rows
    this.columns = columns
    this.content = content
    this.style = style
    this.invalidate()
  }

  private invalidate(): void {
    const mark = this.style & IN_MARGIN ? invalidate : invalidateInField
    mark(this.columns >> 8, this.rows >> 8, this.columns & 0xff, this.rows & 0xff)
  }

  /** Text has a black ground, so that it can be read over any maze. */
  draw(onto: Image, x: number, y: number): void {
    const content = this.content
    const colour = this.style & COLOUR_BITS
    if (content >= 0) return drawPicture(onto, content, x, y)
    const width = this.columns & 0xff
    const height = this.rows & 0xff
    onto.fillRect(x, y, width, height, content === BAR ? colour : Colour.Black)
    if (content === TEXT) drawText(onto, texts, this.style >> TEXT_SHIFT, x, y, width, height, colour)
  }
}

/** At power-on only. */
export function textFigure(style: number): Figure {
  textsEnd += LONGEST_TEXT
  return new Figure(style | ((textsEnd - LONGEST_TEXT) << TEXT_SHIFT))
}

const pool: Figure[] = Array(FIELD_FIGURES)
for (let index = 0; index < FIELD_FIGURES; index++) fieldFigures[index] = pool[index] = textFigure(0)
fieldFigures.insert(0, -FIELD_FIGURES)
let taken = 0

/** A hidden figure for the field, which is the caller's until the field is cleared. */
export function takeFigure(): Figure {
  return pool[taken++]
}

export function releaseFigures(): void {
  while (fieldFigures.length) fieldFigures[0].hide()
  taken = 0
}

/** Fills out a text to a width, on the left. */
export function padded(text: string, width: number, filler: string): string {
  while (text.length < width) text = filler + text
  return text
}
