/** Reads from the engine where each ghost is heading. Nothing here changes the game. */
import { Search } from "../../engine/brains/brain"
import { reachableTile } from "../../engine/brains/corridors"
import { homeTarget } from "../../engine/brains/index"
import { brainOf, targetOf } from "../../engine/brains/current-target"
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

/**
 * A cache of each ghost's last target and the tile on which it is shown, since most targets stay the same for
 * a while.
 */
const targets = [0, 0, 0, 0]
const goals = [0, 0, 0, 0]

/** Clears the cache, which is needed when the maze or the brains change. */
export function forgetGoals(): void {
  for (let name = Name.Blinky; name <= Name.Clyde; name++) targets[name] = NO_TARGET
}

/** Returns the tile on which a ghost's target is shown, or NO_TILE if it has none. @inline */
export function goalOf(name: Name, ghost: Ghost): number {
  if (!isHunting(ghost)) return ghost.place === Place.Eyes ? tileNear(homeTarget()) : NO_TILE
  const target = targetOf(ghost)
  if (target !== targets[name]) {
    targets[name] = target
    goals[name] = isSearching(name) ? reachableTile(target) : tileNear(target)
  }
  return goals[name]
}
