/** A field of dotcade.json that is typed as text, and takes effect at each key. */
import { VNode } from "preact"
import { useRef, useState } from "preact/hooks"
import { choice, choose, drafts, Setting } from "./choices"

export interface Field {
  id: string
  label: string
  setting: Setting
  /** What is used, and shown, while the folder does not set it. */
  usual: string
  /** How `usual` is shown, if not as it is written. */
  usualAsShown?: string
  faultIn: (text: string) => string | undefined
}

/** Takes a reader that throws if it cannot use a text. */
export function faultFinder(read: (text: string) => unknown): Field["faultIn"] {
  return (text) => {
    try {
      return void read(text)
    } catch (error) {
      return (error as Error).message
    }
  }
}

function textIn({ id, setting }: Field): string {
  return drafts.value[id] ?? choice(setting)
}

export function faultOf(field: Field, text = textIn(field)): string | undefined {
  return text ? field.faultIn(text) : undefined
}

/**
 * On the way to text that cannot be used, such as "3/4in", a typist passes through text that can, such as "" and "3".
 * Those were not choices, so the folder then goes back to the last value that was finished. A value is finished when
 * the user leaves the field, or starts to erase or replace what they have typed.
 */
export function TextField({ field }: { field: Field }): VNode {
  const { id, label, setting, usual, usualAsShown = usual } = field
  const [isEdited, setIsEdited] = useState(false)
  const edit = useRef({ finished: choice(setting), wasTyping: false })

  function type(text: string): void {
    const previous = textIn(field)
    if (edit.current.wasTyping && !text.startsWith(previous)) edit.current.finished = choice(setting)
    edit.current.wasTyping = !previous.startsWith(text)
    const isUsable = !faultOf(field, text)
    drafts.value = { ...drafts.value, [id]: isUsable ? undefined : text }
    setIsEdited(true)
    choose([setting, isUsable ? text : edit.current.finished])
  }

  return (
    <label class="field">
      {label}
      <input
        id={id}
        type="text"
        autocomplete="off"
        value={!isEdited && ["", usual].includes(textIn(field)) ? usualAsShown : textIn(field)}
        placeholder={usualAsShown}
        aria-invalid={Boolean(faultOf(field))}
        onFocus={() => (edit.current = { finished: choice(setting), wasTyping: false })}
        onBlur={() => setIsEdited(false)}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  )
}
