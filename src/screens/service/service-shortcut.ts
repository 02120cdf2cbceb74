/**
 * The shortcut that opens the service menu from an attract screen: holding both buttons, or holding START on
 * a board with no COIN. Pressing START begins a game at once, and pressing COIN adds credit, so those effects
 * are undone when the shortcut completes.
 */
import { HAS_COIN } from "../../generated/board"
import { BOTH_BUTTONS, held, pressed, Switch } from "../../input/switches"
import { halfCredits, restoreCredits } from "../credits"
import { SECONDS } from "../screen"

const BUTTONS = HAS_COIN ? BOTH_BUTTONS : Switch.Start
const HOLD_FRAMES = HAS_COIN ? 45 : 3 * SECONDS
/** A button that stays down for longer than this is taken to be stuck. */
const MAX_FRAMES = HOLD_FRAMES + 2 * SECONDS

export let shortcutIsPending = false
let age = 0
let framesHeld = 0
let creditsBefore = 0

/** Call this before a press on an attract screen has had any effect. */
export function beginShortcut(): void {
  if (shortcutIsPending || !(pressed & BOTH_BUTTONS)) return
  shortcutIsPending = true
  age = framesHeld = 0
  creditsBefore = halfCredits
}

/** Returns whether the buttons have now been held for long enough. */
export function updateShortcut(): boolean {
  const allAreHeld = (held & BUTTONS) === BUTTONS
  // Releasing either button cancels the shortcut, and its press then counts as an ordinary one.
  shortcutIsPending = (allAreHeld || (held & BUTTONS && !framesHeld)) && ++age < MAX_FRAMES
  if (!allAreHeld || ++framesHeld < HOLD_FRAMES) return false
  shortcutIsPending = false
  restoreCredits(creditsBefore)
  return true
}
