/** The numbers that change from level to level. The last entry of a list applies to all later levels. */

/**
 * The speed patterns for 40%, 45% ... 110%, where 100% is 1.25 pixels a frame. Each tick reads one bit,
 * starting from the top, and a 1 means a step.
 */
// prettier-ignore
const SPEED_PATTERNS = [
  0x22222222, 0x24489122, 0x24922492, 0x24924925, 0x25252525,
  0x29294a55, 0x2a552a55, 0x2aaa5555, 0x55555555, 0x6aaad555,
  0x6ad56ad5, 0x5ad6b5ad, 0x6d6d6d6d, 0x6db6db6d, 0x6db76db7,
]
const SLOWEST_SPEED = 40
const FASTEST_SPEED = 110

/**
 * The pattern for two pixels a frame. That is twice Pac-Man's usual 80%, and the fastest that anything moves.
 */
export const EVERY_TICK = -1

export function speedPattern(percent: number): number {
  return SPEED_PATTERNS[((percent < FASTEST_SPEED ? percent : FASTEST_SPEED) - SLOWEST_SPEED) / 5]
}

/**
 * The number of dots and energizers in the arcade's maze. In other mazes, dot counts are scaled in
 * proportion.
 */
export const ARCADE_FOOD = 244

const FRIGHT_SECONDS = Buffer.from([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0])
const ELROY_DOTS_LEFT = Buffer.from([
  20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120,
])
const FRUITS = Buffer.from([0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7])
/** The dots that each ghost waits for on level 1, and then on level 2. From level 3 on, no ghost waits. */
const HOUSE_DOTS = [0, 0, 30, 60, 0, 0, 0, 50]
export const FRUIT_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000]

/** The rules that a range of levels shares. Speeds are in percent. */
export interface Tier {
  pacman: number
  pacmanInFright: number
  ghost: number
  ghostInFright: number
  ghostInTunnel: number
  idleFrames: number
  /** The frames of a round at which the ghosts switch between scatter and chase. They start in scatter. */
  modeSwitches: number[]
}

const EARLY_SWITCHES = [420, 1620, 2040, 3240, 3540, 65534, 65535]
const LATE_SWITCHES = [300, 1500, 1800, 3000, 3300, 65534, 65535]

// prettier-ignore
const TIERS: Tier[] = [
  { pacman: 80, pacmanInFright: 90, ghost: 75, ghostInFright: 50, ghostInTunnel: 40, idleFrames: 240,
    modeSwitches: [420, 1620, 2040, 3240, 3540, 4740, 5040] },
  { pacman: 90, pacmanInFright: 95, ghost: 85, ghostInFright: 55, ghostInTunnel: 45, idleFrames: 240,
    modeSwitches: EARLY_SWITCHES },
  { pacman: 100, pacmanInFright: 100, ghost: 95, ghostInFright: 60, ghostInTunnel: 50, idleFrames: 180,
    modeSwitches: LATE_SWITCHES },
  { pacman: 90, pacmanInFright: 90, ghost: 95, ghostInFright: 45, ghostInTunnel: 50, idleFrames: 180,
    modeSwitches: LATE_SWITCHES },
]

/** @inline */
function forLevel(list: Buffer, level: number): number {
  return list[(level < list.length ? level : list.length) - 1]
}

/**
 * The hard setting leaves out levels 1, 3, 6, 19 and 20. This returns the level whose rules it uses in place
 * of the given one.
 */
export function hardLevelOf(level: number): number {
  return level + (level < 2 ? 1 : level < 4 ? 2 : level < 16 ? 3 : 5)
}

export function tierOf(level: number): Tier {
  return TIERS[level < 2 ? 0 : level < 5 ? 1 : level < 21 ? 2 : 3]
}

/** A level with no blue time still has one tick of fright, which makes the ghosts reverse. */
export function frightTicksOf(level: number): number {
  return forLevel(FRIGHT_SECONDS, level) * 120 || 1
}

/** Blinky becomes Cruise Elroy when this many dots are left, and speeds up again at half as many. */
export function elroyDotsOf(level: number): number {
  return forLevel(ELROY_DOTS_LEFT, level)
}

export function fruitOf(level: number): number {
  return forLevel(FRUITS, level)
}

/** Returns the number of dots that release a ghost from the house. */
export function houseDotsOf(level: number, name: number): number {
  return level > 2 ? 0 : HOUSE_DOTS[4 * (level - 1) + name]
}
