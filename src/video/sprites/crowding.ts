/** Which sprites are too close to something else to be sent ready-made. */
import { Actor } from "../../engine/geometry"
import { blinky, clyde, ghosts, inky, Name, pinky } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { isNear, isWithinReach, NEAR_CORNER, SpriteSet } from "./geometry"
import { ALL_SPRITES, hiddenSprites, PACMAN, shown, SPRITES, spriteSets } from "./sprites"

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
/** By sprite: where it is on this frame. The ghosts' are copies, which the build keeps in variables that are quicker to read. */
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

/** The set of sprites that need no drawing in this frame, because they are hidden or are exactly behind another. */
export let unseenSprites = 0

export function setObstacle(where: number): void {
  obstacle = where
}

export function setGhostsInDoor(set: number): void {
  ghostsInDoor = set
}

/** Sprites that do not follow the actors are never checked. */
export function crowdAllSprites(): void {
  crowded = ALL_SPRITES
}

/** For two ghosts in one place. Ghosts that search often end up on one route, in step, for many seconds. */
function compareGhosts(front: Name, back: Name): void {
  const frontSet = spriteSets[front]
  const backSet = spriteSets[back]
  const hasSameOutline = frontSet === backSet || (frontSet | backSet) < SpriteSet.Pacman
  const staysBehind = shown[front] === shown[back] && ghosts[front].heading === ghosts[back].heading
  crowded |= 1 << back
  if (hasSameOutline && staysBehind) unseenSprites |= 1 << back
  else crowded |= 1 << front
}

/** @inline */
export function findCrowdedSprites(): void {
  /** @unroll */
  for (let sprite = 0; sprite < PACMAN; sprite++) NOW[sprite].position = ACTORS[sprite].position
  unseenSprites = hiddenSprites
  crowded = hiddenSprites | ghostsInDoor
  /** @unroll */
  for (let later = 1; later < SPRITES; later++) {
    const corner = NOW[IN_SEAT_ORDER[later]].position + NEAR_CORNER
    /** @unroll */
    for (let earlier = 0; earlier < later; earlier++) {
      const one = IN_SEAT_ORDER[later]
      const other = IN_SEAT_ORDER[earlier]
      if (!isWithinReach(corner, NOW[other].position)) continue
      if (one !== PACMAN && NOW[one].position === NOW[other].position)
        compareGhosts(one < other ? one : other, one < other ? other : one)
      else crowded |= (1 << one) | (1 << other)
    }
  }
  if (!obstacle) return
  if (obstacle === EVERYWHERE) crowded = ALL_SPRITES
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++)
    if (isNear(obstacle, NOW[sprite].position)) crowded |= 1 << sprite
}
