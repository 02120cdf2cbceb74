/** Things that happened in a game, each at its moment. This module also runs in the browser. */
import { Moment } from "../../src/screens/host/messages"

/** About half an hour of searches, or two hours of a brain's decisions. Beyond twice this, the oldest go. */
const MOST_ENTRIES = 20_000

function isAfter(a: Moment, b: Moment): boolean {
  return (a.round - b.round || a.frame - b.frame) > 0
}

/** A seek or a rewind plays parts of a game again, so the same entry may be offered many times. */
export class Journal<Entry extends { moment: Moment }> {
  /** In order of time. */
  private entries: Entry[] = []

  /** `isSame` tells apart two entries of one moment. */
  constructor(private readonly isSame: (a: Entry, b: Entry) => boolean) {}

  add(entry: Entry): void {
    const { entries } = this
    const end = this.countUpTo(entry.moment)
    for (let at = end - 1; at >= 0 && !isAfter(entry.moment, entries[at].moment); at--)
      if (this.isSame(entries[at], entry)) return
    entries.splice(end, 0, entry)
    if (entries.length > 2 * MOST_ENTRIES) this.entries = entries.slice(-MOST_ENTRIES)
  }

  /** For a game that may go another way from here. */
  forgetAfter(moment: Moment): void {
    this.entries.length = this.countUpTo(moment)
  }

  /** Those up to this moment, newest first. */
  *before(moment: Moment): Generator<Entry> {
    for (let at = this.countUpTo(moment) - 1; at >= 0; at--) yield this.entries[at]
  }

  /** The newest one of this moment's round that passes the test. */
  latest(moment: Moment, test: (entry: Entry) => boolean): Entry | undefined {
    for (const entry of this.before(moment)) {
      if (entry.moment.round !== moment.round) break
      if (test(entry)) return entry
    }
    return undefined
  }

  private countUpTo(moment: Moment): number {
    let [least, most] = [0, this.entries.length]
    while (least < most) {
      const middle = (least + most) >> 1
      if (isAfter(this.entries[middle].moment, moment)) most = middle
      else least = middle + 1
    }
    return least
  }
}
