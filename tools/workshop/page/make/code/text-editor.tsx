/** One of the folder's files in CodeMirror, with its faults on their lines. */
import { EditorState, Extension } from "@codemirror/state"
import { EditorView } from "@codemirror/view"
import { VNode } from "preact"
import type { Fault } from "../../../../support/errors"
import { boardFaultsIn } from "../../folder/board-refusals"
import { faults, warnings } from "../../folder/checking"
import { editFiles, isReadOnly, textOf, wasChangedElsewhere } from "../../folder/work"
import { inFiles } from "../faults"
import { TYPESCRIPT, useEditor } from "./use-editor"

/** Typing is undone in runs. A run ends at a pause of this length, or when the cursor is moved. */
const PAUSE_MILLISECONDS = 500

function writingTo(path: string): Extension {
  let run = { lastTime: -Infinity }
  return EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
    const isEdit = docChanged && state.doc.toString() !== textOf(path)
    const hasPaused = performance.now() - run.lastTime > PAUSE_MILLISECONDS
    if (isEdit ? hasPaused : selectionSet) run = { lastTime: -Infinity }
    if (!isEdit) return
    editFiles({ [path]: state.doc.toString() }, run)
    run.lastTime = performance.now()
  })
}

/** `failure` is one that the code has met in a game. */
export function TextEditor({ path, failure }: { path: string; failure?: Fault }): VNode {
  const holder = useEditor({
    subject: path,
    label: path,
    text: () => textOf(path),
    extensions: () => [
      /\.[cm]?[jt]s$/i.test(path) ? TYPESCRIPT : [],
      EditorState.readOnly.of(isReadOnly.value),
      writingTo(path),
    ],
    errors: [...faults.value, ...(failure ? [failure] : [])].filter(inFiles(path)),
    warnings: [...warnings.value.filter(inFiles(path)), ...boardFaultsIn(path)],
    followsChange: !wasChangedElsewhere && !isReadOnly.value,
  })
  return <div ref={holder} class="code" />
}
