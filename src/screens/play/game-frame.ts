import { soundEvents } from "../../audio/cues"
import { pendingEvents, takeEvents } from "../../engine/events"
import { game, Phase } from "../../engine/game"
import { blinkEnergizers } from "../../video/maze/energizers"
import { animatePause, showEvents } from "../../video/game-view"

/** Updates the picture, and the sound if it is wanted. Call it after each step of the engine. */
export function presentStep(withSound: boolean): void {
  if (pendingEvents) {
    const events = takeEvents()
    showEvents(events)
    if (withSound) soundEvents(events)
  }
  if (game.phase === Phase.Playing) blinkEnergizers()
  else animatePause()
}
