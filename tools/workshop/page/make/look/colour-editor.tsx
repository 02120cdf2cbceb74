import { useSignal } from "@preact/signals"
import { VNode } from "preact"
import { BLACK, Use, USES } from "../../../../content/art/palette"
import { usePreview } from "../../folder/preview"
import { isReadOnly } from "../../folder/work"
import { Card } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { chosen } from "../settings"
import { cssOf, palette, PALETTE, setColours, setUse } from "./look"
import { Parade } from "./parade"
import { wallColours } from "./wall-colours"

/** The walls have a colour for each maze in turn, and so are not listed here. */
const LABELS: Partial<Record<Use, string[]>> = {
  ghosts: ["First ghost", "Second ghost", "Third ghost", "Fourth ghost"],
  frightened: ["Frightened", "Frightened face"],
  flashing: ["Flashing", "Flashing face"],
  eaten: ["Eaten ghost"],
  title: ["Title, first part", "Title, second part", "Title, third part"],
}

function UsePicker({
  use,
  label,
  letter,
  onPick,
}: {
  use: Use
  label: string
  letter: string
  onPick: (letter: string) => void
}): VNode {
  return (
    <label class="field use" style={{ "--ink-colour": cssOf(letter) }}>
      {label}
      <select value={letter} onChange={(event) => onPick(event.currentTarget.value)}>
        {palette.value.colours
          .filter((colour) => colour.letter !== BLACK || USES[use].mayBeBlack)
          .map((colour) => (
            <option value={colour.letter}>{colour.name}</option>
          ))}
      </select>
    </label>
  )
}

export function ColourEditor(): VNode {
  const { colours, uses } = palette.value
  const [mazes, walls] = [[...wallColours().keys()], [...wallColours().values()]]
  // The machine shows the maze whose walls were last given a colour.
  const recoloured = useSignal("")
  usePreview(mazes.includes(recoloured.value) ? { choices: { maze: recoloured.value } } : {})
  return (
    <fieldset class="stack" disabled={isReadOnly.value}>
      <FaultList isOwn={inFiles(PALETTE)} />
      <Card title="The palette">
        <div class="palette">
          {colours
            .filter(({ letter }) => letter !== BLACK)
            .map(({ letter, name }) => (
              <label class="field">
                <input
                  type="color"
                  value={cssOf(letter)}
                  onInput={(event) =>
                    setColours(
                      [{ letter, rgb: Buffer.from(event.currentTarget.value.slice(1), "hex") }],
                      `colour ${letter}`,
                    )
                  }
                />
                {name}
              </label>
            ))}
        </div>
        <p class="hint">
          The screen has these colours and black. Changing one changes everything that is drawn in it.
        </p>
        <Parade />
      </Card>
      <Card title="Walls">
        <div class="fields">
          {mazes.map((name, index) => (
            <UsePicker
              use="walls"
              label={name === chosen("maze") ? `${name} (START plays it)` : name}
              letter={walls[index]}
              onPick={(letter) => {
                recoloured.value = name
                setUse("walls", walls.with(index, letter))
              }}
            />
          ))}
        </div>
      </Card>
      <Card title="Ghosts and title">
        <div class="fields">
          {(Object.keys(LABELS) as Use[]).flatMap((use) =>
            uses[use].map((letter, index) => (
              <UsePicker
                use={use}
                label={LABELS[use]![index]}
                letter={letter}
                onPick={(picked) => setUse(use, uses[use].with(index, picked))}
              />
            )),
          )}
        </div>
      </Card>
    </fieldset>
  )
}
