/**
 * Reads an analogue stick as four switches. Only the axis that is pushed further counts, as on a 4-way arcade
 * stick.
 */

/** Readings run from 0 to 255. */
const MIDDLE = 128
const DEAD_ZONE = 56
/**
 * The axis that is already in use gets this bonus, so that a stick on a boundary does not flicker between
 * directions.
 */
const HYSTERESIS = 20
/**
 * If the stick is further out than this during calibration, someone is holding it, so the reading is ignored.
 */
const MAX_CENTRE_OFFSET = 36

const UP = 1
const LEFT = 2
const DOWN = 4
const RIGHT = 8

let centreX = MIDDLE
let centreY = MIDDLE
let contact = 0

function centreFrom(reading: number): number {
  return Math.abs(reading - MIDDLE) > MAX_CENTRE_OFFSET ? MIDDLE : reading
}

export function calibrateStick(x: number, y: number): void {
  centreX = centreFrom(x)
  centreY = centreFrom(y)
  contact = 0
}

/** Returns the Switch bit for a reading, or 0 in the dead zone. X grows to the right, and y downwards. @inline */
export function stickContact(x: number, y: number): number {
  let across = x > centreX ? x - centreX : centreX - x
  let down = y > centreY ? y - centreY : centreY - y
  if (contact & (LEFT | RIGHT)) across += HYSTERESIS
  else if (contact) down += HYSTERESIS
  if (across < DEAD_ZONE && down < DEAD_ZONE) contact = 0
  else if (across > down) contact = x > centreX ? RIGHT : LEFT
  else contact = y > centreY ? DOWN : UP
  return contact
}
