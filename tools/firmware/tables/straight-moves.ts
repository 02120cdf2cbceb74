import { ONE_X, only, PIXEL_STEP } from "../../../src/engine/geometry"
import { TRAIL } from "../../../src/video/sprites/geometry"
import { DIRECTIONS } from "../../content/maze/grid"
import { constants } from "./literals"

const STRAIGHT_MOVE_BIAS = TRAIL * ONE_X

/** By change of position: the set of headings in which it is a straight move that a trail covers, or no move at all. */
export function straightMovesSource(): string {
  const table = Buffer.alloc(2 * STRAIGHT_MOVE_BIAS + 1)
  for (const heading of DIRECTIONS) {
    for (let steps = 0; steps <= TRAIL; steps++)
      table[STRAIGHT_MOVE_BIAS + steps * PIXEL_STEP[heading]] |= only(heading)
  }
  return constants({ STRAIGHT_MOVES: table, STRAIGHT_MOVE_BIAS })
}
