/**
 * Tones, saves and the backlight each go from a fiber of their own, so that none can hold up a frame. They start
 * only once the picture is sent: an ESP32 restarts if a fiber's allocation collects garbage as an image transfer ends.
 */
import { send } from "./bus"
import { simulated } from "./link"

/** An ESP32 sends up to four bytes without letting any other fiber run. */
const ENOUGH_TO_YIELD = hex`00 00 00 00 00 00 00 00`

let anyWaiting = false

/** @inline */
export function errandStarted(): void {
  anyWaiting = true
}

/** @inline With the panel deselected. */
export async function runErrands(): Promise<void> {
  if (!anyWaiting) return
  anyWaiting = false
  if (!simulated) await send(ENOUGH_TO_YIELD)
}
