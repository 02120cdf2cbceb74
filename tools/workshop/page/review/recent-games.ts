/** The last few games, which outlast the machine's worker and a reload. */
import { signal } from "@preact/signals"
import type { Report } from "../../worker/protocol"
import { arcadeKey } from "../share/visit"
import { siteUrl } from "../ui/site-files"
import { load, save } from "../ui/storage"
import { GAMES_KEPT, gamesIn, RecentGame, withGame } from "./stored-games"

const OWN_KEY = `dotcade-games:${siteUrl("").pathname}`
const KEY = arcadeKey(OWN_KEY)
/** A game grows with every frame, so it is stored only this often, and when the page is left. */
const STORE_MILLISECONDS = 5000

/** Newest first. A game goes on growing while it is being played. */
export const recentGames = signal(gamesIn(load(KEY)))
/** The games that were too long to store, or that the browser had no room for. */
export const unstoredGames = signal<RecentGame[]>([])

/** The worker's id for each listed game that it has recorded. */
const ids = new WeakMap<RecentGame, number>()
const changed = new Set<RecentGame>()

export function nameOfGame({ number, isPractice }: RecentGame): string {
  return `${isPractice ? "practice" : "game"} ${number}`
}

function storeChanged(): void {
  for (const game of changed) {
    const text = withGame(load(KEY), game)
    const others = unstoredGames.value.filter((each) => each !== game)
    unstoredGames.value = text && save(KEY, text) ? others : [...others, game]
  }
  changed.clear()
}

addEventListener("pagehide", storeChanged)
document.addEventListener("visibilitychange", storeChanged)

/** Moves the games of a visit into the browser's own list. Returns whether all fitted; any others stay in the visit. */
export function keepVisitorsGames(): boolean {
  const refused: RecentGame[] = []
  for (const game of recentGames.value.toReversed()) {
    const number = 1 + (gamesIn(load(OWN_KEY))[0]?.number ?? 0)
    const text = withGame(load(OWN_KEY), { ...game, number })
    if (!text || !save(OWN_KEY, text)) refused.unshift(game)
  }
  recentGames.value = refused
  save(KEY, "")
  changed.clear()
  refused.forEach((game) => changed.add(game))
  storeChanged()
  return !refused.length
}

export function noteRecorded(recorded: Report["recorded"]): void {
  if (!recorded) return
  const { id, file, from, isPractice, isBot } = recorded
  if (from === undefined) {
    // The number is taken at once, so that another tab's next game gets a later one.
    const number =
      1 + Math.max(0, ...[...recentGames.value, ...gamesIn(load(KEY))].map((each) => each.number))
    const game = { number, isPractice, isBot, file }
    ids.set(game, id)
    recentGames.value = [game, ...recentGames.value].slice(0, GAMES_KEPT)
    changed.add(game)
    return storeChanged()
  }
  const game = recentGames.value.find((each) => ids.get(each) === id)
  if (!game) return
  Object.assign(game.file, file, { rounds: [...game.file.rounds.slice(0, from), ...file.rounds] })
  if (!changed.size) setTimeout(storeChanged, STORE_MILLISECONDS)
  changed.add(game)
}
