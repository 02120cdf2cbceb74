import { quoted, UserError } from "../../support/errors"
import { assetLines } from "../../content/sheets"
import { constants, enumeration, words } from "./literals"

/** The runtime sends at most 50 commands a second, and makes the caller wait past that. */
const SHORTEST_NOTE = 3
const SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]

export interface Note {
  /** Microseconds, or 0 for a rest. */
  period: number
  frames: number
}

export function parseNote(word: string): Note {
  const match = /^(?:-|([A-G]#?)([2-8]))\/(\d+)$/.exec(word)
  const frames = Number(match?.[3])
  if (!match || frames < SHORTEST_NOTE || frames > 255 || (match[1] && !SEMITONES.includes(match[1]))) {
    throw new UserError(
      `assets/tunes.txt: ${quoted(word)} is not a note like C#5/8 or -/4, of ${SHORTEST_NOTE} to 255 frames`,
    )
  }
  if (!match[1]) return { period: 0, frames }
  const aboveA4 = SEMITONES.indexOf(match[1]) - 9 + (Number(match[2]) - 4) * 12
  return { period: Math.round(1e6 / (440 * 2 ** (aboveA4 / 12))), frames }
}

export function loadTunes(): Map<string, Note[]> {
  const lines = assetLines("tunes.txt").filter(Boolean)
  return new Map(
    lines.map((line) => line.split(/:?\s+/)).map(([name, ...notes]) => [name, notes.map(parseNote)]),
  )
}

export function tunesSource(): string {
  const tunes = [...loadTunes()]
  const pascalCase = (name: string): string =>
    name.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase())
  return (
    enumeration(
      "Tune",
      [...tunes.map(([name]) => name), "none"].map((name, index) => [pascalCase(name), index]),
    ) +
    constants({
      TUNE_NAMES: words(tunes.map(([name]) => name)),
      TUNES: tunes.map(([, notes]) =>
        Buffer.from(notes.flatMap(({ period, frames }) => [frames, period >> 8, period & 0xff])),
      ),
    })
  )
}
