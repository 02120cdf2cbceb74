/** Each ghost's latest search, as the firmware reports it. This module also runs in the browser. */
import { opposite, tileOf } from "../../src/engine/geometry"
import { Name } from "../../src/engine/ghost"
import { exitOf, startOf } from "../../src/engine/maze"
import { SearchReport } from "../../src/screens/host/messages"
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
  private report?: SearchReport
  private searchesEnded = 0

  note(report: SearchReport): void {
    this.report = report
  }

  /** `hasJumped` is whether the game has gone to another moment. */
  endFrame(hasJumped: boolean): void {
    const { report } = this
    this.report = undefined
    if (!report || hasJumped) this.byGhost.clear()
    if (!report) return
    const { maze, ghost, isSearching, searchesEnded, uTurn, guided, goalColumn, goalRow, expanded } = report
    const hasJustEnded = !hasJumped && searchesEnded === this.searchesEnded + 1
    this.searchesEnded = searchesEnded
    if (!isSearching && !hasJustEnded) return
    this.thinker = ghost
    this.byGhost.set(ghost, {
      maze,
      trip: { junction: startOf(uTurn), heading: opposite(exitOf(uTurn)), goal: tileOf(goalColumn, goalRow) },
      guided,
      expansions: isSearching ? expanded : Infinity,
    })
  }
}
