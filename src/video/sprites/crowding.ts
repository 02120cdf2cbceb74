/** Finds the sprites that are crowded, meaning too close to something else to be sent pre-rendered. */
import { Actor } from "../../engine/geometry"
import { blinky, clyde, ghosts, inky, Name, pinky } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { OUTLINES } from "../../generated/art"
import { isWithinReach, mayReach, NEAR_CORNER, NEAR_MASK, POSES } from "./geometry"
import { ALL_SPRITES, hiddenSprites, PACMAN, shown, SPRITES, spriteSets } from "./sprites"

/**
 * Copies of the ghosts' positions. The build turns them into variables, which are three times as fast to read
 * as a ghost's field.
 * @record
 */
const blinkyNow = { position: 0 }
/** @record */
const pinkyNow = { position: 0 }
/** @record */
const inkyNow = { position: 0 }
/** @record */
const clydeNow = { position: 0 }

/** The actor that each sprite follows. */
export const ACTORS: Actor[] = [blinky, pinky, inky, clyde, pacman]
/** Each sprite's position in this frame. */
export const NOW = [blinkyNow, pinkyNow, inkyNow, clydeNow, pacman]
/**
 * The ghosts in the house are listed from left to right. isWithinReach() is lopsided by one pixel, so in this
 * order they do not count as near when they wait 16 pixels apart.
 */
const COMPARISON_ORDER = [Name.Inky, Name.Pinky, Name.Clyde, Name.Blinky, PACMAN]

export const NO_OBSTACLE = 0
export const EVERYWHERE = -1
/** Whether any item stands in the corridors. */
export let hasObstacle = false
/** The square around the fruit, as in isWithinReach(), and the position of an eaten ghost's points. @record */
const obstacles = { corner: 0, mask: 0, points: NO_OBSTACLE }
/** The set of sprites that were crowded in the latest frame. */
export let crowded = ALL_SPRITES

/** The set of sprites that need no drawing in this frame, because they are hidden or are exactly behind another. */
export let unseenSprites = 0

/** Each is a position or NO_OBSTACLE, and the first may also be EVERYWHERE. */
export function setObstacles(fruit: number, points: number): void {
  hasObstacle = (fruit | points) !== NO_OBSTACLE
  obstacles.corner = fruit + NEAR_CORNER
  obstacles.mask = fruit === EVERYWHERE ? 0 : NEAR_MASK
  obstacles.points = points
}

/** The points are wider than a sprite, so they reach further. @inline */
export function isObstacleNear(position: number): boolean {
  return (
    !((obstacles.corner - position) & obstacles.mask) ||
    (obstacles.points !== NO_OBSTACLE && mayReach(obstacles.points, position))
  )
}

/**
 * Marks every sprite as crowded. Sprites that follow a script are never checked, so they must always be
 * composed.
 */
export function crowdAllSprites(): void {
  crowded = ALL_SPRITES
}

/** Sprites that cover the same pixels have the same number. @inline */
function outlineOf(sprite: number): number {
  return OUTLINES[spriteSets[sprite] / POSES]
}

/**
 * Handles two ghosts at the same position, where the one behind may need no drawing. Ghosts that search often
 * travel together like this for many seconds.
 */
function markStackedGhosts(front: Name, back: Name): void {
  const hasSameOutline = outlineOf(front) === outlineOf(back)
  const staysBehind = shown[front] === shown[back] && ghosts[front].heading === ghosts[back].heading
  crowded |= 1 << back
  if (hasSameOutline && staysBehind) unseenSprites |= 1 << back
  else crowded |= 1 << front
}

/** @inline */
export function findCrowdedSprites(): void {
  /** @unroll */
  for (let sprite = 0; sprite < PACMAN; sprite++) NOW[sprite].position = ACTORS[sprite].position
  unseenSprites = crowded = hiddenSprites
  /** @unroll */
  for (let later = 1; later < SPRITES; later++) {
    const corner = NOW[COMPARISON_ORDER[later]].position + NEAR_CORNER
    /** @unroll */
    for (let earlier = 0; earlier < later; earlier++) {
      const one = COMPARISON_ORDER[later]
      const other = COMPARISON_ORDER[earlier]
      if (!isWithinReach(corner, NOW[other].position)) continue
      if (one !== PACMAN && NOW[one].position === NOW[other].position)
        markStackedGhosts(one < other ? one : other, one < other ? other : one)
      else crowded |= (1 << one) | (1 << other)
    }
  }
  if (!hasObstacle) return
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++)
    if (isObstacleNear(NOW[sprite].position)) crowded |= 1 << sprite
}
