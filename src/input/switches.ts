/** From raw contacts to presses and one stick direction. */
import { CENTRED, Direction } from "../engine/geometry"

/** The stick's contacts are `1 << direction`. */
export enum Switch {
  Up = 1,
  Left = 2,
  Down = 4,
  Right = 8,
  Start = 16,
  Coin = 32,
}

export const STICK_SWITCHES = 15
export const BOTH_BUTTONS = Switch.Start | Switch.Coin

export let held = 0
/** Switches that closed on this frame. */
export let pressed = 0
/** A Direction, or CENTRED. */
export let stick = CENTRED

/** While the contacts equal this, readContacts() would change nothing and a frame can skip it. It is -1 until they settle. */
export let steadyContacts = -1

let lastContacts = 0
let earlierContacts = 0

/** Switches that are closed already count as held, so one that is stuck never presses. */
export function resetSwitches(contacts: number): void {
  held = lastContacts = earlierContacts = contacts
  pressed = 0
  steadyContacts = -1
  stick = CENTRED
}

/**
 * Once a frame. A switch closes at once and opens only after three open frames, so debouncing
 * adds no delay to a press, and a switch that chatters reads as one long press.
 */
export function readContacts(contacts: number): void {
  const closed = contacts | lastContacts | earlierContacts
  pressed = closed & ~held
  steadyContacts = contacts === lastContacts && contacts === closed && closed === held ? contacts : -1
  earlierContacts = lastContacts
  lastContacts = contacts
  if (closed === held) return
  held = closed
  // On a diagonal the newest direction wins, and the other takes over when it is let go.
  if (pressed & STICK_SWITCHES) stick = firstDirection(pressed)
  else if (!(held & (1 << stick))) stick = firstDirection(held)
}

/** The arcade's order among contacts that close together. */
function firstDirection(switches: number): number {
  if (switches & Switch.Left) return Direction.Left
  if (switches & Switch.Right) return Direction.Right
  if (switches & Switch.Up) return Direction.Up
  return switches & Switch.Down ? Direction.Down : CENTRED
}
