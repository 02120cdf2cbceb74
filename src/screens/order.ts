/** What a player can ask for. The tools' operator reads this too, to find its way through the menu. */
import { Choices } from "../engine/choices"

/** The engine's choices, and the aids, which it knows nothing of. */
export interface Order extends Choices {
  coach: number
  /** The level to practise, or 0 for a real game. */
  practice: number
  /** An index into SPEED_NAMES. */
  speed: number
  pattern: number
}

export const NO_AIDS = { coach: 0, practice: 0, speed: 0, pattern: 0 }
export const MENU_ROWS: (keyof Order)[] = [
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

export function isArcadeGame(order: Order): boolean {
  return !(order.ghosts | order.maze | order.temper)
}

/** The arcade restarts its random numbers from one fixed value, which is why patterns can be learned. */
export function seedFor(order: Order, moment: number): number {
  return order.ghosts ? moment & 0xffff : 0
}
