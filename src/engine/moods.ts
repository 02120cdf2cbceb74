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

/** @record */
export const moods = {
  /** Frames of this life outside fright, and its value at the next ghost's mode switch. */
  clock: 0,
  nextSwitch: 0,
  /** 0 outside fright, and its value when the next ghost recovers. */
  frightTicks: 0,
  nextCalm: 0,
  framesToFlash: 0,
  /** Fright lasts for this share of the level's blue time, in percent: all of it, or the temper's longest. */
  frightShare: 0,
  /** The dots eaten at which Blinky next speeds up. */
  nextElroy: 0,
}

export function resetMoods(): void {
  moods.clock = moods.frightTicks = moods.nextCalm = moods.framesToFlash = 0
  moods.nextElroy = dotsForElroy(1)
  moods.frightShare = 100
  for (const share of setup.temper.frightTime) if (share > moods.frightShare) moods.frightShare = share
  switchModes()
}

/** The mode clock's value at this ghost's next switch. */
export function switchDue(ghost: Ghost): number {
  const done = ghost.modeSwitches
  const switches = tierOf(player.ruleLevel).modeSwitches
  if (done === switches.length) return NEVER
  return switches[done] + (done & 1 ? 0 : setup.temper.extraScatter[ghost.name])
}

function switchModes(): void {
  moods.nextSwitch = NEVER
  for (const ghost of ghosts) {
    let due = switchDue(ghost)
    if (due <= moods.clock) {
      switchMode(ghost)
      due = switchDue(ghost)
    }
    if (due < moods.nextSwitch) moods.nextSwitch = due
  }
}

/** @inline Once a frame. Fright stops the mode clock, and runs the flashing in its place. */
export function runMoodClock(): void {
  if (moods.frightTicks) {
    if (--moods.framesToFlash === 0) flash()
  } else if (++moods.clock === moods.nextSwitch) {
    switchModes()
  }
}

function flash(): void {
  moods.framesToFlash = FLASH_FRAMES
  if (moods.frightTicks - moods.nextCalm >= FLASH_TICKS) return
  for (const ghost of ghosts) {
    if (ghost.mood !== Mood.Frightened || moods.frightTicks - ghost.calmsAt >= FLASH_TICKS) continue
    ghost.flashing = !ghost.flashing
    emit(GameEvent.GhostChanged)
  }
}

export function startFright(): void {
  const levelTicks = frightTicksOf(player.ruleLevel)
  moods.frightTicks = Math.idiv(levelTicks * moods.frightShare, 100)
  // The count starts in this very frame, which gives the shortest frights their three flashes.
  moods.framesToFlash = 1
  moods.nextCalm = 0
  for (const ghost of ghosts) {
    const calmsAt = Math.idiv(levelTicks * (moods.frightShare - setup.temper.frightTime[ghost.name]), 100)
    frighten(ghost, calmsAt)
    if (calmsAt > moods.nextCalm) moods.nextCalm = calmsAt
  }
  setHunting(true)
}

/** @inline */
export function countFrightDown(): void {
  if (--moods.frightTicks <= moods.nextCalm) reviewFright()
}

/** Calms each ghost whose time is up, and ends fright once none is blue. */
export function reviewFright(): void {
  let anyBlue = false
  moods.nextCalm = 0
  for (const ghost of ghosts) {
    if (ghost.mood !== Mood.Frightened) continue
    if (moods.frightTicks <= ghost.calmsAt) calm(ghost)
    else {
      anyBlue = true
      if (ghost.calmsAt > moods.nextCalm) moods.nextCalm = ghost.calmsAt
    }
  }
  if (anyBlue) return
  moods.frightTicks = 0
  setHunting(false)
}

/** The second stage comes with half as many dots left as the first. */
function dotsForElroy(stage: number): number {
  if (stage > 2) return NEVER
  return maze.foodCount - Math.idiv(elroyDotsOf(player.ruleLevel) * maze.foodCount, ARCADE_FOOD * stage)
}

/** @inline */
export function testElroy(): void {
  while (player.dotsEaten >= moods.nextElroy && clyde.place !== Place.Waiting) {
    moods.nextElroy = dotsForElroy(++blinky.elroy + 1)
    chooseSpeed(blinky)
  }
}
