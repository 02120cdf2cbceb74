import { setupFor } from "../content/game-setup"
import { builtInPatterns, PlayedTurn, playPattern } from "../content/pattern"

/** The arcade game's pattern at a level from 1 to 21: its turns, and the stick and its contacts on each frame. */
export function patternFor(level: number): { turns: PlayedTurn[]; sticks: number[]; contacts: number[] } {
  const sticks: number[] = []
  const pattern = builtInPatterns().find(({ levels }) => levels.includes(level))!
  const turns = playPattern(setupFor({ level }), pattern.turns, (stick) => sticks.push(stick))
  return { turns, sticks, contacts: sticks.map((stick) => 1 << stick) }
}
