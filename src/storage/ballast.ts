/**
 * Ballast is padding that makes saves safe from power cuts.
 *
 * The runtime's store is a log in two halves. An interrupted write is harmless only if it lands in the first
 * half while the second holds a complete copy. The runtime copies the log to the other half whenever a write
 * does not fit, so by keeping the log nearly full we can force a copy at will. docs/storage.md has the
 * details. The build puts the same ballast in a new store.
 */
export const BALLAST_BYTES = 224
/** This piece is written last, so a store that has it has all of its ballast. */
export const LAST_BALLAST_KEY = "ballast"
/** A write under this key never fits, so it forces a copy. */
export const OVERFLOW_KEY = "overflow"

export function ballastKey(piece: number): string {
  return "b" + piece
}

/**
 * Returns bytes that look like erased flash, so that a power cut while they are being written does no harm.
 */
export function blankBytes(length: number): Buffer {
  const bytes = Buffer.alloc(length)
  bytes.fillAt(0, length, 0xff)
  return bytes
}
