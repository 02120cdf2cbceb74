/** Which sprites are too close to something else to be sent ready-made. */
import { Actor, only } from "../../engine/geometry"
import { blinky, clyde, inky, Name, pinky } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { isNear, isWithinReach, NEAR_CORNER } from "./geometry"
import { ALL_SPRITES, hiddenSprites, PACMAN, SPRITES } from "./sprites"

/** @record Each actor's position in this frame. A variable is three times as quick to read as a ghost's field. */
const blinkyNow = { position: 0 }
/** @record */
const pinkyNow = { position: 0 }
/** @record */
const inkyNow = { position: 0 }
/** @record */
const clydeNow = { position: 0 }

/** By sprite. */
export const ACTORS: Actor[] = [blinky, pinky, inky, clyde, pacman]
export const NOW = [blinkyNow, pinkyNow, inkyNow, clydeNow, pacman]
/** The ghosts of the house come from left to right, so that in their seats, 16 pixels apart, they are not near. */
const IN_SEAT_ORDER = [Name.Inky, Name.Pinky, Name.Clyde, Name.Blinky, PACMAN]

export const NO_OBSTACLE = 0
export const EVERYWHERE = -1
/** Where a fruit or other item stands in the lanes: a position, or one of the two above. */
export let obstacle = NO_OBSTACLE
/** The set of ghosts that are passing through the house's door. */
let ghostsInDoor = 0
/** The set of sprites that were too close to something on the latest frame. */
export let crowded = ALL_SPRITES

export function setObstacle(where: number): void {
  obstacle = where
}

export function setGhostsInDoor(ghosts: number): void {
  ghostsInDoor = ghosts
}

/** Sprites that do not follow the actors are never checked. */
export function crowdAllSprites(): void {
  crowded = ALL_SPRITES
}

/** @inline */
export function findCrowdedSprites(): void {
  /** @unroll */
  for (let sprite = 0; sprite < PACMAN; sprite++) NOW[sprite].position = ACTORS[sprite].position
  crowded = hiddenSprites | ghostsInDoor
  /** @unroll */
  for (let later = 1; later < SPRITES; later++) {
    const corner = NOW[IN_SEAT_ORDER[later]].position + NEAR_CORNER
    /** @unroll */
    for (let earlier = 0; earlier < later; earlier++) {
      const pair = only(IN_SEAT_ORDER[later]) | only(IN_SEAT_ORDER[earlier])
      if (isWithinReach(corner, NOW[IN_SEAT_ORDER[earlier]].position)) crowded |= pair
    }
  }
  if (!obstacle) return
  if (obstacle === EVERYWHERE) crowded = ALL_SPRITES
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++)
    if (isNear(obstacle, NOW[sprite].position)) crowded |= 1 << sprite
}
