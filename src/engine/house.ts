/**
 * The ghost house: when each ghost leaves, and how ghosts move inside it.
 *
 * A ghost leaves when its own counter has counted enough eaten dots. After a death, one global counter is
 * used instead. If Pac-Man stops eating for a few seconds, the next ghost leaves anyway.
 */
import { Direction, has, PIXEL_STEP, xOf, yOf } from "./geometry"
import {
  clearDoor,
  clyde,
  ghostCounts,
  Ghost,
  ghosts,
  inky,
  Name,
  pinky,
  Place,
  release,
  revive,
  homeOf,
} from "./ghost"
import { houseDotsOf, tierOf } from "./levels"
import { ghostClock } from "./pace"
import { pacman } from "./pacman"
import { player } from "./player"
import { maze, setup } from "./setup"

/**
 * The global counter's value at which each ghost leaves. Clyde's does not release him, but switches back to
 * the ghosts' own counters.
 */
const GLOBAL_DOTS = [0, 7, 17, 32]

/** @record */
export const house = {
  /**
   * Set by anything that might release a ghost or speed Blinky up, so that all other ticks can skip those
   * tests.
   */
  countersChanged: false,
  globalCounter: 0,
  idleFrames: 0,
  idleLimit: 0,
  /** The set of ghosts that are due to leave, but whose temper keeps them in for longer. */
  heldBack: 0,
  doorstep: 0,
  bobTop: 0,
  floor: 0,
}

export function resetHouse(): void {
  house.idleLimit = tierOf(player.ruleLevel).idleFrames
  // After a death the arcade's idle timer starts a frame late.
  house.idleFrames = player.usesGlobalCounter ? -1 : 0
  house.globalCounter = house.heldBack = 0
  house.doorstep = maze.doorstep
  house.bobTop = maze.bobTop
  house.floor = maze.houseFloor
  house.countersChanged = true
}

/** @inline */
function isWaiting(ghost: Ghost): boolean {
  return ghost.place === Place.Waiting
}

/** Counts an eaten dot towards the release of the next ghost. @inline */
export function creditDot(): void {
  house.countersChanged = true
  if (player.usesGlobalCounter) house.globalCounter++
  else if (isWaiting(clyde)) {
    if (!isWaiting(inky)) player.houseDots[Name.Clyde]++
    else player.houseDots[isWaiting(pinky) ? Name.Pinky : Name.Inky]++
  }
}

/** A temper can keep a ghost in the house for longer. Such a ghost is noted, and released when its time is up. */
function releaseOrHoldBack(ghost: Ghost): void {
  house.heldBack |= 1 << ghost.name
  if (ghostClock.ticks < 2 * setup.temper.houseFrames[ghost.name]) return
  house.heldBack ^= 1 << ghost.name
  release(ghost)
  house.countersChanged = true
}

function releaseHeldBack(): void {
  for (const ghost of ghosts) if (has(house.heldBack, ghost.name)) releaseOrHoldBack(ghost)
}

/** @inline */
export function releaseByDots(): void {
  house.countersChanged = false
  if (!ghostCounts.inHouse) return
  /** @unroll */
  for (let name = Name.Pinky; name <= Name.Clyde; name++)
    if (isWaiting(ghosts[name])) releaseIfDotsReached(name)
}

function releaseIfDotsReached(name: Name): void {
  if (!player.usesGlobalCounter) {
    if (player.houseDots[name] >= houseDotsOf(player.ruleLevel, name)) releaseOrHoldBack(ghosts[name])
  } else if (house.globalCounter === GLOBAL_DOTS[name]) {
    if (name !== Name.Clyde) releaseOrHoldBack(ghosts[name])
    else {
      player.usesGlobalCounter = false
      house.countersChanged = true
    }
  }
}

/** Releases the next ghost if Pac-Man has not eaten for a while. @inline */
export function runIdleTimer(): void {
  if (pacman.isEating) house.idleFrames = 0
  else if (++house.idleFrames === house.idleLimit) {
    house.idleFrames = 0
    if (isWaiting(pinky)) releaseOrHoldBack(pinky)
    else if (isWaiting(inky)) releaseOrHoldBack(inky)
    else if (isWaiting(clyde)) releaseOrHoldBack(clyde)
  }
}

/** Returns how many pixels below the doorstep a position is. @inline */
function depthOf(position: number): number {
  return yOf(position - house.doorstep)
}

/** Takes one step for each ghost that is bobbing in the house or on its way out. @inline */
export function moveGhostsInHouse(): void {
  if (house.heldBack) releaseHeldBack()
  /** @unroll */
  for (const ghost of ghosts) if (ghost.place <= Place.Leaving) stepInHouse(ghost)
}

function stepInHouse(ghost: Ghost): void {
  const from = ghost.position
  if (isWaiting(ghost)) {
    const depth = depthOf(from)
    if (depth === house.bobTop) ghost.heading = Direction.Down
    else if (depth === house.floor) ghost.heading = Direction.Up
  } else {
    const aside = xOf(from) - xOf(house.doorstep)
    ghost.heading = aside === 0 ? Direction.Up : aside < 0 ? Direction.Right : Direction.Left
  }
  const to = from + PIXEL_STEP[ghost.heading]
  ghost.position = to
  if (to === house.doorstep) clearDoor(ghost)
}

/**
 * Takes one step for eyes that have reached the door. They go down to the floor, and then across to their own
 * place.
 */
export function moveInwards(ghost: Ghost): void {
  const home = homeOf(ghost)
  if (depthOf(ghost.position) < house.floor) ghost.heading = Direction.Down
  else ghost.heading = home < ghost.position ? Direction.Left : Direction.Right
  ghost.position += PIXEL_STEP[ghost.heading]
  if (ghost.position !== home) return
  revive(ghost)
  house.countersChanged = true
}
