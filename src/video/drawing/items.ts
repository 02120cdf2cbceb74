/**
 * The things on screen that stand still: text, pictures and bars. Changing one has its rectangle painted again.
 * A item is a number that indexes the tables here; sixty objects would add a fifth to every collection.
 */
import { Image } from "@devicescript/graphics"
import { Colour } from "../../generated/art"
import { damageField, damageMargin } from "./damage"
import { FIELD_MIDDLE } from "../layout"
import { patch } from "./patch"
import { drawPicture, drawText, pictureHeight, pictureWidth } from "./pictures"
import { repaint, repaintField } from "./repaint"

export type Item = number

/** The margin takes its items first, for good. The rest are lent out, page by page. */
const ITEMS = 68
const LONGEST_TEXT = 28
/** Contents that are not a Picture. */
const BAR = 254
const TEXT = 255
const HIDDEN = 0x7fff00

/** `top << 8 | height` and `left << 8 | width`. A hidden item is far below the panel. */
const rows: number[] = Array(ITEMS)
/** A number takes half the heap in a buffer that it does in an array, but is slower to read. */
const columns = Buffer.alloc(4 * ITEMS)
const contents = Buffer.alloc(ITEMS)
const colours = Buffer.alloc(ITEMS)
/** Texts are copied here, so that none stays behind on the heap. */
const texts = Buffer.alloc(ITEMS * LONGEST_TEXT)

let marginItems = 0
let nextItem = 0
let lastShown: Item = 0
export let fieldItemsShowing = 0

/** The first of some hidden items, in front of those taken before, which are the caller's until the field is cleared. */
export function takeItems(count: number): Item {
  if (nextItem + count > ITEMS) throw new RangeError("too many figures")
  for (let taken = 0; taken < count; taken++) rows[nextItem++] = HIDDEN
  return nextItem - count
}

export function takeItem(): Item {
  return takeItems(1)
}

/** At power-on. */
export function takeMarginItems(count: number): Item {
  marginItems += count
  return takeItems(count)
}

export function releaseItems(): void {
  nextItem = marginItems
  fieldItemsShowing = 0
  repaintField()
}

/** Hides the items that were taken last, from this one on, and gives them back. */
export function releaseItemsFrom(first: Item): void {
  while (nextItem > first) hide(--nextItem)
}

/** @inline */
function columnsOf(item: Item): number {
  return columns.getAt(4 * item, "i32")
}

function damage(item: Item): void {
  const top = rows[item] >> 8
  if (item >= marginItems && top >= repaint.row) return
  const left = columnsOf(item) >> 8
  const mark = item < marginItems ? damageMargin : damageField
  mark(left, top, left + (columnsOf(item) & 0xff), top + (rows[item] & 0xff))
}

export function hide(item: Item): void {
  if (rows[item] === HIDDEN) return
  damage(item)
  rows[item] = HIDDEN
  if (item >= marginItems) fieldItemsShowing--
}

function show(item: Item, content: number, newColumns: number, newRows: number, colour: Colour): void {
  let shrinks = false
  if (rows[item] === HIDDEN) {
    if (item >= marginItems) fieldItemsShowing++
  } else if ((newRows ^ rows[item]) | (newColumns ^ columnsOf(item))) {
    // If it only grows, its new rectangle covers the old. If it only shrinks, the old covers the new.
    const keepsItsCorner = !(((newRows ^ rows[item]) | (newColumns ^ columnsOf(item))) >> 8)
    const grows = keepsItsCorner && newRows >= rows[item] && newColumns >= columnsOf(item)
    shrinks = keepsItsCorner && newRows <= rows[item] && newColumns <= columnsOf(item)
    if (!grows) damage(item)
  } else if (content !== TEXT) {
    if (content === contents[item] && colour === colours[item]) return
  }
  lastShown = item
  rows[item] = newRows
  columns.setAt(4 * item, "i32", newColumns)
  contents[item] = content
  colours[item] = colour
  if (!shrinks) damage(item)
}

const copyText = texts.blitAt as unknown as (at: number, text: string, from: number, length: number) => void

/** An empty text hides the item. */
export function showText(
  item: Item,
  text: string,
  left: number,
  top: number,
  colour: Colour,
  downwards?: boolean,
): void {
  if (!text) return hide(item)
  const length = text.length << 3
  copyText(item * LONGEST_TEXT, text, 0, LONGEST_TEXT)
  if (downwards) show(item, TEXT, (left << 8) | 8, (top << 8) | length, colour)
  else show(item, TEXT, (left << 8) | length, (top << 8) | 8, colour)
}

export function showCentred(item: Item, text: string, top: number, colour: Colour): void {
  showText(item, text, FIELD_MIDDLE - text.length * 4, top, colour)
}

/** @inline */
export function colourOf(item: Item): Colour {
  return colours[item]
}

/** @inline For a caller that sends the new character to the panel itself. */
export function replaceCharacter(item: Item, index: number, code: number): void {
  texts[item * LONGEST_TEXT + index] = code
}

/** Centred on a point. */
export function showPicture(item: Item, picture: number, x: number, y: number): void {
  const width = pictureWidth(picture)
  const height = pictureHeight(picture)
  show(item, picture, ((x - (width >> 1)) << 8) | width, ((y - (height >> 1)) << 8) | height, Colour.Black)
}

export function showBar(
  item: Item,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  show(item, BAR, (left << 8) | width, (top << 8) | height, colour)
}

/** @inline */
function isThePatch(item: Item): boolean {
  return (
    rows[item] === ((patch.top << 8) | patch.height) && columnsOf(item) === ((patch.left << 8) | patch.width)
  )
}

/** Draws the field's or the margin's items on the patch. Text has a black background, so it can be read over any maze. */
export function drawItems(image: Image, inField: boolean): void {
  let first = inField ? marginItems : 0
  let end = inField ? nextItem : marginItems
  // The margin's items do not overlap, so a patch that is exactly one of them needs no search.
  if (!inField && isThePatch(lastShown)) {
    first = lastShown
    end = first + 1
  }
  const bottom = (patch.top + patch.height) << 8
  for (let item = first; item < end; item++) {
    const own = rows[item]
    if (own >= bottom || (own >> 8) + (own & 0xff) <= patch.top) continue
    const y = (own >> 8) - patch.top
    const height = own & 0xff
    const ownColumns = columnsOf(item)
    const x = (ownColumns >> 8) - patch.left
    const width = ownColumns & 0xff
    if (((patch.width - 1 - x) | (x + width - 1)) < 0) continue

    const content = contents[item]
    if (content < BAR) drawPicture(image, content, x, y)
    else image.fillRect(x, y, width, height, content === BAR ? colours[item] : Colour.Black)
    if (content === TEXT) drawText(image, texts, item * LONGEST_TEXT, x, y, width, height, colours[item])
  }
}

/** Fills out a text to a width of up to twelve, on the left, with spaces or zeros. */
export function padded(text: string, width: number, withZeros: boolean): string {
  return (withZeros ? "000000000000" : "            ").slice(0, width - text.length) + text
}
