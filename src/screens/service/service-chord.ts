/**
 * Holding both buttons on an attract screen opens the service menu, or on a board with no COIN, holding START.
 * START begins a game at once and COIN gives a credit, so whatever the chord's own presses did is undone.
 */
import { HAS_COIN } from "../../generated/board"
import { BOTH_BUTTONS, held, pressed, Switch } from "../../input/switches"
import { halfCredits, restoreCredits } from "../credits"
import { SECONDS } from "../screen"

const CHORD = HAS_COIN ? BOTH_BUTTONS : Switch.Start
const CHORD_FRAMES = HAS_COIN ? 45 : 3 * SECONDS
/** A button that stays down for longer than this is stuck. */
const LONGEST_CHORD = CHORD_FRAMES + 2 * SECONDS

export let chordIsOpen = false
let age = 0
let framesHeld = 0
let creditsBefore = 0

/** Call it before a press on an attract screen has any effect. */
export function beginChord(): void {
  if (chordIsOpen || !(pressed & BOTH_BUTTONS)) return
  chordIsOpen = true
  age = framesHeld = 0
  creditsBefore = halfCredits
}

/** Returns whether it is complete. */
export function followChord(): boolean {
  const isWhole = (held & CHORD) === CHORD
  // Letting go of either button makes its press a real one.
  chordIsOpen = (isWhole || (held & CHORD && !framesHeld)) && ++age < LONGEST_CHORD
  if (!isWhole || ++framesHeld < CHORD_FRAMES) return false
  chordIsOpen = false
  restoreCredits(creditsBefore)
  return true
}
