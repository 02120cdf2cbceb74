/**
 * Draws the words in the margin: the status, such as PRACTICE, and the coach's notes.
 *
 * A square panel's margin is only two letters wide. It has room for one vertical word, which is the status if
 * there is one, or else the tiles searched, or else the mode. Shorter notes go below that.
 */
import { Mode } from "../../engine/ghost"
import { Colour } from "../../generated/art"
import { SQUARE } from "../../generated/board"
import { HAS_PRERENDERED_TILES, PRERENDERED_MODES } from "../../generated/prerendered"
import { send } from "../../platform/bus"
import { hide, padded, replaceText, showCentred, showText, takeMarginItems } from "../drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, PANEL_TOP } from "../layout"
import { openWindow } from "../panel/commands"
import { paintDigits } from "./counter"
import { MODE_LETTERS, MODE_NAMES } from "./mode-names"

const ROW = FIELD_BOTTOM + 20
const VERTICAL_LEFT = FIELD_RIGHT + 4
const VERTICAL_TOP = 88
const TILES_LEFT = FIELD_LEFT + 152
const TILES_LABEL = SQUARE ? "TILES" : "TILES "
const TILES_DIGITS = 3
const MAX_TILES = 999

const statusItem = takeMarginItems(1)
const modeItem = takeMarginItems(1)
/** On a square panel, this item shows the mode's seconds instead. */
const tilesItem = takeMarginItems(1)
const elroyItem = takeMarginItems(1)

/** The values that the notes show. The strings are constants, so they take no heap. @record */
const notes = { alarm: "", prefix: "", status: "", tiles: 0, mode: "", seconds: 0 }

/** The text has a fixed width, so that only its digits ever change. */
function tilesText(): string {
  return TILES_LABEL + padded("" + notes.tiles, TILES_DIGITS, true)
}

function modeText(): string {
  return (notes.mode + " " + (notes.seconds || "") + "    ").slice(0, MODE_LETTERS)
}

function showVerticalWord(): void {
  const urgent = notes.alarm || notes.status
  const word = urgent || (notes.tiles ? tilesText() : notes.mode)
  const colour = urgent ? Colour.Pink : notes.tiles ? Colour.White : Colour.Green
  showText(statusItem, word, VERTICAL_LEFT, VERTICAL_TOP, colour, true)
}

/** Shows the status. A square panel has room for only eight letters, and leaves out the prefix. */
export function showStatus(text: string, prefix?: string): void {
  notes.status = text
  notes.prefix = prefix || ""
  if (SQUARE) showVerticalWord()
  else showCentred(statusItem, notes.alarm || notes.prefix + text, PANEL_TOP + 3, Colour.Pink)
}

/** An alarm replaces the status until it is cleared with an empty text. */
export function showAlarm(text: string): void {
  notes.alarm = text
  showStatus(notes.status, notes.prefix)
}

/** Shows the mode and its countdown. Pass 0 seconds to leave the countdown out. */
export function showModeNote(mode: Mode, seconds: number): void {
  const name = MODE_NAMES[mode]
  const isNew = name !== notes.mode
  notes.mode = name
  notes.seconds = seconds
  if (!SQUARE) return showText(modeItem, modeText(), FIELD_LEFT, ROW, Colour.Green)
  if (isNew) {
    showText(modeItem, name.slice(0, 2), FIELD_RIGHT, 155, Colour.Green)
    if (!notes.status && !notes.tiles) showVerticalWord()
  }
  showText(tilesItem, seconds ? "" + seconds : "", FIELD_RIGHT, 164, Colour.Green)
}

export function showTilesNote(count: number): void {
  notes.tiles = Math.min(count, MAX_TILES)
  if (!SQUARE) showText(tilesItem, count ? tilesText() : "", TILES_LEFT, ROW, Colour.White)
  else if (!notes.status) showVerticalWord()
}

export function showElroyNote(stage: number): void {
  const text = stage ? (SQUARE ? "E" : "ELROY ") + stage : ""
  showText(elroyItem, text, SQUARE ? FIELD_RIGHT : FIELD_LEFT + 88, SQUARE ? 208 : ROW, Colour.Red)
}

export function hideCoachNotes(): void {
  hide(modeItem)
  hide(tilesItem)
  hide(elroyItem)
  const wasShowing = notes.mode
  notes.tiles = notes.seconds = 0
  notes.mode = ""
  if (SQUARE && wasShowing) showVerticalWord()
}

/**
 * Changes the note that showModeNote() has put up. Where possible it sends the mode's name pre-rendered, or only the
 * digits that have changed.
 */
export async function paintModeNote(mode: Mode, seconds: number): Promise<void> {
  const name = MODE_NAMES[mode]
  let before = notes.seconds
  if (seconds === before && name === notes.mode) return
  if (SQUARE || !HAS_PRERENDERED_TILES) return showModeNote(mode, seconds)
  if (name !== notes.mode || !seconds || seconds > 9 !== before > 9) {
    notes.mode = name
    before = 0
    replaceText(modeItem, name + "     ")
    await openWindow(FIELD_LEFT, ROW, 8 * MODE_LETTERS)
    await send(PRERENDERED_MODES[mode])
  }
  notes.seconds = seconds
  await paintDigits(modeItem, FIELD_LEFT, ROW, name.length + (seconds > 9 ? 2 : 1), before, seconds)
}

/** Does the same as showTilesNote(), but where possible sends only the digits that have changed. @inline */
export async function paintTilesNote(count: number): Promise<void> {
  const before = notes.tiles
  if (count === before) return
  if (!count || !before || count > MAX_TILES || (SQUARE && (notes.alarm || notes.status)))
    return showTilesNote(count)
  notes.tiles = count
  const place = TILES_LABEL.length + TILES_DIGITS - 1
  if (SQUARE) await paintDigits(statusItem, VERTICAL_LEFT, VERTICAL_TOP, place, before, count)
  else await paintDigits(tilesItem, TILES_LEFT, ROW, place, before, count)
}
