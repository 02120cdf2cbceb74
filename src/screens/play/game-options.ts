/** What a player can ask for. The tools' operator reads this too, to find its way through the menu. */
import { Choices } from "../../engine/choices"

/** The options picked in the menu: the engine's settings, plus coach, practice, speed and pattern. */
export interface GameOptions extends Choices {
  coach: number
  /** The level to practise, or 0 for a real game. */
  practice: number
  /** An index into SPEED_NAMES. */
  speed: number
  pattern: number
}

/** The last two happen only in the simulator. */
export enum PlayedBy {
  Person,
  Demo,
  Replay,
  Bot,
}

export const NO_AIDS = { coach: 0, practice: 0, speed: 0, pattern: 0 }
export const MENU_ROWS: (keyof GameOptions)[] = [
  "players",
  "ghosts",
  "temper",
  "maze",
  "coach",
  "practice",
  "speed",
  "pattern",
]
export const SPEED_NAMES = "FULL|3/4|HALF|"
export const LAST_PRACTICE_LEVEL = 21

export function isArcadeGame(options: GameOptions): boolean {
  return !(options.ghosts | options.maze | options.temper)
}

/** @inline All other games go to the REMIX table. */
export function entersArcadeTable(options: GameOptions): boolean {
  return isArcadeGame(options) && !options.coach
}

/** The arcade restarts its random numbers from one fixed value, which is why patterns can be learned. */
export function seedFor(options: GameOptions, moment: number): number {
  return options.ghosts ? moment & 0xffff : 0
}
