/** When a visitor keeps a copy of a shared arcade, the scores and games of their visit join the browser's own. */
import { Record } from "../../../../src/storage/record"
import { payloadOfScores } from "../../../firmware/flash/store-merge"
import { scoresIn } from "../../../firmware/flash/store-reader"
import { browserStore, ownBrowserStore } from "../machine/browser-store"
import { boards } from "../machine/state"
import { keepVisitorsGames } from "../review/recent-games"

/** Moves the scores, so that none is added twice if the link is opened and kept again. Settings stay behind. */
function keepScores(board: string): void {
  const [visit, own] = [browserStore(board), ownBrowserStore(board)]
  for (const table of [Record.Arcade, Record.Remix]) {
    const scores = scoresIn(visit.read()[table])
    if (!scores.length) continue
    own.write(own.read().with(table, payloadOfScores([...scoresIn(own.read()[table]), ...scores])))
    visit.write(visit.read().with(table, payloadOfScores([])))
  }
}

export function keepResults(): void {
  boards.value.forEach(keepScores)
  keepVisitorsGames()
}
