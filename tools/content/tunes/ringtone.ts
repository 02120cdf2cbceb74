/** RTTTL, the text in which ringtones are shared: `Name:d=4,o=5,b=120:8c,8e,g.,p,2c6`. */
import { FRAME_MILLISECONDS } from "../../../src/screens/screen"
import { Findings, quoted, UserError } from "../../support/errors"
import { HIGHEST_OCTAVE, LONGEST_NOTE, LOWEST_OCTAVE, Note, periodOf, SHORTEST_NOTE } from "./notes"

/** The format's defaults: a note's length as a fraction of a whole note, its octave, and quarter notes a minute. */
const DEFAULTS = { d: 4, o: 6, b: 63 }
const LENGTHS = [1, 2, 4, 8, 16, 32, 64]
const [SLOWEST, FASTEST] = [10, 1000]
/** Published ringtones put the dot before the octave or after it, and the sharp on either side of the letter. */
const NOTE = /^(\d*)(#?)([a-hp])([#_b]?)(\.?)(\d?)(\.?)$/

export interface Ringtone {
  notes: Note[]
  /** How many notes were too short for the piezo, and had to be lengthened. */
  lengthened: number
  /** What is wrong with each note that could not be read. */
  faults: string[]
}

function settingsOf(text: string): typeof DEFAULTS {
  const settings: Record<string, number> = { ...DEFAULTS }
  for (const pair of text.split(",").filter(Boolean)) {
    const [, key, value] = /^([a-z])=(\w+)$/.exec(pair) ?? []
    if (!key) throw new UserError(`${quoted(pair)} is not a ringtone's setting like d=4, o=5 or b=120`)
    settings[key] = Number(value)
  }
  if (!LENGTHS.includes(settings.d))
    throw new UserError(`the ringtone's usual length, d, must be one of ${LENGTHS.join(", ")}`)
  if (!(settings.o >= LOWEST_OCTAVE && settings.o <= HIGHEST_OCTAVE))
    throw new UserError(`the ringtone's usual octave, o, must be from ${LOWEST_OCTAVE} to ${HIGHEST_OCTAVE}`)
  if (!(settings.b >= SLOWEST && settings.b <= FASTEST))
    throw new UserError(`the ringtone's tempo, b, must be from ${SLOWEST} to ${FASTEST}`)
  return settings as typeof DEFAULTS
}

/** Reads one note. Its length is not yet rounded to a whole number of frames. */
function noteOf(word: string, { d, o, b }: typeof DEFAULTS): Note {
  const [, length, early, letter, late, dot, octaveText, lateDot] = NOTE.exec(word) ?? []
  const [fraction, octave] = [Number(length || d), Number(octaveText || o)]
  if (!letter || !LENGTHS.includes(fraction))
    throw new UserError(`${quoted(word)} is not a ringtone's note like c, 8f#6 or 2p`)
  if (!(octave >= LOWEST_OCTAVE && octave <= HIGHEST_OCTAVE))
    throw new UserError(`${quoted(word)} must be in an octave from ${LOWEST_OCTAVE} to ${HIGHEST_OCTAVE}`)
  const milliseconds = ((4 * 60_000) / b / fraction) * (dot || lateDot ? 1.5 : 1)
  return {
    period: letter === "p" ? 0 : periodOf(letter, (early || late).replace("_", "#"), octave),
    frames: milliseconds / FRAME_MILLISECONDS,
  }
}

/** A note that is too long to store is stored in equal parts, which join as they play. */
function inParts({ period, frames }: Note): Note[] {
  const count = Math.ceil(frames / LONGEST_NOTE)
  return Array.from({ length: count }, (_, part) => ({ period, frames: Math.floor((frames + part) / count) }))
}

export function parseRingtone(text: string): Ringtone {
  const [words, settings] = text
    .toLowerCase()
    .replace(/[\s";]/g, "")
    .split(":")
    .reverse()
  const defaults = settingsOf(settings)
  const findings = new Findings()
  const written = words
    .split(",")
    .filter(Boolean)
    .flatMap((word) => findings.attempt("", () => noteOf(word, defaults)) ?? { period: 0, frames: 1 })
  // What rounding takes from one note is given to the next, so that the tempo holds.
  let owed = 0
  const notes = written.flatMap(({ period, frames: exact }, index) => {
    const frames = Math.max(Math.round(exact + owed), period ? SHORTEST_NOTE : 1)
    owed = Math.max(owed + exact - frames, -1)
    // Two notes of one pitch would join, so a short rest keeps them apart. A tone runs a little over its frames.
    const isRepeated = period && written[index + 1]?.period === period
    const gap = isRepeated ? Math.max(Math.min(2 + Math.floor(frames / 30), frames - SHORTEST_NOTE), 1) : 0
    return [
      ...inParts({ period, frames: Math.max(frames - gap, period ? SHORTEST_NOTE : 1) }),
      ...inParts({ period: 0, frames: gap }),
    ]
  })
  return {
    notes,
    faults: findings.faults.map(({ message }) => message),
    lengthened: written.filter(({ period, frames }) => period && frames < SHORTEST_NOTE - 0.5).length,
  }
}
