/** A controller that can be unplugged. */
import { SQUARE } from "../generated/board"
import { framesMissing, GREETING_FRAMES } from "../platform/wii"
import { showAlarm } from "../video/margin/notes"
import { screen } from "./cabinet"
import { paused, play, setPaused } from "./play/play"

let wasMissing = false

/** Once a frame. A game is paused while the controller is unplugged. */
export function followController(): void {
  const isMissing = framesMissing === GREETING_FRAMES
  if (isMissing && screen === play && !paused) setPaused(true)
  if (isMissing !== wasMissing) showAlarm(!isMissing ? "" : SQUARE ? "NO PAD" : "PLUG IN THE CONTROLLER")
  wasMissing = isMissing
}
