/** The clocks behind the ghosts' moods: scatter and chase, fright, and Cruise Elroy. */
import { emit, GameEvent } from "./events"
import { blinky, calm, chooseSpeed, clyde, frighten, Ghost, ghosts, Mood, Place, switchMode } from "./ghost"
import { ARCADE_FOOD, elroyDotsOf, frightTicksOf, tierOf } from "./levels"
import { setHunting } from "./pacman"
import { player } from "./player"
import { maze, setup } from "./setup"

const NEVER = 0x3fffffff
const FLASH_FRAMES = 14
const FLASH_TICKS = 256

/** Frames of this life outside fright, and its value at the next ghost's mode switch. */
export let modeClock = 0
let nextSwitch = 0

/** 0 outside fright. */
export let frightTicks = 0
let nextCalm = 0
let framesToFlash = 0

/** By stage, the dots eaten at which Blinky reaches it. */
const elroyDots = [0, 0, NEVER]

export function resetMoods(): void {
  modeClock = frightTicks = 0
  switchModes()
  const total = maze.foodCount
  const left = Math.idiv(elroyDotsOf(player.level) * total, ARCADE_FOOD)
  elroyDots[0] = total - left
  elroyDots[1] = total - (left >> 1)
}

/** The mode clock's value at this ghost's next switch. */
export function switchDue(ghost: Ghost): number {
  const done = ghost.modeSwitches
  const switches = tierOf(player.level).modeSwitches
  if (done === switches.length) return NEVER
  return switches[done] + (done & 1 ? 0 : setup.temper.extraScatter[ghost.name])
}

function switchModes(): void {
  nextSwitch = NEVER
  for (const ghost of ghosts) {
    let due = switchDue(ghost)
    if (due <= modeClock) {
      switchMode(ghost)
      due = switchDue(ghost)
    }
    if (due < nextSwitch) nextSwitch = due
  }
}

/** Once a frame. Fright stops the mode clock, and runs the flashing in its place. */
export function runMoodClock(): void {
  if (frightTicks) {
    if (--framesToFlash === 0) flash()
  } else if (++modeClock === nextSwitch) {
    switchModes()
  }
}

function flash(): void {
  framesToFlash = FLASH_FRAMES
  for (const ghost of ghosts) {
    if (ghost.mood !== Mood.Frightened || frightTicks - ghost.calmsAt >= FLASH_TICKS) continue
    ghost.flashing = !ghost.flashing
    emit(GameEvent.GhostChanged)
  }
}

export function startFright(): void {
  frightTicks = frightTicksOf(player.level)
  // The count starts in this very frame, which gives the shortest frights their three flashes.
  framesToFlash = 1
  nextCalm = 0
  for (const ghost of ghosts) {
    const calmsAt = Math.idiv(frightTicks * (100 - setup.temper.frightTime[ghost.name]), 100)
    frighten(ghost, calmsAt)
    if (calmsAt > nextCalm) nextCalm = calmsAt
  }
  setHunting(true)
}

export function countFrightDown(): void {
  if (--frightTicks <= nextCalm) reviewFright()
}

/** Calms each ghost whose time is up, and ends fright once none is blue. */
export function reviewFright(): void {
  let anyBlue = false
  nextCalm = 0
  for (const ghost of ghosts) {
    if (ghost.mood !== Mood.Frightened) continue
    if (frightTicks <= ghost.calmsAt) calm(ghost)
    else {
      anyBlue = true
      if (ghost.calmsAt > nextCalm) nextCalm = ghost.calmsAt
    }
  }
  if (anyBlue) return
  frightTicks = 0
  setHunting(false)
}

export function testElroy(): void {
  while (player.dotsEaten >= elroyDots[blinky.elroy] && clyde.place !== Place.Waiting) {
    blinky.elroy++
    chooseSpeed(blinky)
  }
}
