/** The recent games as the browser stores them: the text of each one's saved game, in a list that all tabs share. */
import { formatStickFile, parseStickFile, StickFile } from "../../../content/stick-file"

export const GAMES_KEPT = 5
/** In characters, which is some hours of play. The user's work needs the rest of the browser's storage. */
const LONGEST_STORED = 50_000

export interface RecentGame {
  /** Later games have higher numbers. */
  number: number
  isPractice: boolean
  /** Whether a bot was Pac-Man. A list from an earlier release does not say. */
  isBot?: boolean
  file: StickFile
}

/** Newest first. A list that is damaged, or that this release cannot read, counts as empty. */
export function gamesIn(stored: string): RecentGame[] {
  try {
    const entries = JSON.parse(stored) as (Omit<RecentGame, "file"> & { text: string })[]
    return entries.map(({ number, isPractice, isBot, text }) => ({
      number,
      isPractice,
      isBot,
      file: parseStickFile(text, ""),
    }))
  } catch {
    return []
  }
}

/** Returns the list with this game added or brought up to date, or undefined if the game is too long. */
export function withGame(stored: string, game: RecentGame): string | undefined {
  const entries = [game, ...gamesIn(stored).filter(({ number }) => number !== game.number)]
    .sort((one, other) => other.number - one.number)
    .slice(0, GAMES_KEPT)
    .map(({ file, ...facts }) => ({ ...facts, text: formatStickFile(file) }))
  return entries.some(({ text }) => text.length > LONGEST_STORED) ? undefined : JSON.stringify(entries)
}
