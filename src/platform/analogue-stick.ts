/** A stick with two axes, as four switches. Only the axis that is pushed further counts, as with a 4-way gate. */

/** A reading runs from 0 to 255. */
const MIDDLE = 128
const DEAD_ZONE = 56
/** What the axis in use is credited with, so that a stick on an edge does not flutter. */
const HYSTERESIS = 20
/** A stick further out than this is being held, and is no guide to its centre. */
const FURTHEST_CENTRE = 36

const UP = 1
const LEFT = 2
const DOWN = 4
const RIGHT = 8

let centreX = MIDDLE
let centreY = MIDDLE
let contact = 0

function centreFrom(reading: number): number {
  return Math.abs(reading - MIDDLE) > FURTHEST_CENTRE ? MIDDLE : reading
}

export function centreStick(x: number, y: number): void {
  centreX = centreFrom(x)
  centreY = centreFrom(y)
  contact = 0
}

/** X grows to the right, and y downwards. */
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
