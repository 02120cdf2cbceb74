import { signal, useSignal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { FRAME_MILLISECONDS, ScreenId } from "../../../../../src/screens/screen"
import { assetFile } from "../../../../content/text-file"
import {
  HIGHEST_OCTAVE,
  LONGEST_NOTE,
  LOWEST_OCTAVE,
  Note,
  parseNote,
  SHORTEST_NOTE,
} from "../../../../content/tunes/notes"
import { BUILT_IN_TUNES, MAX_NOTES, readTunes } from "../../../../content/tunes/read"
import { isRingtone } from "../../../../content/tunes/ringtone"
import { explainFault, Fault, Findings } from "../../../../support/errors"
import { usePreview } from "../../folder/preview"
import { editFiles, isReadOnly, textOf } from "../../folder/work"
import { playNotes } from "../../machine/piezo"
import { Icon } from "../../ui/icon"
import { Card } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { lineNumbersOfTune, tidyTune, tuneIn, withTune } from "../line-edits"

const TUNES = "tunes.txt"
const HEARD_WHEN: Record<string, string> = {
  start: "A game starts",
  death: "The hero is caught",
  interlude: "Between levels",
  "extra-life": "An extra life",
  cleared: "A maze is cleared",
  coin: "A coin goes in",
  ghost: "A ghost is eaten",
  fruit: "Fruit is eaten",
  blip: "A move in a menu",
  eyes: "Eyes go home",
  fright: "The ghosts flee",
  "chomp-up": "One dot",
  "chomp-down": "The next dot",
  siren: "All through play",
}
const KEYS = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
const OCTAVES = [3, 4, 5, 6, 7]
const LENGTHS = { "Very short": 4, Short: 8, Medium: 16, Long: 32 }

const openTune = signal("start")
const octave = signal(5)
const length = signal(LENGTHS.Short)

function builtInTune(name: string): string {
  return tuneIn(assetFile(TUNES).text, name)!
}

/** Undefined while the text has a fault. */
function notesOf(name: string, text: string): Note[] | undefined {
  const findings = new Findings()
  const notes = readTunes({ path: TUNES, text: `${name}: ${text}` }, findings).get(name)
  return findings.faults.length ? undefined : notes
}

function framesOf(notes: Note[]): number {
  return notes.reduce((sum, { frames }) => sum + frames, 0)
}

/** Time runs across, and pitch rises in semitones. */
function Score({ notes }: { notes: Note[] }): VNode {
  const depthOf = ({ period }: Note): number => 12 * Math.log2(period)
  const depths = notes.filter(({ period }) => period).map(depthOf)
  const [top, bottom] = depths.length ? [Math.min(...depths) - 2, Math.max(...depths) + 3] : [0, 1]
  return (
    <svg
      id="score"
      viewBox={`0 ${top} ${Math.max(framesOf(notes), 60)} ${Math.max(bottom - top, 14)}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {notes.map(
        (note, index) =>
          note.period > 0 && (
            <rect
              x={framesOf(notes.slice(0, index))}
              y={depthOf(note)}
              width={note.frames - 0.4}
              height="1.2"
            />
          ),
      )}
    </svg>
  )
}

function Piano({ text, onChange }: { text: string; onChange: (text: string) => void }): VNode {
  const words = text === "none" ? [] : text.split(" ")
  const add = (pitch: string): void => {
    const word = `${pitch}/${length.value}`
    playNotes([parseNote(word)])
    onChange([...words, word].join(" "))
  }
  if (text.includes(":"))
    return <p class="hint">This tune is a ringtone. Clear it to write one with the piano.</p>
  return (
    <>
      <div id="piano" role="group" aria-label="Add a note">
        {KEYS.map((key) => (
          <button class={key.length > 1 ? "black" : "white"} onClick={() => add(key + octave.value)}>
            {key}
          </button>
        ))}
      </div>
      <div class="row">
        <select
          aria-label="Octave"
          value={octave.value}
          onChange={(event) => (octave.value = Number(event.currentTarget.value))}
        >
          {OCTAVES.map((each) => (
            <option value={each}>Octave {each}</option>
          ))}
        </select>
        <select
          aria-label="Length of a note"
          value={length.value}
          onChange={(event) => (length.value = Number(event.currentTarget.value))}
        >
          {Object.entries(LENGTHS).map(([label, frames]) => (
            <option value={frames}>{label}</option>
          ))}
        </select>
        <button onClick={() => add("-")}>Rest</button>
        <button onClick={() => onChange(words.slice(0, -1).join(" "))}>Delete the last</button>
      </div>
    </>
  )
}

export function SoundEditor(): VNode {
  usePreview({ screen: ScreenId.Title })
  const name = openTune.value
  const stored = tuneIn(textOf(TUNES), name) ?? builtInTune(name)
  // The file keeps a tune tidily, but the box must hold just what is being typed.
  const typed = useSignal<string | undefined>(undefined)
  const shown = typed.value !== undefined && tidyTune(typed.value) === stored ? typed.value : stored
  const notes = notesOf(name, stored)
  const change = (text: string, group?: string): void => {
    typed.value = text
    editFiles({ [TUNES]: withTune(textOf(TUNES), name, text) }, group)
  }
  // A ringtone is a whole tune, so it replaces the text wherever it is pasted.
  const takeRingtone = (event: InputEvent): void => {
    if (!event.data || !isRingtone(event.data)) return
    event.preventDefault()
    change(event.data)
  }
  useEffect(() => () => playNotes([]), [name])
  const describe = (fault: Fault): string => {
    const [{ line }, message] = [fault, explainFault(fault)]
    const about = [...BUILT_IN_TUNES.keys()].find((each) =>
      lineNumbersOfTune(textOf(TUNES), each).includes(line!),
    )
    return `${about ?? `${TUNES}, line ${line}`}: ${message}`
  }
  return (
    <Card title="Tunes">
      <div class="row">
        <select
          id="tune"
          aria-label="The tune"
          value={name}
          onChange={(event) => (openTune.value = event.currentTarget.value)}
        >
          {[...BUILT_IN_TUNES.keys()].map((each) => (
            <option value={each}>{`${each}: ${HEARD_WHEN[each]}`}</option>
          ))}
        </select>
        <button id="hear" class="primary" disabled={!notes} onClick={() => playNotes(notes!)}>
          <Icon name="play" /> Hear it
        </button>
        <button onClick={() => playNotes([])}>Stop</button>
        {notes && (
          <span class="hint">
            {((framesOf(notes) * FRAME_MILLISECONDS) / 1000).toFixed(1)} s, {notes.length} of {MAX_NOTES}{" "}
            notes
          </span>
        )}
      </div>
      <Score notes={notes ?? []} />
      <label class="field">
        Type each note as pitch/length, such as C5/8 or Bb4/16, and a rest as -/4. The octaves are{" "}
        {LOWEST_OCTAVE} to {HIGHEST_OCTAVE}. A length is from {SHORTEST_NOTE} to {LONGEST_NOTE}, and 60 is one
        second. Or use the piano, or paste an old phone's ringtone (RTTTL).
        <textarea
          id="notes"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          readOnly={isReadOnly.value}
          value={shown}
          onBeforeInput={takeRingtone}
          onInput={(event) => change(event.currentTarget.value, `tune ${name}`)}
        />
      </label>
      <FaultList isOwn={inFiles(TUNES)} describe={describe} />
      <fieldset class="stack" disabled={isReadOnly.value}>
        <Piano text={stored} onChange={change} />
        <div class="row">
          <button onClick={() => change("")}>Clear</button>
          <button onClick={() => change(builtInTune(name))}>Reset to default</button>
        </div>
      </fieldset>
    </Card>
  )
}
