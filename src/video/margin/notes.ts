/**
 * The margin's words: the status, such as PRACTICE, and the coach's notes. A square panel's strip is two letters
 * wide, so it has one upright word, the first of the status, the tiles searched and the mode, and short notes below.
 */
import { Colour } from "../../generated/art"
import { SQUARE } from "../../generated/board"
import { hide, showCentred, showText, takeMarginItems } from "../drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, PANEL_TOP } from "../layout"
import { paintDigits } from "./counter"

const ROW = FIELD_BOTTOM + 20
const UPRIGHT_LEFT = FIELD_RIGHT + 4
const UPRIGHT_TOP = 88
const TILES_LEFT = FIELD_LEFT + 152
const TILES_LABEL = SQUARE ? "TILES" : "TILES "

const status = takeMarginItems(1)
const mode = takeMarginItems(1)
/** On a square panel, the mode's seconds. */
const tiles = takeMarginItems(1)
const elroy = takeMarginItems(1)

/** @record What is shown is chosen from these. Each is a constant, or a number. */
const words = { alarm: "", prefix: "", status: "", tiles: 0, mode: "" }

function showUprightWord(): void {
  const urgent = words.alarm || words.status
  const word = urgent || (words.tiles ? TILES_LABEL + words.tiles : words.mode)
  showText(
    status,
    word,
    UPRIGHT_LEFT,
    UPRIGHT_TOP,
    urgent ? Colour.Pink : words.tiles ? Colour.White : Colour.Green,
    true,
  )
}

/** A square panel has room for eight letters, and none for the prefix. */
export function showStatus(text: string, prefix?: string): void {
  words.status = text
  words.prefix = prefix || ""
  if (SQUARE) showUprightWord()
  else showCentred(status, words.alarm || words.prefix + text, PANEL_TOP + 3, Colour.Pink)
}

/** It hides the status until it is taken away. */
export function showAlarm(text: string): void {
  words.alarm = text
  showStatus(words.status, words.prefix)
}

/** The seconds are 0 if there are too many to show. */
export function showModeNote(name: string, seconds: number): void {
  if (!SQUARE) return showText(mode, seconds ? name + " " + seconds : name, FIELD_LEFT, ROW, Colour.Green)
  if (name !== words.mode) {
    words.mode = name
    showText(mode, name.slice(0, 2), FIELD_RIGHT, 155, Colour.Green)
    if (!words.status && !words.tiles) showUprightWord()
  }
  showText(tiles, seconds ? "" + seconds : "", FIELD_RIGHT, 164, Colour.Green)
}

export function showTilesNote(count: number): void {
  words.tiles = count
  if (!SQUARE) showText(tiles, count ? TILES_LABEL + count : "", TILES_LEFT, ROW, Colour.White)
  else if (!words.status) showUprightWord()
}

function digitsIn(count: number): number {
  return count > 99 ? 3 : count > 9 ? 2 : count ? 1 : 0
}

/** This note changes many times a second, so where it can it sends just the digits that differ. */
export async function paintTilesNote(count: number): Promise<void> {
  const before = words.tiles
  const digits = digitsIn(count)
  if (digits !== digitsIn(before) || count > 999 || before > 999 || (SQUARE && (words.alarm || words.status)))
    return showTilesNote(count)
  words.tiles = count
  const place = TILES_LABEL.length + digits - 1
  if (SQUARE) await paintDigits(status, UPRIGHT_LEFT, UPRIGHT_TOP, place, before, count)
  else await paintDigits(tiles, TILES_LEFT, ROW, place, before, count)
}

export function showElroyNote(stage: number): void {
  const text = stage ? (SQUARE ? "E" : "ELROY ") + stage : ""
  showText(elroy, text, SQUARE ? FIELD_RIGHT : FIELD_LEFT + 88, SQUARE ? 208 : ROW, Colour.Red)
}

export function hideCoachNotes(): void {
  hide(mode)
  hide(tiles)
  hide(elroy)
  if (!SQUARE || !words.mode) return
  words.tiles = 0
  words.mode = ""
  showUprightWord()
}
