/** Draws a searching ghost's route, as one bar for each straight leg. */
import { exitsOnward, MANY, ONLY_EXIT } from "../../engine/brains/index"
import { routes } from "../../engine/brains/routes"
import {
  columnOf,
  Direction,
  leftOf,
  MAZE_COLUMNS,
  TILE_SIZE,
  TILE_STEP,
  topOf,
  HIDDEN_COLUMNS,
} from "../../engine/geometry"
import { Ghost } from "../../engine/ghost"
import { anchorOf } from "../../engine/setup"
import { Colour, GHOST_COLOURS } from "../../generated/art"
import { goalOf } from "./goals"

export const MAX_LEGS = 4
/** Each ghost has its own track within a corridor, so that routes which share a corridor can all be seen. */
const TRACK_WIDTH = 2
const STOP = -1

type AddBar = (left: number, top: number, width: number, height: number, colour: Colour) => void

function isOnScreen(tile: number): boolean {
  return columnOf(tile) >= HIDDEN_COLUMNS && columnOf(tile) < HIDDEN_COLUMNS + MAZE_COLUMNS
}

/** Follows the route until it reaches the ghost's goal, its own end, or the edge of the screen. */
export function walkRoute(ghost: Ghost, addBar: AddBar): void {
  const goal = goalOf(ghost.name, ghost)
  const track = TRACK_WIDTH * ghost.name
  let tile = ghost.nextTile
  let turn: number = isOnScreen(tile) && tile !== goal ? ghost.plan : STOP
  for (let leg = 0; leg < MAX_LEGS && turn !== STOP; leg++) {
    const start = tile
    const heading = turn
    while (turn === heading) {
      turn = STOP
      if (!isOnScreen(tile + TILE_STEP[heading])) break
      tile += TILE_STEP[heading]
      if (tile !== goal) turn = ONLY_EXIT[exitsOnward(tile, heading)]
      if (turn === MANY) turn = routes[ghost.name][anchorOf(tile)] - 1
    }
    const first = Math.min(start, tile)
    const last = Math.max(start, tile)
    let left = leftOf(first) + track
    let top = topOf(first) + track
    let right = leftOf(last) + track + TRACK_WIDTH
    let bottom = topOf(last) + track + TRACK_WIDTH
    // The first leg starts at the edge of its tile that is nearest the ghost.
    if (!leg && heading === Direction.Up) bottom = topOf(start) + TILE_SIZE
    else if (!leg && heading === Direction.Left) right = leftOf(start) + TILE_SIZE
    else if (!leg && heading === Direction.Down) top -= track
    else if (!leg) left -= track
    addBar(left, top, right - left, bottom - top, GHOST_COLOURS[ghost.name])
  }
}
