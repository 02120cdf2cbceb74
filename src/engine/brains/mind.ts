import { Ghost, Mood } from "../ghost"
import { Brain } from "./brain"
import { CORNERS } from "./targets"

/** By ghost, for this game. */
export const brainOf: Brain[] = []

/** Where a ghost that is neither blue nor eyes wants to go. Elroy chases even in scatter. */
export function targetOf(ghost: Ghost): number {
  if (ghost.mood === Mood.Scatter && !ghost.elroy) return CORNERS[ghost.name]
  return brainOf[ghost.name].aim(ghost)
}
