/**
 * The runtime's store is a log in two halves, and a torn write is harmless only in the first half, while the second
 * holds a whole copy. So the log is kept nearly full, and a write that cannot fit makes the runtime copy it across.
 * docs/storage.md has the whole argument. The build lays the same ballast in a new store.
 */
export const BALLAST_BYTES = 224
/** This piece is written last, so a store that has it has all of its ballast. */
export const LAST_BALLAST_KEY = "ballast"
/** A piece of ballast under this key never fits. */
export const OVERFLOW_KEY = "overflow"

export function ballastKey(piece: number): string {
  return "b" + piece
}

/** These bytes look like erased flash, so a power cut while they are written does no harm. */
export function blankBytes(length: number): Buffer {
  const bytes = Buffer.alloc(length)
  bytes.fillAt(0, length, 0xff)
  return bytes
}
