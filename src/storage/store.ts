/** What survives power-off. Each record stands alone, and is written only when it has changed. */
import { finishReading, readRecord, writeRecord } from "../platform/flash"
import { openRecord, PAYLOAD_BYTES, sealRecord } from "./record"
import { ScoreTable } from "./score-table"
import { packSettings, unpackSettings } from "./settings"

export const arcadeScores = new ScoreTable()
/** Games with the coach, or with other ghosts, tempers or mazes than the arcade's. */
export const remixScores = new ScoreTable()

const KEYS = ["settings", "arcade", "remix"]
const SETTINGS = 0
const ARCADE = 1
const REMIX = 2

/** By record: its payload as last read or written. */
const stored = KEYS.map((): Buffer => Buffer.alloc(PAYLOAD_BYTES))

export let storeLoaded = false

function copy(into: Buffer, payload: Buffer): void {
  into.blitAt(0, payload, 0, PAYLOAD_BYTES)
}

export async function loadStore(): Promise<void> {
  for (let record = 0; record < KEYS.length; record++)
    copy(stored[record], openRecord(await readRecord(KEYS[record])))
  finishReading()
  unpackSettings(stored[SETTINGS])
  copy(stored[SETTINGS], packSettings())
  copy(arcadeScores.payload, stored[ARCADE])
  copy(remixScores.payload, stored[REMIX])
  storeLoaded = true
}

function save(record: number, payload: Buffer): void {
  // Hex strings compare natively.
  if (payload.toString("hex") === stored[record].toString("hex")) return
  copy(stored[record], payload)
  writeRecord(KEYS[record], sealRecord(payload))
}

export function saveSettings(): void {
  save(SETTINGS, packSettings())
}

export function saveScores(): void {
  save(ARCADE, arcadeScores.payload)
  save(REMIX, remixScores.payload)
}
