/** What the coach reads from the engine about one ghost. It never changes the game. */
import { Search } from "../../engine/brains/brain"
import { reachableTile } from "../../engine/brains/corridors"
import { homeTarget } from "../../engine/brains/index"
import { brainOf, targetOf } from "../../engine/brains/mind"
import { has, tileNear } from "../../engine/geometry"
import { Ghost, isHunting, Name, Place } from "../../engine/ghost"
import { hiddenSprites } from "../sprites/sprites"
import { NO_TILE } from "./marks"

/** @inline */
export function isVisible(name: Name): boolean {
  return !has(hiddenSprites, name)
}

/** @inline */
export function isSearching(name: Name): boolean {
  return brainOf[name].search !== Search.None
}

const NO_TARGET = 0x7fffffff

/** By ghost: the last target that was looked up, and its tile. Most stay the same for a while. */
const targets = [0, 0, 0, 0]
const goals = [0, 0, 0, 0]

/** For a new maze, or new brains. */
export function forgetGoals(): void {
  for (let name = Name.Blinky; name <= Name.Clyde; name++) targets[name] = NO_TARGET
}

/** @inline The tile on which its target is shown, or NO_TILE if it has none. */
export function goalOf(name: Name, ghost: Ghost): number {
  if (!isHunting(ghost)) return ghost.place === Place.Eyes ? tileNear(homeTarget()) : NO_TILE
  const target = targetOf(ghost)
  if (target !== targets[name]) {
    targets[name] = target
    goals[name] = isSearching(name) ? reachableTile(target) : tileNear(target)
  }
  return goals[name]
}
