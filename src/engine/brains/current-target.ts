import { Ghost, Mode } from "../ghost"
import { Brain } from "./brain"
import { CORNERS } from "./targets"

/** The brain of each ghost in this game, indexed by the ghost's name. */
export const brainOf: Brain[] = []

/** Whether a ghost that is not blue is chasing. Blinky as Cruise Elroy chases even during scatter. @inline */
export function isChasing(ghost: Ghost): boolean {
  return ghost.mode !== Mode.Scatter || ghost.elroy > 0
}

/** Returns the target of a ghost that is neither blue nor eyes. */
export function targetOf(ghost: Ghost): number {
  if (!isChasing(ghost)) return CORNERS[ghost.name]
  return brainOf[ghost.name].aim(ghost)
}
