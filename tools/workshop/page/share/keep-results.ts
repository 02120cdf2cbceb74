/** When a visitor keeps a copy of a shared arcade, the scores and games of their visit join the browser's own. */
import { Record } from "../../../../src/storage/record"
import { payloadOfScores } from "../../../firmware/flash/store-merge"
import { scoresIn } from "../../../firmware/flash/store-reader"
import { browserStore, changeOwnStore } from "../machine/browser-store"
import { boards } from "../machine/state"
import { keepVisitorsGames } from "../review/recent-games"

/** Moves the scores, so that none is added twice if the link is opened and kept again. Settings stay behind. */
function keepScores(board: string, table: Record): boolean {
  const visit = browserStore(board)
  const scores = scoresIn(visit.read()[table])
  if (!scores.length) return true
  const isKept = changeOwnStore(board, (own) =>
    own.with(table, payloadOfScores([...scoresIn(own[table]), ...scores])),
  )
  if (isKept) visit.write(visit.read().with(table, payloadOfScores([])))
  return isKept
}

/** Returns whether the browser took everything. Whatever it refused is still in the visit. */
export function keepResults(): boolean {
  const tablesKept = boards.value.flatMap((board) =>
    [Record.Arcade, Record.Remix].map((table) => keepScores(board, table)),
  )
  return [...tablesKept, keepVisitorsGames()].every(Boolean)
}
