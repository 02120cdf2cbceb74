/** What survives power-off. Each record stands alone, and is written only when it has changed. */
import { finishReading, readRecord, writeRecord } from "../platform/flash"
import { openRecord, sealRecord } from "./record"
import { ScoreTable } from "./score-table"
import { packSettings, unpackSettings } from "./settings"

export const arcadeScores = new ScoreTable()
/** Games with the coach, or with other ghosts, tempers or mazes than the arcade's. */
export const remixScores = new ScoreTable()

const KEYS = ["settings", "arcade", "remix"]
const SETTINGS = 0
const ARCADE = 1
const REMIX = 2

/** By record: its payload as last read or written, in hex, which compares natively. */
const stored = ["", "", ""]

export let storeLoaded = false

export async function loadStore(): Promise<void> {
  unpackSettings(openRecord(await readRecord(KEYS[SETTINGS])))
  arcadeScores.payload = openRecord(await readRecord(KEYS[ARCADE]))
  remixScores.payload = openRecord(await readRecord(KEYS[REMIX]))
  finishReading()
  stored[SETTINGS] = packSettings().toString("hex")
  stored[ARCADE] = arcadeScores.payload.toString("hex")
  stored[REMIX] = remixScores.payload.toString("hex")
  storeLoaded = true
}

function save(record: number, payload: Buffer): void {
  const text = payload.toString("hex")
  if (text === stored[record]) return
  stored[record] = text
  writeRecord(KEYS[record], sealRecord(payload))
}

export function saveSettings(): void {
  save(SETTINGS, packSettings())
}

export function saveScores(): void {
  save(ARCADE, arcadeScores.payload)
  save(REMIX, remixScores.payload)
}
