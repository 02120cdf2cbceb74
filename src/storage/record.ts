/**
 * A stored record: a version, a payload and a checksum. Every record is 64 bytes, so the store's log stays
 * aligned and none straddles two flash pages, which would add a moment at which a power cut does harm.
 */
export const RECORD_BYTES = 64
export const PAYLOAD_BYTES = 61
const VERSION = 1
const CHECKSUM_AT = RECORD_BYTES - 2

/** 16 bits of a polynomial hash. Its multiplier is odd, so a change to any one byte always shows. */
function checksum(record: Buffer): number {
  let sum = 0xd07c
  for (let index = 0; index < CHECKSUM_AT; index++) sum = (sum * 773 + record[index]) & 0xffff
  return sum
}

export function sealRecord(payload: Buffer): Buffer {
  const record = Buffer.alloc(RECORD_BYTES)
  record[0] = VERSION
  record.blitAt(1, payload, 0, PAYLOAD_BYTES)
  const sum = checksum(record)
  record[CHECKSUM_AT] = sum >> 8
  record[CHECKSUM_AT + 1] = sum & 0xff
  return record
}

/** A record that is missing, damaged or of an unknown version opens as zeros, which always mean the defaults. */
export function openRecord(record: Buffer): Buffer {
  const payload = Buffer.alloc(PAYLOAD_BYTES)
  if (record.length !== RECORD_BYTES || record[0] !== VERSION) return payload
  if (checksum(record) === record[CHECKSUM_AT] * 256 + record[CHECKSUM_AT + 1])
    payload.blitAt(0, record, 1, PAYLOAD_BYTES)
  return payload
}
