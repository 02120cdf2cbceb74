/**
 * Loads and saves the scores and settings. Each record is independent, and is written only when it has
 * changed.
 */
import { BALLAST_PIECES, LAST_BALLAST_BYTES } from "../generated/board"
import { finishReading, readValue, writeValue } from "../platform/flash"
import { backgroundTaskStarted } from "../platform/background-tasks"
import { simulated, tellHost } from "../platform/link"
import { RECORD_CHANGED } from "../platform/link-protocol"
import { BALLAST_BYTES, ballastKey, blankBytes, LAST_BALLAST_KEY, OVERFLOW_KEY } from "./ballast"
import { decodeRecord, PAYLOAD_BYTES, Record, RECORD_BYTES, RECORD_KEYS, encodeRecord } from "./record"
import { ScoreTable } from "./score-table"
import { packSettings, unpackSettings } from "./settings"

export const arcadeScores = new ScoreTable()
/** The table for every game that is not the arcade's, or that is slowed down or has the coach on. */
export const remixScores = new ScoreTable()

/**
 * The log is copied to its second half and back again, so that the write lands in the first half. See
 * ballast.ts.
 */
const COPIES_BEFORE_A_WRITE = 2
/** Each step sends a packet, and the runtime puts a fiber to sleep if it sends more than 50 a second. */
const FRAMES_BETWEEN_STEPS = 2

/** Indexed by Record: the payload that is stored or waiting to be, and the next sequence number. */
const payloads = RECORD_KEYS.map((): Buffer => Buffer.alloc(PAYLOAD_BYTES))
const sequences = [0, 0, 0]
/** The set of records that are waiting to be written. */
export let unwritten = 0
let copiesMade = 0
/** This is negative while a step is in progress. */
let framesToNextStep = 0

export let storeLoaded = false

function copy(into: Buffer, payload: Buffer): void {
  into.blitAt(0, payload, 0, PAYLOAD_BYTES)
}

/**
 * Reads one copy of a record. A key that reads as empty is either new or has a torn index entry, which must
 * be replaced before the log is next copied. So we write it again. If the log is full we write only one byte,
 * so that there is room to repair every key twice.
 */
async function readCopy(key: string, isFull: boolean): Promise<Buffer> {
  const value = await readValue(key)
  if (!value.length) await writeValue(key, Buffer.alloc(isFull ? 1 : RECORD_BYTES))
  return value
}

export async function loadStore(): Promise<void> {
  const isFull = (await readValue(LAST_BALLAST_KEY)).length > 0
  for (let record = 0; record < RECORD_KEYS.length; record++) {
    const even = await readCopy(RECORD_KEYS[record][0], isFull)
    sequences[record] = decodeRecord(even, await readCopy(RECORD_KEYS[record][1], isFull), payloads[record])
  }
  if (BALLAST_PIECES && !isFull) await writeBallast()
  finishReading()
  usePayloads()
  storeLoaded = true
}

function usePayloads(): void {
  unpackSettings(payloads[Record.Settings])
  copy(payloads[Record.Settings], packSettings())
  copy(arcadeScores.payload, payloads[Record.Arcade])
  copy(remixScores.payload, payloads[Record.Remix])
}

/**
 * Replaces the records with these, which are in hex. Only the simulator does this, after an import or a
 * change in another tab.
 */
export function replaceRecords(records: string[]): void {
  for (let record = 0; record < RECORD_KEYS.length; record++)
    copy(payloads[record], Buffer.from(records[record], "hex"))
  usePayloads()
}

/**
 * Adds ballast to a store that has none. The first piece is written twice, so that the log overflows exactly
 * once along the way. The final copy brings it back to the first half.
 */
async function writeBallast(): Promise<void> {
  await writeValue(ballastKey(0), blankBytes(BALLAST_BYTES - 1))
  for (let piece = 0; piece < BALLAST_PIECES; piece++)
    await writeValue(ballastKey(piece), blankBytes(BALLAST_BYTES))
  await writeValue(LAST_BALLAST_KEY, blankBytes(LAST_BALLAST_BYTES))
  await copyAcross()
}

async function copyAcross(): Promise<void> {
  await writeValue(OVERFLOW_KEY, blankBytes(BALLAST_BYTES))
}

/** A save copies the log twice, and then writes the record as it is at that moment. */
async function takeSavingStep(): Promise<void> {
  if (copiesMade++ < COPIES_BEFORE_A_WRITE) await copyAcross()
  else {
    copiesMade = 0
    let record = Record.Remix
    while (!(unwritten & (1 << record))) record--
    unwritten ^= 1 << record
    const sequence = sequences[record]++
    await writeValue(RECORD_KEYS[record][sequence & 1], encodeRecord(payloads[record], sequence))
  }
  framesToNextStep = FRAMES_BETWEEN_STEPS
}

/**
 * Call this once a frame, after drawing, while any record is unwritten. The processor stalls while flash is
 * erased, so a save goes one step at a time, and the switches are read in the frames between.
 */
export function continueSaving(): void {
  if (framesToNextStep-- !== 0) return
  takeSavingStep.start()
  backgroundTaskStarted()
}

function save(record: Record, payload: Buffer): void {
  // We compare hex strings because the runtime does that natively, which is much faster than a loop.
  const before = payloads[record].toString("hex")
  const after = payload.toString("hex")
  if (after === before) return
  if (simulated) tellHost(RECORD_CHANGED, { record, before, after })
  copy(payloads[record], payload)
  unwritten |= 1 << record
}

export function saveSettings(): void {
  save(Record.Settings, packSettings())
}

export function saveScores(): void {
  save(Record.Arcade, arcadeScores.payload)
  save(Record.Remix, remixScores.payload)
}
