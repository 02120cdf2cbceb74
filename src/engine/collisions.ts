/** Detects when Pac-Man meets a ghost, and runs the pause during which an eaten ghost's points are shown. */
import { emit, GameEvent } from "./events"
import { positionAt } from "./geometry"
import { getEaten, Ghost, ghosts, ghostsOnTile, Name, Place } from "./ghost"
import { modeTimers } from "./modes"
import { pacman } from "./pacman"
import { award } from "./player"

export const NOBODY = -1
const PAUSE_TENTHS = 10
const NOT_STARTED = -1
const REACH = 3

/** @record */
export const ghostEatenPause = {
  /** Play is frozen while this is true. */
  isOn: false,
  ghost: Name.Blinky as Name,
  tenthsLeft: 0,
  /** The ghosts eaten since the last energizer. Each is worth twice the one before. */
  ghostsEaten: 0,
}

/**
 * Returns the name of the ghost that Pac-Man has hit, or NOBODY. If he hits several, the last one counts. A
 * hit means sharing a tile, so two actors that swap tiles within one tick pass through each other, as in the
 * arcade.
 * @inline
 */
export function findCollision(): number {
  let hit = NOBODY
  if (modeTimers.frightTicks) {
    const corner = pacman.position - positionAt(REACH, 0)
    /** @unroll */
    for (const ghost of ghosts) if (isWithinReach(ghost, corner) && isSolid(ghost)) hit = ghost.name
  }
  if (ghostsOnTile[pacman.tile]) {
    for (const ghost of ghosts) if (ghost.tile === pacman.tile && isSolid(ghost)) hit = ghost.name
  }
  return hit
}

/**
 * During fright, a ghost that is up to three pixels left of Pac-Man and below him also counts as a hit.
 * @inline
 */
function isWithinReach(ghost: Ghost, corner: number): boolean {
  return !((ghost.position - corner) & ~positionAt(REACH, REACH))
}

/** @inline */
function isSolid(ghost: Ghost): boolean {
  return ghost.place < Place.Eyes
}

/** @inline */
export function resetGhostEatenPause(): void {
  ghostEatenPause.isOn = false
  ghostEatenPause.ghost = ghostEatenPause.tenthsLeft = ghostEatenPause.ghostsEaten = 0
}

export function eatGhost(name: Name): void {
  ghostEatenPause.isOn = true
  ghostEatenPause.ghost = name
  ghostEatenPause.tenthsLeft = NOT_STARTED
  award(200 << ghostEatenPause.ghostsEaten++)
  emit(GameEvent.AteGhost | GameEvent.GhostChanged)
}

/** Called on each tick of the pause. When the time is up, the ghost turns into eyes. @inline */
export function continueGhostEatenPause(): void {
  if (ghostEatenPause.tenthsLeft === NOT_STARTED) ghostEatenPause.tenthsLeft = PAUSE_TENTHS
  else if (ghostEatenPause.tenthsLeft === 0) {
    ghostEatenPause.isOn = false
    getEaten(ghosts[ghostEatenPause.ghost])
  }
}

/** Called on each tenth of a second. @inline */
export function countGhostEatenPauseDown(): void {
  if (ghostEatenPause.tenthsLeft > 0) ghostEatenPause.tenthsLeft--
}
