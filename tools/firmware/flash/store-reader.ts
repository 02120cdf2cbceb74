/** Reads what is sound in a store's first pages, whatever state they are in. This module also runs in the browser. */
import { openRecord, PAYLOAD_BYTES, Record as RecordId, RECORD_KEYS } from "../../../src/storage/record"
import { INITIALS, RANKS, ScoreTable } from "../../../src/storage/score-table"
import { ENTRY_BYTES, INDEX_HEADER_BYTES, KEY_BYTES, STORE_MAGIC } from "./store-image"

const HALF_PAGES_AT = 18

export interface StoreContents {
  /** Which half is in use. */
  half: number
  /** The newest of each key. */
  values: Record<string, Buffer>
}

export interface ScoreEntry {
  initials: string
  score: number
}

export function readStore(pages: Uint8Array): StoreContents {
  const bytes = Buffer.from(pages)
  const halfBytes = bytes.length >> 1
  const generationOf = (half: number): number => {
    const header = bytes.subarray(half * halfBytes).subarray(0, INDEX_HEADER_BYTES)
    const isWhole = header.length === INDEX_HEADER_BYTES && header[HALF_PAGES_AT + 1] === 0
    return isWhole && header.readUInt32LE(0) === STORE_MAGIC[0] ? header.readUInt32LE(8) : -1
  }
  const half = generationOf(1) >= Math.max(generationOf(0), 0) ? 1 : 0
  const values = new Map<string, Buffer>()
  for (
    let at = half * halfBytes + INDEX_HEADER_BYTES;
    at + ENTRY_BYTES <= (half + 1) * halfBytes;
    at += ENTRY_BYTES
  ) {
    const [offset, size] = [bytes.readInt32LE(at + KEY_BYTES), bytes.readInt32LE(at + KEY_BYTES + 4)]
    if (offset === -1) break
    const [key] = bytes.toString("latin1", at, at + KEY_BYTES).split("\0")
    if (key.startsWith(":")) values.set(key.slice(1), bytes.subarray(offset, offset + Math.max(size, 0)))
  }
  return { half, values: Object.fromEntries(values) }
}

/** By Record, as the firmware would open them. */
export function storedPayloads(pages: Uint8Array): Buffer[] {
  const { values } = readStore(pages)
  return RECORD_KEYS.map((keys) => {
    const payload = Buffer.alloc(PAYLOAD_BYTES)
    const [even, odd] = keys.map((key) => values[key] ?? Buffer.alloc(0))
    openRecord(even, odd, payload)
    return payload
  })
}

/** Best first. */
export function scoresIn(payload: Buffer): ScoreEntry[] {
  const table = Object.assign(new ScoreTable(), { payload })
  const initialsOf = (rank: number): number[] =>
    Array.from({ length: INITIALS }, (_, index) => table.initial(rank, index))
  return Array.from({ length: RANKS }, (_, rank) => ({
    initials: String.fromCharCode(...initialsOf(rank)),
    score: table.score(rank),
  })).filter(({ score }) => score)
}

export function storedScores(pages: Uint8Array, table: RecordId): ScoreEntry[] {
  return scoresIn(storedPayloads(pages)[table])
}
