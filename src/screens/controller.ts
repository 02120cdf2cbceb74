/** Handles a Wii controller being unplugged and plugged in again. */
import { SQUARE } from "../generated/board"
import { framesMissing, HANDSHAKE_FRAMES } from "../platform/wii"
import { showAlarm } from "../video/margin/notes"
import { screen } from "./cabinet"
import { paused, play, setPaused } from "./play/play"

let wasMissing = false

/** Call this once a frame. While the controller is unplugged, the game is paused and a message is shown. */
export function checkController(): void {
  const isMissing = framesMissing === HANDSHAKE_FRAMES
  if (isMissing && screen === play && !paused) setPaused(true)
  if (isMissing !== wasMissing) showAlarm(!isMissing ? "" : SQUARE ? "NO PAD" : "PLUG IN THE CONTROLLER")
  wasMissing = isMissing
}
