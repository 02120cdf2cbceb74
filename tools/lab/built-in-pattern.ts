import { setupFor } from "../content/game-setup"
import { builtInPatterns, PlayedTurn, playPattern } from "../content/pattern"

/**
 * Returns the built-in pattern for a level from 1 to 21: its turns, and the stick's direction and contacts on
 * each frame.
 */
export function patternFor(level: number): { turns: PlayedTurn[]; sticks: number[]; contacts: number[] } {
  const sticks: number[] = []
  const pattern = builtInPatterns().find(({ levels }) => levels.includes(level))!
  const turns = playPattern(setupFor({ level }), pattern.turns, (stick) => sticks.push(stick))
  return { turns, sticks, contacts: sticks.map((stick) => 1 << stick) }
}
