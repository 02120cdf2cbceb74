import { Temper } from "../engine/setup"
import { TEMPER_TABLE } from "../generated/tempers"
import { blankTemper } from "./shapes"
import { namesIn, readEntry } from "./table"

export const TEMPER_NAMES = namesIn(TEMPER_TABLE)

const temper = blankTemper()
let temperInHand = -1

/** It is the same object each time, so only one temper is in use at once. */
export function temperAt(index: number): Temper {
  if (index !== temperInHand) readEntry(TEMPER_TABLE, (temperInHand = index), temper)
  return temper
}
