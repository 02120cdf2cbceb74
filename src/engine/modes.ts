/**
 * The timers that change the ghosts' modes: scatter and chase, fright, and Blinky's speed-ups as Cruise
 * Elroy.
 */
import { emit, GameEvent } from "./events"
import { blinky, calm, chooseSpeed, clyde, frighten, Ghost, ghosts, Mode, Place, switchMode } from "./ghost"
import { ARCADE_FOOD, elroyDotsOf, frightTicksOf, tierOf } from "./levels"
import { setFrightSpeed } from "./pacman"
import { player } from "./player"
import { maze, setup } from "./setup"

const NEVER = 0x3fffffff
const FLASH_FRAMES = 14
const FLASH_TICKS = 256

/** @record */
export const modeTimers = {
  /**
   * `clock` counts this round's frames, except during fright. `nextSwitch` is its value when a ghost next
   * changes mode.
   */
  clock: 0,
  nextSwitch: 0,
  /**
   * `frightTicks` counts down during fright, and is otherwise 0. `nextCalm` is its value when the next ghost
   * recovers.
   */
  frightTicks: 0,
  nextCalm: 0,
  framesToFlash: 0,
  /**
   * How long fright lasts, as a percentage of the level's blue time. It is 100, unless the temper keeps some
   * ghost blue for longer.
   */
  longestFrightPercent: 0,
  /** Blinky next speeds up when this many dots have been eaten. */
  nextElroy: 0,
}

export function resetModes(): void {
  modeTimers.clock = modeTimers.frightTicks = modeTimers.nextCalm = modeTimers.framesToFlash = 0
  modeTimers.nextElroy = dotsForElroy(1)
  modeTimers.longestFrightPercent = 100
  for (const share of setup.temper.frightTime)
    if (share > modeTimers.longestFrightPercent) modeTimers.longestFrightPercent = share
  switchModes()
}

/** Returns the clock's value at this ghost's next switch between scatter and chase. */
export function switchDue(ghost: Ghost): number {
  const done = ghost.modeSwitches
  const switches = tierOf(player.ruleLevel).modeSwitches
  if (done === switches.length) return NEVER
  return switches[done] + (done & 1 ? 0 : setup.temper.extraScatter[ghost.name])
}

function switchModes(): void {
  modeTimers.nextSwitch = NEVER
  for (const ghost of ghosts) {
    let due = switchDue(ghost)
    if (due <= modeTimers.clock) {
      switchMode(ghost)
      due = switchDue(ghost)
    }
    if (due < modeTimers.nextSwitch) modeTimers.nextSwitch = due
  }
}

/** Called once a frame. During fright the mode clock stops, and the flashing is timed instead. @inline */
export function runModeClock(): void {
  if (modeTimers.frightTicks) {
    if (--modeTimers.framesToFlash === 0) flash()
  } else if (++modeTimers.clock === modeTimers.nextSwitch) {
    switchModes()
  }
}

function flash(): void {
  modeTimers.framesToFlash = FLASH_FRAMES
  if (modeTimers.frightTicks - modeTimers.nextCalm >= FLASH_TICKS) return
  for (const ghost of ghosts) {
    if (ghost.mode !== Mode.Frightened || modeTimers.frightTicks - ghost.calmsAt >= FLASH_TICKS) continue
    ghost.flashing = !ghost.flashing
    emit(GameEvent.GhostChanged)
  }
}

export function startFright(): void {
  const levelTicks = frightTicksOf(player.ruleLevel)
  modeTimers.frightTicks = Math.idiv(levelTicks * modeTimers.longestFrightPercent, 100)
  // The flash timer starts in this very frame, which gives the shortest frights their three flashes.
  modeTimers.framesToFlash = 1
  modeTimers.nextCalm = 0
  for (const ghost of ghosts) {
    const calmsAt = Math.idiv(
      levelTicks * (modeTimers.longestFrightPercent - setup.temper.frightTime[ghost.name]),
      100,
    )
    frighten(ghost, calmsAt)
    if (calmsAt > modeTimers.nextCalm) modeTimers.nextCalm = calmsAt
  }
  setFrightSpeed(true)
}

/** @inline */
export function countFrightDown(): void {
  if (--modeTimers.frightTicks <= modeTimers.nextCalm) reviewFright()
}

/** Calms each ghost whose time is up, and ends fright once no ghost is blue. */
export function reviewFright(): void {
  let anyBlue = false
  modeTimers.nextCalm = 0
  for (const ghost of ghosts) {
    if (ghost.mode !== Mode.Frightened) continue
    if (modeTimers.frightTicks <= ghost.calmsAt) calm(ghost)
    else {
      anyBlue = true
      if (ghost.calmsAt > modeTimers.nextCalm) modeTimers.nextCalm = ghost.calmsAt
    }
  }
  if (anyBlue) return
  modeTimers.frightTicks = 0
  setFrightSpeed(false)
}

/**
 * Returns the dots eaten at which Blinky reaches a stage. The second comes with half as many dots left as the
 * first.
 */
function dotsForElroy(stage: number): number {
  if (stage > 2) return NEVER
  return maze.foodCount - Math.idiv(elroyDotsOf(player.ruleLevel) * maze.foodCount, ARCADE_FOOD * stage)
}

/**
 * Speeds Blinky up if enough dots are gone. As in the arcade, that waits until Clyde has left the house.
 * @inline
 */
export function speedUpBlinkyIfDue(): void {
  while (player.dotsEaten >= modeTimers.nextElroy && clyde.place !== Place.Waiting) {
    modeTimers.nextElroy = dotsForElroy(++blinky.elroy + 1)
    chooseSpeed(blinky)
  }
}
