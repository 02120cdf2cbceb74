/** Which sprites are too close to something else to be sent ready-made. */
import { Actor, only, positionAt } from "../../engine/geometry"
import { blinky, clyde, inky, Name, pinky } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { PACMAN, SPRITES } from "./sprites"

/** By sprite. */
export const ACTORS: Actor[] = [blinky, pinky, inky, clyde, pacman]
/** The house's three come from left to right, so that in their seats, 16 pixels apart, they are not near. */
const IN_SEAT_ORDER = [Name.Inky, Name.Pinky, Name.Clyde, Name.Blinky, PACMAN]
const ALL_SPRITES = only(SPRITES) - 1

export const NO_OBSTACLE = 0
export const EVERYWHERE = -1
/** Where a item stands in the lanes: a position, or one of the above. */
export let obstacle = NO_OBSTACLE

export function setObstacle(where: number): void {
  obstacle = where
}

/** @inline Whether, on both axes, `b` is from 15 pixels before `a` to 16 after it. */
export function isNear(a: number, b: number): boolean {
  return !((a + positionAt(16, 16) - b) & positionAt(0xe0, 0xe0))
}

/** @inline */
export function crowdedSprites(): number {
  let crowded = 0
  /** @unroll */
  for (let later = 1; later < SPRITES; later++) {
    const position = ACTORS[IN_SEAT_ORDER[later]].position
    /** @unroll */
    for (let earlier = 0; earlier < later; earlier++) {
      const pair = only(IN_SEAT_ORDER[later]) | only(IN_SEAT_ORDER[earlier])
      if (isNear(position, ACTORS[IN_SEAT_ORDER[earlier]].position)) crowded |= pair
    }
  }
  if (obstacle) {
    const blocked = spritesNearObstacle()
    crowded |= blocked
  }
  return crowded
}

/** @inline */
function spritesNearObstacle(): number {
  if (obstacle === EVERYWHERE) return ALL_SPRITES
  let near = 0
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++)
    if (isNear(obstacle, ACTORS[sprite].position)) near |= 1 << sprite
  return near
}
