/** The ghost house: who leaves when, and how ghosts move inside it. */
import { Direction, PIXEL_STEP } from "./geometry"
import {
  BOB_TOP,
  clearDoor,
  clyde,
  Ghost,
  ghosts,
  ghostsIndoors,
  HOUSE_FLOOR,
  inky,
  Name,
  pinky,
  Place,
  release,
  revive,
  seatOf,
} from "./ghost"
import { houseDotsOf, tierOf } from "./levels"
import { chewing } from "./pacman"
import { player } from "./player"
import { maze } from "./setup"

/** By ghost, after a death. Clyde's figure only hands back to the personal counters. */
const GLOBAL_DOTS = [0, 7, 17, 32]

/** Set by whatever could free a ghost or make an Elroy, so that other ticks skip both tests. */
export let countersChanged = false

let personalDots = GLOBAL_DOTS
let globalCounter = 0
let idleFrames = 0
let idleLimit = 0
let doorstep = 0

export function resetHouse(): void {
  personalDots = houseDotsOf(player.level)
  idleLimit = tierOf(player.level).idleFrames
  globalCounter = 0
  // After a death the arcade's idle timer starts a frame late.
  idleFrames = player.usesGlobalCounter ? -1 : 0
  doorstep = maze.doorstep
  countersChanged = true
}

export function creditDot(): void {
  countersChanged = true
  if (player.usesGlobalCounter) globalCounter++
  else if (clyde.place === Place.Waiting) {
    if (inky.place !== Place.Waiting) player.houseDots[Name.Clyde]++
    else player.houseDots[pinky.place === Place.Waiting ? Name.Pinky : Name.Inky]++
  }
}

function letOut(ghost: Ghost): void {
  release(ghost)
  countersChanged = true
}

export function releaseByDots(): void {
  countersChanged = false
  if (!ghostsIndoors) return
  for (let name = Name.Pinky; name <= Name.Clyde; name++) {
    const ghost = ghosts[name]
    if (ghost.place !== Place.Waiting) continue
    if (!player.usesGlobalCounter) {
      if (player.houseDots[name] >= personalDots[name]) letOut(ghost)
    } else if (globalCounter === GLOBAL_DOTS[name]) {
      if (ghost !== clyde) letOut(ghost)
      else {
        player.usesGlobalCounter = false
        countersChanged = true
      }
    }
  }
}

export function runIdleTimer(): void {
  if (chewing) idleFrames = 0
  else if (++idleFrames === idleLimit) {
    idleFrames = 0
    if (pinky.place === Place.Waiting) letOut(pinky)
    else if (inky.place === Place.Waiting) letOut(inky)
    else if (clyde.place === Place.Waiting) letOut(clyde)
  }
}

/** One step for each ghost that is bobbing or on its way out. */
export function moveIndoors(): void {
  for (let name = Name.Blinky; name <= Name.Clyde; name++) {
    const ghost = ghosts[name]
    const place = ghost.place
    if (place > Place.Leaving) continue
    const from = ghost.position
    let heading = ghost.heading
    if (place === Place.Waiting) {
      const depth = (from - doorstep) & 0xff
      if (depth === BOB_TOP) ghost.heading = heading = Direction.Down
      else if (depth === HOUSE_FLOOR) ghost.heading = heading = Direction.Up
    } else {
      const aside = (from >> 8) - (doorstep >> 8)
      ghost.heading = heading = aside === 0 ? Direction.Up : aside < 0 ? Direction.Right : Direction.Left
    }
    const to = from + PIXEL_STEP[heading]
    ghost.position = to
    if (to === doorstep) clearDoor(ghost)
  }
}

/** One step of eyes that have reached the door: down to the floor, then across to their seat. */
export function moveInwards(ghost: Ghost): void {
  const seat = seatOf(ghost)
  if (((ghost.position - doorstep) & 0xff) < HOUSE_FLOOR) ghost.heading = Direction.Down
  else ghost.heading = seat < ghost.position ? Direction.Left : Direction.Right
  ghost.position += PIXEL_STEP[ghost.heading]
  if (ghost.position !== seat) return
  revive(ghost)
  countersChanged = true
}
