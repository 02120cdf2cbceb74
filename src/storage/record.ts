/**
 * The format of a stored record: a version, a payload, a sequence number and a checksum. docs/storage.md
 * describes it.
 */
export const RECORD_BYTES = 64
export const PAYLOAD_BYTES = 60
const VERSION = 1
const SEQUENCE_AT = 1 + PAYLOAD_BYTES
const CHECKSUM_AT = SEQUENCE_AT + 1

export enum Record {
  Settings,
  Arcade,
  Remix,
}

/**
 * Each record has two keys, and saves alternate between them, so that an interrupted write leaves the other
 * copy intact.
 */
export const RECORD_KEYS = [
  ["settings", "settings2"],
  ["arcade", "arcade2"],
  ["remix", "remix2"],
]

/** A 16-bit polynomial hash. Its multiplier is odd, so changing any single byte always changes the result. */
function checksum(record: Buffer): number {
  let sum = 0xd07c
  for (let index = 0; index < CHECKSUM_AT; index++) sum = (sum * 773 + record[index]) & 0xffff
  return sum
}

export function encodeRecord(payload: Buffer, sequence: number): Buffer {
  const record = Buffer.alloc(RECORD_BYTES)
  record[0] = VERSION
  record.blitAt(1, payload, 0, PAYLOAD_BYTES)
  record[SEQUENCE_AT] = sequence & 0xff
  const sum = checksum(record)
  record[CHECKSUM_AT] = sum >> 8
  record[CHECKSUM_AT + 1] = sum & 0xff
  return record
}

export function isValidRecord(record: Buffer): boolean {
  if (record.length !== RECORD_BYTES || record[0] !== VERSION) return false
  return checksum(record) === record[CHECKSUM_AT] * 256 + record[CHECKSUM_AT + 1]
}

/**
 * Fills `payload` from the newer of a record's two copies, and returns the sequence number to write next. If
 * both copies are missing, damaged or of an unknown version, the payload is all zeros, which always means the
 * defaults.
 */
export function decodeRecord(even: Buffer, odd: Buffer, payload: Buffer): number {
  const evenIsValid = isValidRecord(even)
  const oddIsNewer =
    isValidRecord(odd) && (!evenIsValid || ((odd[SEQUENCE_AT] - even[SEQUENCE_AT]) & 0xff) < 0x80)
  payload.fillAt(0, PAYLOAD_BYTES, 0)
  if (!evenIsValid && !oddIsNewer) return 0
  const newer = oddIsNewer ? odd : even
  payload.blitAt(0, newer, 1, PAYLOAD_BYTES)
  return newer[SEQUENCE_AT] + 1
}
