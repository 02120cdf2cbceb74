import { soundEvents } from "../audio/cues"
import { pendingEvents, takeEvents } from "../engine/events"
import { Phase, phase } from "../engine/game"
import { blinkEnergizers } from "../video/energizers"
import { animatePause, showEvents } from "../video/game-view"

/** After each step of the engine: lets the picture, and the sound if it is wanted, follow. */
export function presentFrame(withSound: boolean): void {
  if (pendingEvents) {
    const events = takeEvents()
    showEvents(events)
    if (withSound) soundEvents(events)
  }
  if (phase === Phase.Playing) blinkEnergizers()
  else animatePause()
}
