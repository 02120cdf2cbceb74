/** How Pac-Man moves: his speed, steering, cutting corners, and stalling to eat. */
import {
  CENTRE_X,
  CENTRE_Y,
  Direction,
  has,
  isAtCentre,
  isHorizontal,
  ONE_X,
  pixelAhead,
  tileAt,
  WITHIN_TILE_X,
  WITHIN_TILE_Y,
} from "./geometry"
import { EVERY_TICK, speedPattern, tierOf } from "./levels"
import { player } from "./player"
import { maze, setup, tileFlags } from "./setup"

/** @record */
export const pacman = {
  position: 0,
  heading: Direction.Left as Direction,
  tile: 0,
  /** True from eating a dot until his next step. It holds the house's idle timer at zero. */
  isEating: false,
  ticksToMiss: 0,
  /**
   * He has a different speed while the ghosts are frightened. Each pattern advances only while it is in use.
   */
  atFrightSpeed: false,
  pattern: 0,
  otherPattern: 0,
  /** This is 1 in a fast game, where he also stalls for half as long on food. Otherwise it is 0. */
  fast: 0,
}

export function resetPacman(): void {
  const tier = tierOf(player.ruleLevel)
  pacman.position = maze.start
  pacman.heading = Direction.Left
  pacman.tile = tileAt(pacman.position)
  pacman.fast = setup.choices.fast
  pacman.pattern = pacman.fast ? EVERY_TICK : speedPattern(tier.pacman)
  pacman.otherPattern = pacman.fast ? EVERY_TICK : speedPattern(tier.pacmanInFright)
  pacman.atFrightSpeed = pacman.isEating = false
  pacman.ticksToMiss = 1
}

export function setFrightSpeed(on: boolean): void {
  if (on === pacman.atFrightSpeed) return
  pacman.atFrightSpeed = on
  const other = pacman.otherPattern
  pacman.otherPattern = pacman.pattern
  pacman.pattern = other
}

/** @inline */
export function stallToEat(ticks: number): void {
  pacman.ticksToMiss = ticks >> pacman.fast
  pacman.isEating = true
}

/**
 * Whether he moves on this tick. The answer is the top bit of his pattern, which is then rotated to the
 * bottom.
 * @inline
 */
export function isDueAStep(): boolean {
  if (pacman.ticksToMiss) {
    pacman.ticksToMiss--
    return false
  }
  if (pacman.pattern >= 0) {
    pacman.pattern <<= 1
    return false
  }
  pacman.pattern = (pacman.pattern << 1) | 1
  pacman.isEating = false
  return true
}

/**
 * Turns him if the stick points to an exit, and moves him one pixel. Returns false if he is against a wall.
 * @inline
 */
export function stepPacman(stick: number): boolean {
  const exits = tileFlags[pacman.tile]
  if (has(exits, stick)) pacman.heading = stick
  if (isAtCentre(pacman.position) && !has(exits, pacman.heading)) return false
  pacman.position = pixelAhead(pacman.position, pacman.heading)
  if (isHorizontal(pacman.heading)) cutCorner(pacman.position & WITHIN_TILE_Y, CENTRE_Y, 1)
  else cutCorner(pacman.position & WITHIN_TILE_X, CENTRE_X, ONE_X)
  pacman.tile = tileAt(pacman.position)
  return true
}

/**
 * Each step also slides him one pixel towards the middle of his corridor. That is how he cuts corners.
 * @inline
 */
function cutCorner(across: number, middle: number, pixel: number): void {
  if (across !== middle) pacman.position += across < middle ? pixel : -pixel
}
