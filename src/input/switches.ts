/** Debounces the raw switch contacts, and turns them into button presses and one stick direction. */
import { CENTRED, Direction } from "../engine/geometry"

/** One bit for each switch. The bit for a direction of the stick is `1 << direction`. */
export enum Switch {
  Up = 1,
  Left = 2,
  Down = 4,
  Right = 8,
  Start = 16,
  Coin = 32,
}

export const STICK_SWITCHES = 15
/** A second stick has the same four bits, moved up by this many places. That is clear of `1 << CENTRED`. */
export const SECOND_STICK_SHIFT = 12
export const BOTH_BUTTONS = Switch.Start | Switch.Coin

/** The switches that are closed, after debouncing. */
export let held = 0
/** The switches that closed on this frame. */
export let pressed = 0
/** The stick's Direction, or CENTRED. */
export let stick = CENTRED
export let secondStick = CENTRED

/**
 * The contacts once they have stopped changing, and -1 until then. While the contacts equal this,
 * readContacts() would change nothing, so a frame can skip it.
 */
export let steadyContacts = -1

let lastContacts = 0
let earlierContacts = 0

/** Switches that are already closed count as held, so a stuck switch never registers as a press. */
export function resetSwitches(contacts: number): void {
  held = lastContacts = earlierContacts = contacts
  pressed = 0
  steadyContacts = -1
  stick = secondStick = CENTRED
}

/**
 * Call this once a frame. A switch counts as closed at once, but as open only after three open frames. So
 * debouncing adds no delay to a press, and a switch that bounces reads as one long press.
 */
export function readContacts(contacts: number): void {
  const closed = contacts | lastContacts | earlierContacts
  pressed = closed & ~held
  steadyContacts = contacts === lastContacts && contacts === closed && closed === held ? contacts : -1
  earlierContacts = lastContacts
  lastContacts = contacts
  if (closed === held) return
  held = closed
  stick = directionAfter(stick, pressed, held)
}

/** A build with a second stick calls this after readContacts(). */
export function readSecondStick(): void {
  secondStick = directionAfter(secondStick, pressed >> SECOND_STICK_SHIFT, held >> SECOND_STICK_SHIFT)
}

/** On a diagonal the newest direction wins. When that is released, the other takes over. @inline */
function directionAfter(before: number, newlyClosed: number, closed: number): number {
  if (newlyClosed & STICK_SWITCHES) return firstDirection(newlyClosed)
  return closed & (1 << before) ? before : firstDirection(closed)
}

/** Picks among directions that are pressed together, with the same priority as the arcade. */
function firstDirection(switches: number): number {
  if (switches & Switch.Left) return Direction.Left
  if (switches & Switch.Right) return Direction.Right
  if (switches & Switch.Up) return Direction.Up
  return switches & Switch.Down ? Direction.Down : CENTRED
}
