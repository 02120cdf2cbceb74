/**
 * The `pack` brain: each ghost takes the turn that leaves Pac-Man the least territory. That is too much work
 * for one frame. So a ghost first plans a greedy turn, and then improves on it during the frames that it
 * takes to reach the junction.
 */
import { Direction, has, setOf } from "../geometry"
import { Ghost, ghosts, isHunting, Name } from "../ghost"
import { beginSurvey, bestTurn, continueSurvey, placeHunters } from "./territory"
import { isChasing } from "./current-target"
import { greedyTurn } from "./turns"

/**
 * A slice is one frame's share of the work. A ghost gets fewer slices if another is waiting. Saved games
 * depend on these numbers.
 */
const CORRIDORS_PER_SLICE = 3
const SLICES_IF_AWAITED = 3

/** @record */
export const pack = {
  /** The set of ghosts that have a turn to improve. Each one's `target` holds the junction's tile. */
  undecided: 0,
  /** The ghost that is being worked on, and the slices that it has had. */
  ghost: Name.Blinky as Name,
  slices: 0,
  /** Counts the plans that have been changed, so that the coach knows when to redraw its arrows. */
  revisions: 0,
}

export function packTurn(ghost: Ghost, exits: number, target: number): Direction {
  if (isChasing(ghost)) {
    pack.undecided |= 1 << ghost.name
    ghost.target = ghost.nextTile
    if (ghost.name === pack.ghost) pack.slices = 0
  }
  return greedyTurn(ghost, exits, target)
}

function isTooLate(ghost: Ghost): boolean {
  return ghost.nextTile !== ghost.target || !isHunting(ghost)
}

/** Does one slice of work. It is called once a frame while any ghost is undecided. */
export function stepPack(): void {
  while (!has(pack.undecided, pack.ghost) || isTooLate(ghosts[pack.ghost])) {
    pack.undecided &= ~(1 << pack.ghost)
    pack.slices = 0
    if (!pack.undecided) return
    pack.ghost = (pack.ghost + 1) & Name.Clyde
  }
  const ghost = ghosts[pack.ghost]
  const slice = pack.slices++
  let hasMore = true
  if (slice === 0) placeHunters(ghost)
  else if (slice === 1) beginSurvey()
  else hasMore = continueSurvey(CORRIDORS_PER_SLICE)
  if (!hasMore || (slice >= SLICES_IF_AWAITED && pack.undecided !== setOf(ghost.name)))
    pack.undecided ^= 1 << ghost.name

  const turn = bestTurn()
  if (turn !== ghost.plan) pack.revisions++
  ghost.plan = turn
}
