/**
 * The options that a player can choose. The tools' simulated operator also reads this file, to find its way
 * through the menu.
 */
import { Choices } from "../../engine/choices"

/** The options picked in the menu: the engine's settings, plus coach, practice and pattern. */
export interface GameOptions extends Choices {
  coach: number
  /** The level to practise, or 0 for an ordinary game. */
  practice: number
  pattern: number
}

/** Replay and Bot occur only in the simulator. */
export enum PlayedBy {
  Person,
  Demo,
  Replay,
  Bot,
}

export const NO_AIDS = { coach: 0, practice: 0, pattern: 0 }
export const MENU_ROWS: (keyof GameOptions)[] = [
  "players",
  "ghosts",
  "temper",
  "maze",
  "tour",
  "hard",
  "fast",
  "speed",
  "coach",
  "practice",
  "pattern",
]
/** The row for the players goes on past 1 and 2. In versus, `players` is the number of people who steer. */
export const VERSUS_VALUE = 3
export const AGAINST_BOT_VALUE = 4

/** Returns the index of the value that a row of the menu shows. */
export function menuValue(options: GameOptions, key: keyof GameOptions): number {
  if (key !== "players" || !options.versus) return options[key]
  return options.players > 1 ? VERSUS_VALUE : AGAINST_BOT_VALUE
}

/** The length of the line that says what a row of the menu means. */
export const HELP_LETTERS = 28

export const SPEED_NAMES = "FULL|3/4|HALF|"
export const LAST_PRACTICE_LEVEL = 21

/** Indexed by speed. The game stands still on a frame whose number has all of these bits set. */
const SKIP_MASKS = [0, 3, 1]

/**
 * Whether a slowed game stands still on this frame. `age` is the frames since the play screen was entered.
 */
export function skipsFrame(speed: number, age: number): boolean {
  return speed > 0 && (age & SKIP_MASKS[speed]) === SKIP_MASKS[speed]
}

/**
 * Whether the same moves give the same game as in the arcade. The speed at which it is shown does not matter.
 */
export function isArcadeGame(options: GameOptions): boolean {
  return !(options.ghosts | options.maze | options.temper | options.hard | options.fast | options.tour)
}

/** @inline All other games go to the REMIX table. */
export function entersArcadeTable(options: GameOptions): boolean {
  return isArcadeGame(options) && !options.coach && !options.speed
}

/**
 * The arcade always restarts its random numbers from the same value, which is why patterns can be learned.
 * Other ghosts get a varying seed.
 */
export function seedFor(options: GameOptions, moment: number): number {
  return options.ghosts ? moment & 0xffff : 0
}
