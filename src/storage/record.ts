/** A stored record: a version, a payload, a sequence number and a checksum. docs/storage.md has the format. */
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

/** By Record. Each has two keys, which are written in turn, so that a torn write leaves the other. */
export const RECORD_KEYS = [
  ["settings", "settings2"],
  ["arcade", "arcade2"],
  ["remix", "remix2"],
]

/** 16 bits of a polynomial hash. Its multiplier is odd, so a change to any one byte always shows. */
function checksum(record: Buffer): number {
  let sum = 0xd07c
  for (let index = 0; index < CHECKSUM_AT; index++) sum = (sum * 773 + record[index]) & 0xffff
  return sum
}

export function sealRecord(payload: Buffer, sequence: number): Buffer {
  const record = Buffer.alloc(RECORD_BYTES)
  record[0] = VERSION
  record.blitAt(1, payload, 0, PAYLOAD_BYTES)
  record[SEQUENCE_AT] = sequence & 0xff
  const sum = checksum(record)
  record[CHECKSUM_AT] = sum >> 8
  record[CHECKSUM_AT + 1] = sum & 0xff
  return record
}

export function isSound(record: Buffer): boolean {
  if (record.length !== RECORD_BYTES || record[0] !== VERSION) return false
  return checksum(record) === record[CHECKSUM_AT] * 256 + record[CHECKSUM_AT + 1]
}

/**
 * Fills the payload from the newer of a record's two copies, and returns the sequence number to write next.
 * If both are missing, damaged or of an unknown version it is zeros, which always mean the defaults.
 */
export function openRecord(even: Buffer, odd: Buffer, payload: Buffer): number {
  const evenIsSound = isSound(even)
  const oddIsNewer = isSound(odd) && (!evenIsSound || ((odd[SEQUENCE_AT] - even[SEQUENCE_AT]) & 0xff) < 0x80)
  payload.fillAt(0, PAYLOAD_BYTES, 0)
  if (!evenIsSound && !oddIsNewer) return 0
  const newer = oddIsNewer ? odd : even
  payload.blitAt(0, newer, 1, PAYLOAD_BYTES)
  return newer[SEQUENCE_AT] + 1
}
