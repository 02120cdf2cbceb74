import { signal, useSignal } from "@preact/signals"
import { ComponentChildren, VNode } from "preact"
import { useEffect } from "preact/hooks"
import { ScreenId } from "../../../../../src/screens/screen"
import { charactersOf } from "../../../../content/art/font"
import { BUILT_IN_TITLE, LONGEST_LINE, plainTitle } from "../../../../content/art/logo"
import { BUILT_IN_GHOST_NAMES, LONGEST_GHOST_NAME, LONGEST_TAGLINE } from "../../../../content/art/names"
import type { Fault } from "../../../../support/errors"
import { faults } from "../../folder/checking"
import { editorOfSetting } from "../../folder/fault-words"
import { usePreviewAtOnce } from "../../folder/preview"
import { isReadOnly } from "../../folder/work"
import { Card } from "../../ui/parts"
import { FaultList } from "../faults"
import { canEditSettings, GHOSTS, setSetting, setting } from "../settings"
import { palette, sprites } from "./look"
import { posesOfGhost, Thumbnail } from "./picture"

/** The one that shows what was typed last. */
const screen = signal<ScreenId.Title | ScreenId.Cast>(ScreenId.Title)

interface TextSettingProps {
  name: "title" | "tagline" | `names.${(typeof GHOSTS)[number]}`
  /** The most characters that it may have, which are counted as they are typed. */
  limit?: number
  children: ComponentChildren
}

function inField(name: string): (fault: Fault) => boolean {
  return (fault) => editorOfSetting(fault) === "title" && fault.field === name
}

function TextSetting({ name, limit, children }: TextSettingProps): VNode {
  const [id, value, typed] = [name.replace(".", "-"), setting(name), useSignal("")]
  return (
    <div class="stack text-setting">
      <label class="field">
        <span class="row">
          {children}
          {limit && (
            <span class="count">
              {charactersOf(value.trim()).length} of {limit}
            </span>
          )}
        </span>
        <input
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          maxLength={60}
          aria-invalid={faults.value.some(inField(name))}
          // The built-in title has a mark in it that changes colour, which would puzzle someone who did not type it.
          value={value === BUILT_IN_TITLE && value !== typed.value ? plainTitle(value) : value}
          onInput={(event) => {
            screen.value = name.startsWith("names") ? ScreenId.Cast : ScreenId.Title
            setSetting(name, (typed.value = event.currentTarget.value), id)
          }}
        />
      </label>
      <FaultList isOwn={inField(name)} />
    </div>
  )
}

export function NamesEditor(): VNode {
  usePreviewAtOnce({ screen: screen.value })
  useEffect(() => () => void (screen.value = ScreenId.Title), [])
  const eyes = sprites.value.get("eyes-right")!
  return (
    <fieldset class="stack" disabled={isReadOnly.value || !canEditSettings()}>
      <Card title="What your arcade is called">
        <TextSetting name="title">Title</TextSetting>
        <p class="hint">
          It goes on the title screen and on the cabinet. There is room for two lines of {LONGEST_LINE}{" "}
          characters, with the break at a space. You can use A to Z with accents, digits and simple
          punctuation.
        </p>
        <p class="hint">
          The words take turns in <a href="#make/colours">the title's colours</a>. To change colour inside a
          word, type a | there.
        </p>
        <TextSetting name="tagline" limit={LONGEST_TAGLINE}>
          The line under the title, such as a dedication
        </TextSetting>
      </Card>
      <Card title="What the ghosts are called">
        <div class="fields names">
          {BUILT_IN_GHOST_NAMES.map((name, index) => (
            <TextSetting name={`names.${GHOSTS[index]}`} limit={LONGEST_GHOST_NAME}>
              <Thumbnail
                bitmap={posesOfGhost(index)[0].under(eyes)}
                body={palette.value.uses.ghosts[index]}
              />{" "}
              In place of {name}
            </TextSetting>
          ))}
        </div>
        <FaultList isOwn={inField("names")} />
      </Card>
    </fieldset>
  )
}
