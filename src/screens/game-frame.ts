import { soundEvents } from "../audio/cues"
import { pendingEvents, takeEvents } from "../engine/events"
import { Phase, game } from "../engine/game"
import { blinkEnergizers } from "../video/energizers"
import { animatePause, showEvents } from "../video/game-view"

/** @inline After each step of the engine: lets the picture, and the sound if it is wanted, follow. */
export function presentFrame(withSound: boolean): void {
  if (pendingEvents) {
    const events = takeEvents()
    showEvents(events)
    if (withSound) soundEvents(events)
  }
  if (game.phase === Phase.Playing) blinkEnergizers()
  else animatePause()
}

/** The same, where a copy of it would not be worth the flash. */
export function presentPause(withSound: boolean): void {
  presentFrame(withSound)
}
