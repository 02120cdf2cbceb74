/** Reads a file of tunes. Each has its name, a colon, and then notes, a ringtone, or the word `none`. */
import { SECONDS } from "../../../src/screens/screen"
import { Findings, quoted, withoutFaults } from "../../support/errors"
import { sum } from "../../support/sum"
import {
  assetFile,
  Line,
  linesOf,
  startsWithHash,
  TextFile,
  untilManyFaults,
  withFirstFaults,
} from "../text-file"
import { Note, parseNote, SHORTEST_NOTE } from "./notes"
import { finishesNote, readRingtone } from "./ringtone"

export type Tunes = Map<string, Note[]>

export const MAX_NOTES = 500
const LONG_TUNE_SECONDS = 10
/** These tunes repeat in the background, so a long one needs no warning. */
const LOOPS = ["eyes", "fright", "siren"]
/** MakeCode and the micro:bit write a note's length after a colon, as in c4:4. */
const MAKECODE_NOTE = /(?<=^|[\s,"'])[a-gr][#b]?\d?:\d+(?=$|[\s,"'])/i
const SILENCE = [{ period: 0, frames: SHORTEST_NOTE }]

export interface WrittenTune {
  name: string
  /** The tune's text, starting after its name. It continues on any following lines that have no name of their own. */
  lines: Line[]
}

export function writtenTunes(file: TextFile, { faults }: Findings): WrittenTune[] {
  const tunes: WrittenTune[] = []
  for (const written of linesOf(file).filter((each) => each.text)) {
    const { text, line } = written
    const last = tunes.at(-1)
    if (startsWithHash(written)) {
      if (last && finishesNote(last.lines.at(-1)!.text, text)) last.lines.push(written)
      continue
    }
    const [, name, rest] = /^([^:=,/]+):\s*(.*)$/s.exec(text) ?? []
    // A ringtone that is pasted on the line after a tune's name starts with a name of its own.
    const startsRingtone = rest?.split(":").length === 2 && last?.lines.every((each) => !each.text)
    if (name && !startsRingtone)
      tunes.push({ name: name.trim().toLowerCase(), lines: [{ text: rest, line }] })
    else if (last) last.lines.push(written)
    else
      faults.push({
        file: file.path,
        line,
        cause: 'a tune starts with its name and a colon, like "start: C5/8 E5/8"',
      })
  }
  return tunes
}

function notesOf({ lines }: WrittenTune, file: string, findings: Findings): Note[] {
  const whole = lines
    .map(({ text }) => text)
    .join(" ")
    .trim()
  const { line } = lines[0]
  if (/^(none|off)$/i.test(whole)) return SILENCE
  const foreign = MAKECODE_NOTE.exec(whole)?.[0]
  if (foreign) {
    findings.faults.push({
      file,
      line,
      cause: `${quoted(foreign)} looks like a note from MakeCode`,
      remedy:
        "Here a note is its pitch, its octave, a slash and its length in frames, like C4/30 or F#5/8, and a rest is -/4. There are about 60 frames in a second",
    })
    return SILENCE
  }
  if (whole.includes(":")) return readRingtone(whole, { file, line }, findings)
  const words = lines.flatMap((each) =>
    (each.text.match(/[^\s,|]+/g) ?? []).map((text) => ({ ...each, text })),
  )
  const notes = Array.from(untilManyFaults(words, findings), (word) =>
    findings.attempt(file, () => parseNote(word.text), word.line),
  )
  return notes.map((note) => note ?? SILENCE[0])
}

/** A user's file can replace built-in tunes but cannot add any, because the firmware asks for each tune by name. */
function readTunesOverriding(builtIn: Tunes | undefined, file: TextFile, findings: Findings): Tunes {
  const tunes = new Map(builtIn)
  const seen = new Set<string>()
  for (const tune of untilManyFaults(writtenTunes(file, findings), findings)) {
    const { name } = tune
    const refuse = (cause: string): unknown =>
      findings.faults.push({ file: file.path, line: tune.lines[0].line, cause })
    if (builtIn && !builtIn.has(name)) {
      refuse(
        `there is no tune called ${quoted(name)}. Start the line with one of ${[...builtIn.keys()].join(", ")}, and a colon`,
      )
      continue
    }
    const notes = notesOf(tune, file.path, findings)
    if (seen.has(name)) refuse(`${quoted(name)} is given twice`)
    else if (!notes.length) refuse(`${quoted(name)} has no notes. For silence, write "${name}: none"`)
    else if (notes.length > MAX_NOTES)
      refuse(`${quoted(name)} has ${notes.length} notes and rests, and the limit is ${MAX_NOTES}`)
    else tunes.set(name, notes)
    const seconds = Math.round(sum(notes.map(({ frames }) => frames)) / SECONDS)
    if (seconds > LONG_TUNE_SECONDS && !LOOPS.includes(name)) {
      const cause = `${quoted(name)} lasts ${seconds} seconds, and the tunes after it in the list stay silent until it ends`
      findings.warnings.push({ file: file.path, line: tune.lines[0].line, cause })
    }
    seen.add(name)
  }
  return tunes
}

export const BUILT_IN_TUNES = withoutFaults((findings) =>
  readTunesOverriding(undefined, assetFile("tunes.txt"), findings),
)

export function readTunes(file: TextFile, findings: Findings): Tunes {
  return withFirstFaults(findings, (own) => readTunesOverriding(BUILT_IN_TUNES, file, own))
}
