/** Each ghost's latest search, as the firmware reports it. This module also runs in the browser. */
import { opposite, tileOf } from "../../src/engine/geometry"
import { Name } from "../../src/engine/ghost"
import { exitOf, startOf } from "../../src/engine/maze"
import { SearchReport } from "../../src/platform/link-protocol"
import { Trip } from "../lab/search-trip"

/** With these, searchTrip() gives all that the firmware's lists hold. */
export interface LoggedSearch {
  maze: number
  trip: Trip
  guided: boolean
  /** Infinity once it has ended. */
  expansions: number
}

export class SearchLog {
  readonly byGhost = new Map<Name, LoggedSearch>()
  /** The one that searched last. */
  thinker = Name.Blinky
  private report?: number[]
  private searchesEnded = 0

  note(report: number[]): void {
    this.report = report
  }

  /** `hasJumped` is whether the game has gone to another moment. */
  endFrame(hasJumped: boolean): void {
    const { report } = this
    this.report = undefined
    if (!report || hasJumped) this.byGhost.clear()
    if (!report) return
    const isSearching = report[SearchReport.IsSearching] !== 0
    const hasJustEnded = !hasJumped && report[SearchReport.Searches] === this.searchesEnded + 1
    this.searchesEnded = report[SearchReport.Searches]
    if (!isSearching && !hasJustEnded) return
    const uTurn = report[SearchReport.UTurn]
    const goal = tileOf(report[SearchReport.GoalColumn], report[SearchReport.GoalRow])
    this.thinker = report[SearchReport.Thinker]
    this.byGhost.set(this.thinker, {
      maze: report[SearchReport.Maze],
      trip: { junction: startOf(uTurn), heading: opposite(exitOf(uTurn)), goal },
      guided: report[SearchReport.Guided] !== 0,
      expansions: isSearching ? report[SearchReport.Expanded] : Infinity,
    })
  }
}
