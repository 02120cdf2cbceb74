/** Detects when Pac-Man meets a ghost, and runs the pause during which an eaten ghost's points are shown. */
import { emit, GameEvent } from "./events"
import { positionAt } from "./geometry"
import { getEaten, Ghost, ghosts, haunted, Name, Place } from "./ghost"
import { moods } from "./moods"
import { pacman } from "./pacman"
import { award } from "./player"

export const NOBODY = -1
const FEAST_BEATS = 10
const NOT_STARTED = -1
const REACH = 3

/** @record */
export const feast = {
  /** Play is frozen while this is true. */
  isOn: false,
  ghost: Name.Blinky as Name,
  beatsLeft: 0,
  /** The ghosts eaten since the last energizer. Each is worth twice the one before. */
  ghostsEaten: 0,
}

/**
 * Returns the name of the ghost that Pac-Man has hit, or NOBODY. If he hits several, the last one counts. A
 * hit means sharing a tile, so two actors that swap tiles within one tick pass through each other, as in the
 * arcade. @inline
 */
export function findCollision(): number {
  let hit = NOBODY
  if (moods.frightTicks) {
    const corner = pacman.position - positionAt(REACH, 0)
    /** @unroll */
    for (const ghost of ghosts) if (isWithinReach(ghost, corner) && isSolid(ghost)) hit = ghost.name
  }
  if (haunted[pacman.tile]) {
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
export function resetFeast(): void {
  feast.isOn = false
  feast.ghost = feast.beatsLeft = feast.ghostsEaten = 0
}

export function startFeast(name: Name): void {
  feast.isOn = true
  feast.ghost = name
  feast.beatsLeft = NOT_STARTED
  award(200 << feast.ghostsEaten++)
  emit(GameEvent.AteGhost | GameEvent.GhostChanged)
}

/** Called on each tick of the pause. When the time is up, the ghost turns into eyes. @inline */
export function continueFeast(): void {
  if (feast.beatsLeft === NOT_STARTED) feast.beatsLeft = FEAST_BEATS
  else if (feast.beatsLeft === 0) {
    feast.isOn = false
    getEaten(ghosts[feast.ghost])
  }
}

/** Called on each tenth of a second. @inline */
export function ageFeast(): void {
  if (feast.beatsLeft > 0) feast.beatsLeft--
}
