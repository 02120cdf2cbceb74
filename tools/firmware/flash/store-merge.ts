/** Two machines that share one store, as two tabs of a browser do. This module also runs in the browser. */
import { Record as RecordId, RECORD_KEYS, sealRecord } from "../../../src/storage/record"
import { ScoreTable, UNRANKED } from "../../../src/storage/score-table"
import { storeIndex } from "./store-image"
import { ScoreEntry, scoresIn } from "./store-reader"

/** Takes away one equal entry for each of the others. */
export function without(entries: ScoreEntry[], others: ScoreEntry[]): ScoreEntry[] {
  return others.reduce((rest, { initials, score }) => {
    const at = rest.findLastIndex((entry) => entry.initials === initials && entry.score === score)
    return rest.filter((_, index) => index !== at)
  }, entries)
}

/** The best of them, as a table. */
export function payloadOfScores(entries: ScoreEntry[]): Buffer {
  const table = new ScoreTable()
  for (const { initials, score } of entries) {
    const rank = table.insert(score)
    if (rank !== UNRANKED)
      [...initials].forEach((letter, index) => table.setInitial(rank, index, letter.charCodeAt(0)))
  }
  return table.payload
}

function mergeScores(before: Buffer, after: Buffer, shared: Buffer): Buffer {
  const [was, now] = [scoresIn(before), scoresIn(after)]
  // Clearing the table clears it for everyone.
  const kept = now.length ? without(scoresIn(shared), without(was, now)) : []
  return payloadOfScores([...kept, ...without(now, was)])
}

/** The shared payloads, with what one machine changed in going from `before` to `after`. All are by Record. */
export function mergePayloads(before: Buffer[], after: Buffer[], shared: Buffer[]): Buffer[] {
  return shared.map((payload, record) => {
    if (after[record].equals(before[record])) return payload
    if (record !== RecordId.Settings) return mergeScores(before[record], after[record], payload)
    return Buffer.from(
      payload.map((byte, at) => (after[record][at] === before[record][at] ? byte : after[record][at])),
    )
  })
}

export function storeOfPayloads(storePages: number, payloads: Buffer[]): Uint8Array {
  return storeIndex(
    storePages,
    Object.fromEntries(payloads.map((payload, record) => [RECORD_KEYS[record][0], sealRecord(payload, 0)])),
  )
}
