/** Which file each editor has open, and the links that lead to a file from elsewhere. */
import { signal } from "@preact/signals"
import { ComponentChildren, VNode } from "preact"
import { subfolderOf } from "../../../content/folder/files"
import { goTo } from "../places"
import { editorOfSetting } from "./fault-words"

/** The path that the user picked in each editor that has a choice of files. */
export const pickedFile = { mazes: signal(""), brains: signal(""), bots: signal(""), asText: signal("") }

/** The tempers are not here, because their faults can be mended only as text. */
const EDITOR_FILES: Record<string, RegExp> = {
  maze: /^mazes\//,
  pictures: /^sprites\.(txt|png)$/,
  colours: /^palette\.txt$/,
  sound: /^tunes\.txt$/,
  brain: /^brains\//,
  bot: /^bots\//,
}

/** The editor in which a fault in this file, or in this field of it, can be mended. */
export function editorOf(path: string, field?: string): string {
  return (
    editorOfSetting({ file: path, field }) ??
    Object.keys(EDITOR_FILES).find((name) => EDITOR_FILES[name].test(path)) ??
    "files"
  )
}

/** Files then shows the same file as text. */
export function pickFile(path: string): void {
  pickedFile.asText.value = path
  const subfolder = subfolderOf(path)
  if (subfolder) pickedFile[subfolder].value = path
}

export function openFile(path: string, field?: string): void {
  pickFile(path)
  goTo(`make/${editorOf(path, field)}`)
}

export function FileLink({
  path,
  field,
  children,
}: {
  path: string
  field?: string
  children: ComponentChildren
}): VNode {
  return (
    <a href={`#make/${editorOf(path, field)}`} onClick={() => pickFile(path)}>
      {children}
    </a>
  )
}
