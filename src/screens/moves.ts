/**
 * A compact recording of the stick, for the demo and for rewinding. Each move is two bytes: a direction, and
 * the number of frames for which it is held.
 */

export const MOVE_BYTES = 2
const LONGEST_MOVE = 255

/**
 * Adds a frame to a recording of `length` bytes, and returns its new length. The buffer must have room for
 * another move.
 */
export function appendFrame(moves: Buffer, length: number, stick: number): number {
  if (length && moves[length - 2] === stick && moves[length - 1] < LONGEST_MOVE) {
    moves[length - 1]++
    return length
  }
  moves[length] = stick
  moves[length + 1] = 1
  return length + MOVE_BYTES
}

/** The position in the recording that is being read. Only one can be read at a time. @record */
export const reader = { at: 0, framesUsed: 0 }

export function rewindReader(): void {
  reader.at = reader.framesUsed = 0
}

export function nextMove(moves: Buffer): number {
  const stick = moves[reader.at]
  if (++reader.framesUsed === moves[reader.at + 1]) {
    reader.at += MOVE_BYTES
    reader.framesUsed = 0
  }
  return stick
}

/** Drops the frames that have not been read yet, and returns the recording's new length. */
export function dropUnread(moves: Buffer): number {
  if (!reader.framesUsed) return reader.at
  moves[reader.at + 1] = reader.framesUsed
  return reader.at + MOVE_BYTES
}

/** Drops the frames that have been read, and moves the rest to the start of the buffer. */
export function dropRead(moves: Buffer): void {
  moves.blitAt(0, moves, reader.at, moves.length - reader.at)
  moves[1] -= reader.framesUsed
  rewindReader()
}
