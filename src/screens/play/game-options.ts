/** What a player can ask for. The tools' operator reads this too, to find its way through the menu. */
import { Choices } from "../../engine/choices"

/** The options picked in the menu: the engine's settings, plus coach, practice and pattern. */
export interface GameOptions extends Choices {
  coach: number
  /** The level to practise, or 0 for a real game. */
  practice: number
  pattern: number
}

/** The last two happen only in the simulator. */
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
export const SPEED_NAMES = "FULL|3/4|HALF|"
export const LAST_PRACTICE_LEVEL = 21

/** By speed: a frame of play is left out when these bits of its number are all set. */
const RESTS = [0, 3, 1]

/** `age` is in frames since the screen of play was entered. */
export function restsAt(speed: number, age: number): boolean {
  return speed > 0 && (age & RESTS[speed]) === RESTS[speed]
}

/** Whether the same stick gives the same game as in the arcade, at whatever speed it is shown. */
export function isArcadeGame(options: GameOptions): boolean {
  return !(options.ghosts | options.maze | options.temper | options.hard | options.fast | options.tour)
}

/** @inline All other games go to the REMIX table. */
export function entersArcadeTable(options: GameOptions): boolean {
  return isArcadeGame(options) && !options.coach && !options.speed
}

/** The arcade restarts its random numbers from one fixed value, which is why patterns can be learned. */
export function seedFor(options: GameOptions, moment: number): number {
  return options.ghosts ? moment & 0xffff : 0
}
