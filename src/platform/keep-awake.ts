/**
 * Stops an RP2040 from oversleeping.
 *
 * Its runtime sleeps between passes of the main loop. If a transfer ends just before that, it sleeps on until
 * its 10 ms timer, which makes a frame late a few times a minute. But it never sleeps while it is sending its
 * serial log. So the build sends the log to a spare pin at 119 baud, and this module writes to it slightly
 * faster than it drains.
 */
import { HAS_SLOW_LOG } from "../generated/board"

/** With its prefix and line ending this is 13 bytes, and the log sends 12 bytes a second. */
const LINE = "dotcade on"
const MILLISECONDS_PER_LINE = 1000

export let nextLineAt = HAS_SLOW_LOG ? 0 : Infinity

export function feedLog(now: number): void {
  nextLineAt = Math.max(nextLineAt, now - MILLISECONDS_PER_LINE) + MILLISECONDS_PER_LINE
  console.log(LINE)
}
