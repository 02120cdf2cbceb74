/** How ghosts and eyes move through the maze. Where they choose to go is the brains' business. */
import { planTurn } from "./brains/index"
import {
  CENTRE,
  PIXEL_STEP,
  POSITION_MASK,
  TILE_CORNER_BITS,
  TILE_MASK,
  TILE_STEP,
  WITHIN_TILE_BITS,
} from "./geometry"
import { enterTile, Ghost, ghosts, Place, reachDoor } from "./ghost"
import { moveInwards } from "./house"
import { frightTicks, reviewFright } from "./moods"
import { maze } from "./setup"

/** Ghosts that passed a tile's centre in this frame, in that order. */
const planners = [ghosts[0], ghosts[1], ghosts[2], ghosts[3]]
export let plannerCount = 0

export function forgetPlanners(): void {
  plannerCount = 0
}

export function stepGhost(ghost: Ghost): void {
  let position = ghost.position
  if ((position & WITHIN_TILE_BITS) === CENTRE) {
    let heading = ghost.plan
    if (ghost.mustReverse) {
      ghost.mustReverse = false
      heading = ghost.heading ^ 2
    }
    ghost.heading = heading
    ghost.nextTile = (ghost.tile + TILE_STEP[heading]) & TILE_MASK
    planners[plannerCount++] = ghost
  }
  position = (position + PIXEL_STEP[ghost.heading]) & POSITION_MASK
  ghost.position = position
  if ((position & TILE_CORNER_BITS) !== ghost.tileCorner) enterTile(ghost)
}

/** Eyes step on every tick, tunnel or not. */
export function moveEyes(): void {
  for (let name = 0; name < 4; name++) {
    const ghost = ghosts[name]
    const place = ghost.place
    if (place === Place.Eyes) {
      stepGhost(ghost)
      if (ghost.position === maze.doorstep) reachDoor(ghost)
    } else if (place === Place.Entering) {
      moveInwards(ghost)
      if (frightTicks && ghost.place !== Place.Entering) reviewFright()
    }
  }
}

export function makePlans(): void {
  for (let index = 0; index < plannerCount; index++) {
    const ghost = planners[index]
    ghost.plan = planTurn(ghost)
  }
  plannerCount = 0
}
