/**
 * The RP2040 runtime sleeps between passes of its main loop, and if a transfer ends just before it does,
 * it sleeps on until its 10 ms timer: a late frame, a few times a minute. It never sleeps while its serial
 * log is being sent. So the build gives the log a spare pin at 119 baud, and this keeps it a little behind.
 */
import { HAS_SLOW_LOG } from "../generated/board"

/** With its prefix and line end it is 13 bytes, and the log drains 12 a second. */
const LINE = "dotcade on"
const MILLISECONDS_PER_LINE = 1000

export let nextLineAt = HAS_SLOW_LOG ? 0 : Infinity

export function feedLog(now: number): void {
  nextLineAt = Math.max(nextLineAt, now - MILLISECONDS_PER_LINE) + MILLISECONDS_PER_LINE
  console.log(LINE)
}
