/** The ghosts' searches in one game, as the firmware reports them. This module also runs in the browser. */
import { opposite, tileOf } from "../../src/engine/geometry"
import { Name } from "../../src/engine/ghost"
import { exitOf, startOf } from "../../src/engine/maze"
import { Moment, SearchReport } from "../../src/screens/host/messages"
import { Trip } from "../lab/search-trip"
import { Journal } from "./journal"

/** With these, searchTrip() gives all that the firmware's lists hold. */
export interface LoggedSearch {
  /** When it ended, or now. */
  moment: Moment
  ghost: Name
  /** Its place among the round's searches, from 1. */
  number: number
  trip: Trip
  guided: boolean
  /** Infinity once it has ended. */
  expansions: number
}

export class SearchLog {
  readonly ended = new Journal<LoggedSearch>((a, b) => a.number === b.number)
  private running?: LoggedSearch

  note({
    moment,
    ghost,
    isSearching,
    searchesEnded,
    uTurn,
    guided,
    goalColumn,
    goalRow,
    expanded,
  }: SearchReport): void {
    const trip = {
      junction: startOf(uTurn),
      heading: opposite(exitOf(uTurn)),
      goal: tileOf(goalColumn, goalRow),
    }
    const search = { moment, ghost, trip, guided }
    this.running = isSearching ? { ...search, number: searchesEnded + 1, expansions: expanded } : undefined
    // The report goes on for as long as no other search begins, but only its first time has the right ghost.
    if (!isSearching && searchesEnded > (this.ended.latest(moment, () => true)?.number ?? 0))
      this.ended.add({ ...search, number: searchesEnded, expansions: Infinity })
  }

  /** The one that ended last before this one began. */
  before({ moment, number }: LoggedSearch): LoggedSearch | undefined {
    return this.ended.latest(moment, (search) => search.number < number)
  }

  /** The latest search of the moment's round: that ghost's, or with none given, anyone's. */
  latest(moment: Moment, ghost?: Name): LoggedSearch | undefined {
    const isWanted = (search: LoggedSearch): boolean => ghost === undefined || search.ghost === ghost
    return this.running && isWanted(this.running) ? this.running : this.ended.latest(moment, isWanted)
  }
}
