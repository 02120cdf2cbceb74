import { Ghost, Mood } from "../ghost"
import { Brain } from "./brain"
import { CORNERS } from "./targets"

/** By ghost, for this game. */
export const brainOf: Brain[] = []

/** @inline For a ghost that is not blue. Elroy chases even in scatter. */
export function isChasing(ghost: Ghost): boolean {
  return ghost.mood !== Mood.Scatter || ghost.elroy > 0
}

/** Where a ghost that is neither blue nor eyes wants to go. */
export function targetOf(ghost: Ghost): number {
  if (!isChasing(ghost)) return CORNERS[ghost.name]
  return brainOf[ghost.name].aim(ghost)
}
