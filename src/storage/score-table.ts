import { PAYLOAD_BYTES } from "./record"

export const RANKS = 5
export const INITIALS = 3
export const UNRANKED = -1
/**
 * An entry is a four-byte little-endian score, and then the initials in ASCII. A score of 0 means an empty
 * place.
 */
const ENTRY_BYTES = 4 + INITIALS
const FIRST_INITIAL = 65
const LARGEST_SCORE = 0x7fffffff

/** The five best scores, best first. They are kept in the same bytes that are stored. */
export class ScoreTable {
  payload = Buffer.alloc(PAYLOAD_BYTES)

  score(rank: number): number {
    let score = 0
    for (let index = 3; index >= 0; index--) score = score * 256 + this.payload[rank * ENTRY_BYTES + index]
    return score
  }

  initial(rank: number, index: number): number {
    return this.payload[rank * ENTRY_BYTES + 4 + index]
  }

  setInitial(rank: number, index: number, character: number): void {
    this.payload[rank * ENTRY_BYTES + 4 + index] = character
  }

  /** Adds a score and returns its rank, or UNRANKED. An equal score goes below the older one. */
  insert(score: number): number {
    let rank = 0
    while (rank < RANKS && score <= this.score(rank)) rank++
    if (rank === RANKS) return UNRANKED
    const payload = this.payload
    for (let below = RANKS - 1; below > rank; below--) {
      payload.blitAt(below * ENTRY_BYTES, payload, (below - 1) * ENTRY_BYTES, ENTRY_BYTES)
    }
    const stored = Math.min(score, LARGEST_SCORE)
    for (let index = 0; index < 4; index++)
      payload[rank * ENTRY_BYTES + index] = (stored >> (index * 8)) & 0xff
    payload.fillAt(rank * ENTRY_BYTES + 4, INITIALS, FIRST_INITIAL)
    return rank
  }

  clear(): void {
    this.payload.fillAt(0, PAYLOAD_BYTES, 0)
  }
}
