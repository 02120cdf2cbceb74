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
export function isSearching(ghost: Ghost): boolean {
  return brainOf[ghost.name].search !== Search.None
}

/** @inline The tile on which its target is shown, or NO_TILE if it has none. */
export function goalOf(ghost: Ghost): number {
  if (!isHunting(ghost)) return ghost.place === Place.Eyes ? tileNear(homeTarget()) : NO_TILE
  const target = targetOf(ghost)
  return isSearching(ghost) ? reachableTile(target) : tileNear(target)
}
