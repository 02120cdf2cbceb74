/** Notes as the firmware plays them, and Dotcade's own way of writing one. */
import { quoted, UserError } from "../../support/errors"

/** The runtime sends at most 50 commands a second, so a note of fewer frames would stall the game. */
export const SHORTEST_NOTE = 3
/** A note's length is stored in a byte. */
export const LONGEST_NOTE = 255
export const [LOWEST_OCTAVE, HIGHEST_OCTAVE] = [2, 8]

/** Semitones above C. H is the German name for B, which ringtones often use. */
const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, H: 11 }
const ACCIDENTALS: Record<string, number> = { "#": 1, "♯": 1, b: -1, "♭": -1 }

export interface Note {
  /** The length of one wave in microseconds, or 0 for a rest. */
  period: number
  frames: number
}

export function periodOf(letter: string, accidental: string | undefined, octave: number): number {
  const aboveC = SEMITONES[letter.toUpperCase()] + (accidental ? ACCIDENTALS[accidental.toLowerCase()] : 0)
  return Math.round(1e6 / (440 * 2 ** ((aboveC - SEMITONES.A) / 12 + octave - 4)))
}

export function parseNote(word: string): Note {
  const [, letter, accidental, octave, length] = /^(?:[-–—]|([A-G])([#♯b♭])?(\d))\/(\d+)$/i.exec(word) ?? []
  if (!length)
    throw new UserError(`${quoted(word)} is not a note like C5/8, F#5/8 or Bb5/8, or a rest like -/4`)
  const frames = Number(length)
  if (frames < SHORTEST_NOTE || frames > LONGEST_NOTE)
    throw new UserError(`${quoted(word)} must last from ${SHORTEST_NOTE} to ${LONGEST_NOTE} frames`)
  if (Number(octave) < LOWEST_OCTAVE || Number(octave) > HIGHEST_OCTAVE)
    throw new UserError(`${quoted(word)} must be in an octave from ${LOWEST_OCTAVE} to ${HIGHEST_OCTAVE}`)
  return { period: letter ? periodOf(letter, accidental, Number(octave)) : 0, frames }
}
