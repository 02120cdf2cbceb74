/** When Pac-Man and a ghost meet, and the pause in which an eaten ghost's points show. */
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
  /** Play stands still while it is. */
  isOn: false,
  ghost: Name.Blinky as Name,
  beatsLeft: 0,
  /** On this energizer. */
  ghostsEaten: 0,
}

/** @inline Sharing a tile is a hit, so actors that swap tiles within one tick pass through each other. The last ghost counts. */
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

/** @inline In fright a ghost up to three pixels to his left and below him is a hit as well. */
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

/** @inline On each tick. */
export function continueFeast(): void {
  if (feast.beatsLeft === NOT_STARTED) feast.beatsLeft = FEAST_BEATS
  else if (feast.beatsLeft === 0) {
    feast.isOn = false
    getEaten(ghosts[feast.ghost])
  }
}

/** @inline On each beat. */
export function ageFeast(): void {
  if (feast.beatsLeft > 0) feast.beatsLeft--
}
