/**
 * Ghosts that hunt as one: each takes the turn that leaves Pac-Man the least ground. That is too much work for
 * one frame, so a ghost plans greedily, and thinks better of it in the frames that it takes to reach the junction.
 */
import { Direction, has, only } from "../geometry"
import { Ghost, ghosts, isHunting, Name } from "../ghost"
import { beginSurvey, bestTurn, continueSurvey, placeHunters } from "./ground"
import { isChasing } from "./mind"
import { greedyTurn } from "./turns"

/** Saved games depend on these. A ghost that another is waiting for stops sooner. */
const CORRIDORS_PER_SLICE = 3
const SLICES_IF_AWAITED = 3

/** @record */
export const pack = {
  /** The set of ghosts with a turn to think over. Each one's `target` is the junction. */
  undecided: 0,
  thinker: Name.Blinky as Name,
  slices: 0,
  /** For the coach: the plans changed so far. */
  revisions: 0,
}

export function packTurn(ghost: Ghost, exits: number, target: number): Direction {
  if (isChasing(ghost)) {
    pack.undecided |= 1 << ghost.name
    ghost.target = ghost.nextTile
    if (ghost.name === pack.thinker) pack.slices = 0
  }
  return greedyTurn(ghost, exits, target)
}

function isTooLate(ghost: Ghost): boolean {
  return ghost.nextTile !== ghost.target || !isHunting(ghost)
}

/** Once a frame, while any ghost is undecided. */
export function ponder(): void {
  while (!has(pack.undecided, pack.thinker) || isTooLate(ghosts[pack.thinker])) {
    pack.undecided &= ~(1 << pack.thinker)
    pack.slices = 0
    if (!pack.undecided) return
    pack.thinker = (pack.thinker + 1) & Name.Clyde
  }
  const ghost = ghosts[pack.thinker]
  const slice = pack.slices++
  let goesOn = true
  if (slice === 0) placeHunters(ghost)
  else if (slice === 1) beginSurvey()
  else goesOn = continueSurvey(CORRIDORS_PER_SLICE)
  if (!goesOn || (slice >= SLICES_IF_AWAITED && pack.undecided !== only(ghost.name)))
    pack.undecided ^= 1 << ghost.name

  const turn = bestTurn()
  if (turn !== ghost.plan) pack.revisions++
  ghost.plan = turn
}
