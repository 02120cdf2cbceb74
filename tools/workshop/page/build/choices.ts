/**
 * What the user has chosen in the Build place.
 * What describes the machine is kept in the folder's dotcade.json, so that its zip has it too. The rest is kept in the browser.
 */
import { computed, signal } from "@preact/signals"
import type { Board } from "../../../content/boards/read"
import { Folder, SETTINGS_FILE } from "../../../content/folder/files"
import type { SettingName } from "../../../content/folder/settings"
import type { Method } from "../../../hardware/kit"
import type { MeasuredPart } from "../../../hardware/measurements"
import { BODY_NAMES, usualCabinetOf } from "../../../hardware/settings"
import { fieldOf, isEditable, withField, withoutField } from "../../../support/json-fields"
import { editOutsideUndo, folder, isReadOnly, textOf } from "../folder/work"
import { remembered } from "../ui/remembered"

/** A setting of dotcade.json, or one of the sizes under `cabinet.measured`. */
export type Setting =
  SettingName | [Extract<SettingName, "cabinet.measured">, part: MeasuredPart, size: string]

function pathOf(setting: Setting): string[] {
  const [name, ...rest] = [setting].flat()
  return [...name.split("."), ...rest]
}

/** By the JSON of a field's path, its new value. An empty value removes the field. */
type Edits = Record<string, string>

/** The page never writes files on disk, so this tab keeps the choices for those, each with the file's value that it overrides. */
const overrides = remembered<Record<string, { value: string; onDisk: string }>>(
  "overrides",
  {},
  "sessionStorage",
)
/** The cabinet that was last chosen for each kind of board, and the screen that was last chosen for each cabinet. */
const lastCabinets = remembered<Record<string, string>>("cabinets", {})
const lastScreens = remembered<Record<string, string>>("screens", {})
export const method = remembered<Method>("cabinet-method", "cut")
export const withBrains = remembered("with-brains", true)
/** The paths of the brains that are left out although the others are included. */
export const leftOutBrains = remembered<string[]>("left-out-brains", [])
/** By a field's id, text that cannot be used as it stands. It is not put in the folder, and no files are offered meanwhile. */
export const drafts = signal<Record<string, string | undefined>>({})

function edited(text: string, edits: Edits): string {
  if (!isEditable(text)) return text
  return Object.entries(edits).reduce((result, [key, value]) => {
    const path = JSON.parse(key) as string[]
    if (!value) return fieldOf(result, path) === undefined ? result : withoutField(result, path)
    return withField(result, path, value)
  }, text)
}

function valueInFolder(key: string): string {
  return String(fieldOf(textOf(SETTINGS_FILE), JSON.parse(key) as string[]) ?? "")
}

/** A field that has been changed on disk since is no longer overridden. */
const unsavedEdits = computed<Edits>(() => {
  const current = Object.entries(overrides.value).filter(
    ([key, { onDisk }]) => isReadOnly.value && onDisk === valueInFolder(key),
  )
  return Object.fromEntries(current.map(([key, { value }]) => [key, value]))
})

const settingsText = computed(() => edited(textOf(SETTINGS_FILE), unsavedEdits.value))

/** The folder to build. */
export const files = computed<Folder>(() =>
  Object.keys(unsavedEdits.value).length
    ? new Map(folder.value).set(SETTINGS_FILE, settingsText.value)
    : folder.value,
)

/** It is empty if the folder does not set it. */
export function choice(setting: Setting): string {
  return String(fieldOf(settingsText.value, pathOf(setting)) ?? "")
}

/** Whether the folder says anything about its cabinet. */
export function hasCabinetChoices(): boolean {
  return Object.keys(fieldOf(settingsText.value, ["cabinet"]) ?? {}).length > 0
}

export function choose(...changes: [Setting, value: string][]): void {
  const edits = Object.fromEntries(
    changes.map(([setting, value]) => [JSON.stringify(pathOf(setting)), value]),
  )
  if (isReadOnly.value)
    for (const [key, value] of Object.entries(edits))
      overrides.value = { ...overrides.value, [key]: { value, onDisk: valueInFolder(key) } }
  else
    editOutsideUndo(SETTINGS_FILE, (text) => edited(text, edits), {
      changesGame: changes.some(([setting]) => pathOf(setting)[0] !== "cabinet"),
    })
}

/**
 * An empty style stands for the board's usual cabinet. Each cabinet lists its own screens, so each has its own
 * choice of screen.
 */
export function chooseCabinet(style: string, board: Board, previousBoard = board): void {
  const from = choice("cabinet.style") || (usualCabinetOf(previousBoard) ?? "")
  const to = style || (usualCabinetOf(board) ?? "")
  lastScreens.value = { ...lastScreens.value, [from]: choice("cabinet.screen") }
  choose(["cabinet.style", style], ["cabinet.screen", lastScreens.value[to] ?? ""])
}

/** A Yellow Display and a PicoSystem are both ready-made, but no cabinet suits both. */
function kindOf({ form, controls }: Board): string {
  return form === "ready-made" ? `${form} ${controls}` : form
}

/** A board of another kind gets the cabinet that it had before, unless the folder uses a cabinet file of its own. */
export function changeCabinetWithBoard(previous: Board, board: Board): void {
  const style = choice("cabinet.style")
  if (kindOf(board) === kindOf(previous) || !["", ...BODY_NAMES].includes(style)) return
  lastCabinets.value = { ...lastCabinets.value, [kindOf(previous)]: style }
  chooseCabinet(lastCabinets.value[kindOf(board)] ?? "", board, previous)
}

export function isSameBoard(first: Board, second: Board): boolean {
  return JSON.stringify(first) === JSON.stringify(second)
}
