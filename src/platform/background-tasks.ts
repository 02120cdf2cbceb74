/**
 * Tones, saves and backlight changes each run in their own fiber, so that they cannot delay a frame. Those
 * fibers must wait until the frame is drawn, because an ESP32 restarts if it collects garbage just as an
 * image transfer ends.
 */
import { IS_ESP32 } from "../generated/board"
import { ONE_BYTE, send, sendDummyBytes } from "./bus"
import { simulated } from "./link"

let anyWaiting = false

/** @inline */
export function backgroundTaskStarted(): void {
  anyWaiting = true
}

/** Lets the waiting fibers run, by awaiting a dummy transfer. The panel must be deselected. @inline */
export async function runBackgroundTasks(): Promise<void> {
  if (!anyWaiting) return
  anyWaiting = false
  if (simulated) return
  // An ESP32 finishes a short transfer before its scheduler looks for another fiber, so it needs a long one.
  if (IS_ESP32) await sendDummyBytes()
  else await send(ONE_BYTE)
}
