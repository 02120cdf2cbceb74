/**
 * A sprite's lane is the strip that it is moving along. The lane is clear if a pre-rendered picture would paint
 * over nothing but dots. That is worked out once for each tile that the sprite enters.
 */
import { centreOf, Direction, has, PIXEL_STEP, POSITION_MASK, TILE_STEP, tileAt } from "../../engine/geometry"
import { Food } from "../../engine/maze"
import { food } from "../../engine/player"
import { FIRST_MEMBER } from "../../generated/art"
import { STRAIGHT_MOVE_BIAS, STRAIGHT_MOVES } from "../../generated/prerendered"
import { isLitEnergizerNear } from "../maze/energizers"
import { clearLanesOf, drawnMaze } from "../maze/layers"
import { isPatternArrowNear, patternArrowsShow } from "../pattern-arrows"
import { CLEAR_OF_ENERGIZERS, NOT_CLEAR, poseOf, POSES_WITH_A_DOT } from "./geometry"
import { firstPoses, forgetLane, PACMAN, shown, spriteSets } from "./sprites"

/** The set of ghosts that are leaving or entering the house. They follow a path of their own, between tiles. */
export let ghostsInDoor = 0

export function setGhostsInDoor(set: number): void {
  for (let changed = set ^ ghostsInDoor; changed; changed &= changed - 1) forgetLane(FIRST_MEMBER[changed])
  ghostsInDoor = set
}

/**
 * Checks the lane, and returns the sprite's entry in `firstPoses`. It returns NOT_CLEAR if a trail would not
 * erase the move that the sprite has just made.
 */
export function enterLane(sprite: number, position: number, heading: Direction): number {
  const tile = tileAt(position)
  let lanes = clearLanesOf(tile) >> heading
  if (has(ghostsInDoor, sprite)) lanes = drawnMaze.doorLanes >> heading
  let isClear = lanes & 1
  if (isClear && (patternArrowsShow || !has(lanes, CLEAR_OF_ENERGIZERS))) {
    // From this point, isNear() covers everything that the window can reach while the sprite is in this tile.
    const point = centreOf(tile) - PIXEL_STEP[heading]
    if (patternArrowsShow && isPatternArrowNear(point)) isClear = 0
    else if (!has(lanes, CLEAR_OF_ENERGIZERS) && isLitEnergizerNear(point)) isClear = 0
  }
  if (!isClear) return (firstPoses[sprite] = NOT_CLEAR)
  let first = spriteSets[sprite] + poseOf(heading, 0)
  if (food[tile - TILE_STEP[heading]] === Food.Dot) first += POSES_WITH_A_DOT
  firstPoses[sprite] = first
  const move = (position - shown[sprite]) & POSITION_MASK
  // Pac-Man may be standing off the middle of his lane, partway around a corner.
  if (!move && sprite === PACMAN) return NOT_CLEAR
  return has(STRAIGHT_MOVES[(move + STRAIGHT_MOVE_BIAS) & POSITION_MASK], heading) ? first : NOT_CLEAR
}
