import { VNode } from "preact"
import { CHOICES } from "../../../../../src/engine/choices"
import { LIVES } from "../../../../../src/storage/setting"
import type { NamedChoice } from "../../../../content/choices"
import type { Settings, SettingValue } from "../../../../content/folder/settings"
import { meaningOf, ROW_MEANINGS } from "../../../../content/meanings"
import { editorOfSetting } from "../../folder/fault-words"
import { usePreview } from "../../folder/preview"
import { isReadOnly } from "../../folder/work"
import { Card } from "../../ui/parts"
import { FaultList } from "../faults"
import { canEditSettings, chosen, namesIn, setSetting, setting, tourList } from "../settings"
import { TemperCard, temperNames } from "./temper-card"

const SWITCHES = [
  ["coach", "Coach"],
  ["hard", "Hard"],
  ["fast", "Fast"],
  ["tour", "Tour"],
] as const

interface PickProps<Field extends keyof Settings["game"]> {
  label: string
  field: Field
  value: SettingValue<`game.${Field}`>
  options: readonly (SettingValue<`game.${Field}`> & (string | number))[]
}

function Pick<Field extends keyof Settings["game"]>({
  label,
  field,
  value,
  options,
}: PickProps<Field>): VNode {
  return (
    <label class="field">
      {label}
      <select
        id={`game-${field}`}
        value={String(value)}
        onChange={(event) => setSetting(`game.${field}`, options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </label>
  )
}

/** Every name is in view with its meaning, so that nobody has to try them all. */
function Names({ title, field, names }: { title: string; field: NamedChoice; names: string[] }): VNode {
  return (
    <Card title={title}>
      <div role="radiogroup" aria-label={title}>
        {names.map((name) => (
          <label class="check meaning" key={name}>
            <input
              type="radio"
              name={`game-${field}`}
              value={name}
              checked={chosen(field) === name}
              onChange={() => setSetting(`game.${field}`, name)}
            />
            <b>{name}</b> <span class="hint">{meaningOf(field, name)}</span>
          </label>
        ))}
      </div>
    </Card>
  )
}

export function GameEditor(): VNode {
  usePreview({})
  const speeds = CHOICES.speed.words
  return (
    <fieldset class="stack" disabled={isReadOnly.value || !canEditSettings()}>
      <FaultList isOwn={(fault) => editorOfSetting(fault) === "game"} />
      <Card title="The game that START plays">
        <div class="fields">
          <Pick label="Maze" field="maze" value={chosen("maze")} options={namesIn("mazes")} />
          <Pick
            label="Speed of the game"
            field="speed"
            value={setting("game.speed").toLowerCase()}
            options={speeds}
          />
          <Pick label="Lives" field="lives" value={setting("game.lives")} options={LIVES} />
        </div>
        <div>
          {SWITCHES.map(([field, label]) => (
            <label class="check meaning">
              <input
                type="checkbox"
                checked={Boolean(setting(`game.${field}`) || (field === "tour" && tourList()))}
                onChange={(event) => setSetting(`game.${field}`, event.currentTarget.checked)}
              />
              <b>{label}</b> <span class="hint">{ROW_MEANINGS[field]}</span>
            </label>
          ))}
        </div>
      </Card>
      <Names title="The ghosts' temper: how hard they are" field="temper" names={temperNames()} />
      <Names title="The ghosts' brain: how they hunt you" field="ghosts" names={namesIn("brains")} />
      <TemperCard />
    </fieldset>
  )
}
