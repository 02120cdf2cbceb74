/** What survives power-off. Each record stands alone, and is written only when it has changed. */
import { BALLAST_PIECES, LAST_BALLAST_BYTES } from "../generated/board"
import { finishReading, readValue, writeValue } from "../platform/flash"
import { backgroundTaskStarted } from "../platform/background-tasks"
import { simulated, tellHost } from "../platform/link"
import { RECORD_CHANGED } from "../platform/link-protocol"
import { BALLAST_BYTES, ballastKey, blankBytes, LAST_BALLAST_KEY, OVERFLOW_KEY } from "./ballast"
import { openRecord, PAYLOAD_BYTES, Record, RECORD_BYTES, RECORD_KEYS, sealRecord } from "./record"
import { ScoreTable } from "./score-table"
import { packSettings, unpackSettings } from "./settings"

export const arcadeScores = new ScoreTable()
/** Games with the coach, or with other ghosts, tempers or mazes than the arcade's. */
export const remixScores = new ScoreTable()

/** The log is copied to its second half and back, so that the write lands in the first. See ballast.ts. */
const COPIES_BEFORE_A_WRITE = 2
/** Each step is a packet, and the runtime puts a fiber to sleep if it sends more than 50 a second. */
const FRAMES_BETWEEN_STEPS = 2

/** By Record: its payload as it is stored, or soon will be, and its next sequence number. */
const payloads = RECORD_KEYS.map((): Buffer => Buffer.alloc(PAYLOAD_BYTES))
const sequences = [0, 0, 0]
/** The set of records that have still to be written. */
export let unwritten = 0
let copiesMade = 0
/** It is negative while a step is under way. */
let framesToNextStep = 0

export let storeLoaded = false

function copy(into: Buffer, payload: Buffer): void {
  into.blitAt(0, payload, 0, PAYLOAD_BYTES)
}

/**
 * A key that reads as empty is new, or has a torn index entry, which must be replaced before the log is copied.
 * In a full log there is room to do that twice over, with a few bytes.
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
    sequences[record] = openRecord(even, await readCopy(RECORD_KEYS[record][1], isFull), payloads[record])
  }
  if (BALLAST_PIECES && !isFull) await layBallast()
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

/** For the simulator, where an import or another tab can change the records. They are by Record, in hex. */
export function replaceRecords(records: string[]): void {
  for (let record = 0; record < RECORD_KEYS.length; record++)
    copy(payloads[record], Buffer.from(records[record], "hex"))
  usePayloads()
}

/** The first piece is written twice, so that the log overflows exactly once on the way. The last copy brings it back. */
async function layBallast(): Promise<void> {
  await writeValue(ballastKey(0), blankBytes(BALLAST_BYTES - 1))
  for (let piece = 0; piece < BALLAST_PIECES; piece++)
    await writeValue(ballastKey(piece), blankBytes(BALLAST_BYTES))
  await writeValue(LAST_BALLAST_KEY, blankBytes(LAST_BALLAST_BYTES))
  await copyAcross()
}

async function copyAcross(): Promise<void> {
  await writeValue(OVERFLOW_KEY, blankBytes(BALLAST_BYTES))
}

/** The last step writes the record as it is by then. */
async function takeSavingStep(): Promise<void> {
  if (copiesMade++ < COPIES_BEFORE_A_WRITE) await copyAcross()
  else {
    copiesMade = 0
    let record = Record.Remix
    while (!(unwritten & (1 << record))) record--
    unwritten ^= 1 << record
    const sequence = sequences[record]++
    await writeValue(RECORD_KEYS[record][sequence & 1], sealRecord(payloads[record], sequence))
  }
  framesToNextStep = FRAMES_BETWEEN_STEPS
}

/**
 * Call it once a frame, after the picture, while any record is unwritten. The chip stops while flash is erased, so a
 * save goes one step at a time, and the frames between the steps read the switches.
 */
export function continueSaving(): void {
  if (framesToNextStep-- !== 0) return
  takeSavingStep.start()
  backgroundTaskStarted()
}

function save(record: Record, payload: Buffer): void {
  // Hex strings compare natively.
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
