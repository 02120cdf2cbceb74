import { Temper } from "../engine/setup"
import { TEMPER_TABLE } from "../generated/tempers"
import { blankTemper } from "./shapes"
import { namesIn, readEntry } from "./table"

export const TEMPER_NAMES = namesIn(TEMPER_TABLE)

const temper = blankTemper()
let loadedIndex = -1

/**
 * Returns a temper from the firmware's table. The same object is refilled each time, so only one temper can
 * be in use at once.
 */
export function temperAt(index: number): Temper {
  if (index !== loadedIndex) readEntry(TEMPER_TABLE, (loadedIndex = index), temper)
  return temper
}
