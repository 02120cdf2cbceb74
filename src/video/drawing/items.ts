/**
 * Items are the things on screen that stand still: text, pictures and bars. Changing one marks its rectangle
 * for repainting.
 *
 * An item is an index into the tables in this file, and not an object, because sixty more objects would make
 * every garbage collection a fifth slower.
 */
import { Image } from "@devicescript/graphics"
import { Colour } from "../../generated/art"
import { damageField, damageMargin } from "./damage"
import { FIELD_MIDDLE } from "../layout"
import { patch } from "./patch"
import { drawPicture, drawText, pictureHeight, pictureWidth } from "./pictures"
import { repaint, repaintField } from "./repaint"

export type Item = number

/**
 * The margin takes its items first, and keeps them. Each screen borrows the rest until the field is cleared.
 */
const ITEMS = 70
const LONGEST_TEXT = 28
/** An item's content is a Picture, or one of these two. */
const BAR = 254
const TEXT = 255
const HIDDEN = 0x7fff00

/**
 * `rows` holds `top << 8 | height`, and `columns` holds `left << 8 | width`. A hidden item is placed far
 * below the panel.
 */
const rows: number[] = Array(ITEMS)
/** A number takes half as much heap in a buffer as in an array, but is slower to read. */
const columns = Buffer.alloc(4 * ITEMS)
const contents = Buffer.alloc(ITEMS)
const colours = Buffer.alloc(ITEMS)
/** Each item's text is copied here, so that no string has to stay alive on the heap. */
const texts = Buffer.alloc(ITEMS * LONGEST_TEXT)

let marginItems = 0
let nextItem = 0
let lastShown: Item = 0
export let fieldItemsShowing = 0

/**
 * Reserves some items and returns the first. They start hidden, are drawn in front of earlier items, and are
 * the caller's until the field is cleared.
 */
export function takeItems(count: number): Item {
  if (nextItem + count > ITEMS) throw new RangeError("too many items on the screen")
  for (let taken = 0; taken < count; taken++) rows[nextItem++] = HIDDEN
  return nextItem - count
}

export function takeItem(): Item {
  return takeItems(1)
}

/** Reserves items permanently. Call it only at power-on. */
export function takeMarginItems(count: number): Item {
  marginItems += count
  return takeItems(count)
}

export function releaseItems(): void {
  nextItem = marginItems
  fieldItemsShowing = 0
  repaintField()
}

/** Hides and releases this item and all that were taken after it. */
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
    // If the item only grows, its new rectangle covers the old one. If it only shrinks, the old one covers
    // the new.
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

/**
 * The text is up to 28 capitals, digits and simple punctuation marks, which is a full line. An empty one
 * hides the item.
 */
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
  replaceText(item, text)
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

/** Changes a text without marking any damage, for a caller that sends it to the panel itself. @inline */
export function replaceText(item: Item, text: string): void {
  copyText(item * LONGEST_TEXT, text, 0, LONGEST_TEXT)
}

/** The same for one character. @inline */
export function replaceCharacter(item: Item, index: number, code: number): void {
  texts[item * LONGEST_TEXT + index] = code
}

/** Shows a picture, centred on a point. */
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

/**
 * Draws the items of the field or of the margin on the patch. Text has a black background, so that it can be
 * read over any maze.
 */
export function drawItems(image: Image, inField: boolean): void {
  let first = inField ? marginItems : 0
  let end = inField ? nextItem : marginItems
  // The margin's items do not overlap, so if the patch is exactly one item, no other needs checking.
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

/** Pads a text on the left with spaces or zeros, to a width of up to twelve. */
export function padded(text: string, width: number, withZeros: boolean): string {
  return (withZeros ? "000000000000" : "            ").slice(0, width - text.length) + text
}
