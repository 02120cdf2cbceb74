/** How ghosts and eyes move through the maze. The brains decide where they turn. */
import { planTurn } from "./brains/index"
import { isAtCentre, opposite, pixelAhead, tileAhead, tileCornerOf } from "./geometry"
import { blinky, enterTile, Ghost, ghosts, Place, reachDoor } from "./ghost"
import { house, moveInwards } from "./house"
import { modeTimers, reviewFright } from "./modes"
import { dueBit, ghostClock } from "./pace"
import { steeredTurn, steering } from "./versus"

/**
 * The ghosts that passed a tile's centre in this frame, in that order. Each must plan its next turn when the
 * frame ends.
 */
const planners = ghosts.slice()
let plannerCount = 0

export function forgetPlanners(): void {
  plannerCount = 0
}

/** These two let a host look ahead in the middle of a frame, and then finish that frame. */
export function currentPlanners(): Ghost[] {
  return planners.slice(0, plannerCount)
}

export function setPlanners(waiting: Ghost[]): void {
  plannerCount = 0
  for (const ghost of waiting) planners[plannerCount++] = ghost
}

/** Moves each ghost that is due a step on this tick. @inline */
export function moveGhosts(): void {
  const due = dueBit()
  ghostClock.ticks++
  /** @unroll */
  for (const ghost of ghosts) if (ghost.steps & due) stepGhost(ghost)
}

/** @inline */
function stepGhost(ghost: Ghost): void {
  let position = ghost.position
  if (isAtCentre(position)) passCentre(ghost)
  position = pixelAhead(position, ghost.heading)
  ghost.position = position
  if (tileCornerOf(position) !== ghost.tileCorner) enterTile(ghost)
}

function passCentre(ghost: Ghost): void {
  let heading = ghost.plan
  if (steering.isUsed && ghost === blinky) heading = steeredTurn()
  if (ghost.mustReverse) {
    ghost.mustReverse = false
    heading = opposite(ghost.heading)
  }
  ghost.heading = heading
  ghost.nextTile = tileAhead(ghost.tile, heading)
  planners[plannerCount++] = ghost
}

/** Eyes move on every tick, even in a tunnel. @inline */
export function moveEyes(): void {
  /** @unroll */
  for (const ghost of ghosts) if (ghost.place >= Place.Eyes) stepEyes(ghost)
}

function stepEyes(ghost: Ghost): void {
  if (ghost.place === Place.Eyes) {
    stepGhost(ghost)
    if (ghost.position === house.doorstep) reachDoor(ghost)
  } else {
    moveInwards(ghost)
    if (modeTimers.frightTicks && ghost.place !== Place.Entering) reviewFright()
  }
}

/** @inline */
export function makePlans(): void {
  if (!plannerCount) return
  for (let index = 0; index < plannerCount; index++) {
    const ghost = planners[index]
    ghost.plan = planTurn(ghost)
  }
  plannerCount = 0
}
