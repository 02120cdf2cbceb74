/** A recording of the stick, as pairs of bytes: a stick, and its frames. One is read at a time. */

/** @record */
export const reader = { at: 0, framesUsed: 0 }

export function rewindReader(): void {
  reader.at = reader.framesUsed = 0
}

export function nextMove(moves: Buffer): number {
  const stick = moves[reader.at]
  if (++reader.framesUsed === moves[reader.at + 1]) {
    reader.at += 2
    reader.framesUsed = 0
  }
  return stick
}
