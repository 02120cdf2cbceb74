/** Draws the scores in the margin. They run across a tall panel, and down the side of a square one. */
import { Colour } from "../../generated/art"
import { SQUARE } from "../../generated/board"
import { HAS_PRERENDERED_TILES, PRERENDERED_DIGITS } from "../../generated/prerendered"
import { send } from "../../platform/bus"
import { damageMargin } from "../drawing/damage"
import { colourOf, Item, hide, padded, replaceCharacter, showText, takeMarginItems } from "../drawing/items"
import { openWindow } from "../panel/commands"

const DIGITS = 8
const ZERO = 48
/** Every score is a multiple of ten, so counters hold the score divided by ten. */
const MAX_TENS = 9999999

export interface Counter {
  /** While the counter is hidden, this is higher than any real value. */
  tens: number
  left: number
  top: number
  item: Item
}

export function newCounter(left: number, top: number): Counter {
  return { tens: MAX_TENS + 1, left, top, item: takeMarginItems(1) }
}

/** @inline */
export function tensOf(score: number): number {
  return score < MAX_TENS * 10 ? Math.idiv(score, 10) : MAX_TENS
}

export function showCounter(counter: Counter, tens: number): void {
  if (tens === counter.tens) return
  counter.tens = tens
  showText(counter.item, padded(tens + "0", DIGITS, SQUARE), counter.left, counter.top, Colour.White, SQUARE)
}

export function hideCounter(counter: Counter): void {
  counter.tens = MAX_TENS + 1
  hide(counter.item)
}

/** @inline */
export async function paintRise(counter: Counter, tens: number): Promise<void> {
  const before = counter.tens
  counter.tens = tens
  await paintDigits(counter.item, counter.left, counter.top, DIGITS - 2, before, tens)
}

/**
 * Changes a white or green number in the margin. `place` is the index of its last digit in the item's text.
 * Usually only one digit changes, so we send just the digits that differ, pre-rendered. If the number gets
 * shorter, its old leading digit becomes a zero.
 */
export async function paintDigits(
  item: Item,
  left: number,
  top: number,
  place: number,
  before: number,
  now: number,
): Promise<void> {
  for (; now !== before; place--) {
    const higher = Math.idiv(now, 10)
    const higherBefore = Math.idiv(before, 10)
    const digit = now - 10 * higher
    // A position that had no digit before must be drawn even if its digit is now zero.
    if (!before || digit !== before - 10 * higherBefore) {
      replaceCharacter(item, place, ZERO + digit)
      await paintDigit(item, SQUARE ? left : left + place * 8, SQUARE ? top + place * 8 : top, digit)
    }
    now = higher
    before = higherBefore
  }
}

/**
 * The stock tools' image has no room for pre-rendered digits, so in that build the digit is composed.
 * @inline
 */
async function paintDigit(item: Item, left: number, top: number, digit: number): Promise<void> {
  if (!HAS_PRERENDERED_TILES) return damageMargin(left, top, left + 8, top + 8)
  await openWindow(left, top, 8)
  await send(PRERENDERED_DIGITS[colourOf(item) === Colour.White ? digit : 10 + digit])
}
