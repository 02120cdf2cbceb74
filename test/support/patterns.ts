import { setupFor } from "../../tools/content/game-setup"
import { builtInPatterns, playPattern } from "../../tools/content/pattern"

/** A built-in pattern at a level: its turns, and the contacts for each frame. */
export function patternFor(level) {
  const contacts = []
  const pattern = builtInPatterns().find(({ levels }) => levels.includes(level))
  const turns = playPattern(setupFor({ level }), pattern.turns, (stick) => contacts.push(1 << stick))
  return { contacts, turns }
}
