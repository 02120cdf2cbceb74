/** The temper that START plays, as sliders. */
import { VNode } from "preact"
import * as z from "zod"
import { assetText } from "../../../../content/assets"
import { BUILT_IN_TEMPERS, temperNamesIn, temperSchema } from "../../../../content/temper-file"
import { editFiles, textOf } from "../../folder/work"
import { Card, DocLink } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { chosen, followName, GHOSTS, setSetting, setting, unusedName } from "../settings"
import { fieldOf, isEditable, withField, withoutField } from "../../../../support/json-fields"

const TEMPERS = "tempers.json"
const BUILT_IN = BUILT_IN_TEMPERS.map(({ name }) => name)

const SLIDERS: Record<string, { label: string; step: number; show: (value: number) => string }> = {
  speed: { label: "Speed change", step: 5, show: (value) => `${value > 0 ? "+" : ""}${value}` },
  extraScatterSeconds: { label: "Extra time not chasing", step: 1, show: (value) => `${value} s` },
  frightPercent: { label: "Time frightened", step: 5, show: (value) => `${value}%` },
  houseSeconds: { label: "Wait in the house", step: 1, show: (value) => `${value} s` },
}

type Ranges = Record<string, { minimum: number; maximum: number; default: number }>
/** By ghost. They come from the file's own schema, so a slider cannot make a fault. */
const RANGES = z.toJSONSchema(temperSchema, { io: "input" }).properties as Record<
  string,
  { properties: Ranges }
>

export function temperNames(): string[] {
  return [...new Set([...BUILT_IN, ...temperNamesIn(textOf(TEMPERS))])]
}

function valueIn(name: string, path: string[]): unknown {
  return fieldOf(BUILT_IN.includes(name) ? assetText(`assets/${TEMPERS}`) : textOf(TEMPERS), [name, ...path])
}

/** START then plays the copy. */
function copyTemper(group: unknown): void {
  const name = unusedName("my-temper", temperNames())
  editFiles({ [TEMPERS]: withField(textOf(TEMPERS), [name], valueIn(chosen("temper"), []) ?? {}) }, group)
  setSetting("game.temper", name, group)
}

/** Saved games depend on the built-in tempers, so a change to one goes into a copy. */
function setValue(path: string[], value: unknown): void {
  const group = `temper ${path.join()}`
  if (BUILT_IN.includes(chosen("temper"))) copyTemper(group)
  editFiles({ [TEMPERS]: withField(textOf(TEMPERS), [chosen("temper"), ...path], value) }, group)
}

function deleteTemper(name: string): void {
  if (!confirm(`Delete the temper ${name}? Undo brings it back until you leave the page.`)) return
  const group = {}
  editFiles({ [TEMPERS]: withoutField(textOf(TEMPERS), [name]) }, group)
  followName("temper", name, undefined, group)
}

function Ghost({ ghost, shownName }: { ghost: string; shownName: string }): VNode {
  return (
    <fieldset class="ghost">
      <legend>{shownName}</legend>
      {Object.entries(RANGES[ghost].properties).map(([field, range]) => {
        const { label, step, show } = SLIDERS[field]
        const value = Number(valueIn(chosen("temper"), [ghost, field]) ?? range.default)
        return (
          <label class="field">
            <span>
              {label} <b>{show(value)}</b>
            </span>
            <input
              id={`${ghost}-${field}`}
              type="range"
              min={range.minimum}
              max={range.maximum}
              step={step}
              value={value}
              onInput={(event) => setValue([ghost, field], event.currentTarget.valueAsNumber)}
            />
          </label>
        )
      })}
    </fieldset>
  )
}

export function TemperCard(): VNode {
  const name = chosen("temper")
  return (
    <Card title={`Adjust the temper: ${name}`}>
      <FaultList isOwn={inFiles(TEMPERS)} />
      <fieldset class="stack" disabled={!isEditable(textOf(TEMPERS))}>
        <div class="fields ghosts">
          {GHOSTS.map((ghost) => (
            <Ghost ghost={ghost} shownName={setting(`names.${ghost}`)} />
          ))}
        </div>
        <div class="row">
          <label class="check">
            <input
              type="checkbox"
              checked={valueIn(name, ["frightened"]) === "flee"}
              onChange={(event) => setValue(["frightened"], event.currentTarget.checked ? "flee" : "random")}
            />
            Frightened ghosts run from the hero
          </label>
          <button onClick={() => copyTemper({})}>Copy this temper</button>
          {!BUILT_IN.includes(name) && <button onClick={() => deleteTemper(name)}>Delete</button>}
          <DocLink page="ghosts" part="tempers">
            About tempers
          </DocLink>
        </div>
        {BUILT_IN.includes(name) && (
          <p class="hint">This temper is built in. Move a slider, and you get a copy of your own.</p>
        )}
      </fieldset>
    </Card>
  )
}
