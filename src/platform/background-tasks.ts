/**
 * Tones, saves and the backlight are each sent from a fiber of their own, so that none can hold up a frame. Those
 * fibers must run after the picture, because an ESP32 restarts if garbage is collected just as an image transfer ends.
 */
import { IS_ESP32 } from "../generated/board"
import { send, sendNothing } from "./bus"
import { simulated } from "./link"

const ONE_BYTE = hex`00`

let anyWaiting = false

/** @inline */
export function backgroundTaskStarted(): void {
  anyWaiting = true
}

/** @inline Lets the waiting fibers run. Call it with the panel deselected. */
export async function runBackgroundTasks(): Promise<void> {
  if (!anyWaiting) return
  anyWaiting = false
  if (simulated) return
  // An ESP32 finishes a short transfer before its scheduler looks for another fiber, so it needs a long one.
  if (IS_ESP32) await sendNothing()
  else await send(ONE_BYTE)
}
