/** One of the folder's files in CodeMirror, with its faults on their lines. */
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript"
import { Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint"
import { EditorState, Text } from "@codemirror/state"
import { oneDark } from "@codemirror/theme-one-dark"
import { EditorView } from "@codemirror/view"
import { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { explainFault, Fault } from "../../../../support/errors"
import { boardFaultsIn, refusals } from "../../folder/board-refusals"
import { faults, warnings } from "../../folder/checking"
import { spliceBetween } from "../../folder/merge"
import { editFiles, isReadOnly, textOf, wasChangedElsewhere } from "../../folder/work"
import { inFiles } from "../faults"
import { completeInterface } from "./completions"
import { EDITING } from "./editing"

/** Typing is undone in runs. A run ends at a pause of this length, or when the cursor is moved. */
const PAUSE_MILLISECONDS = 500

function diagnosticOf(doc: Text, fault: Fault, severity: Diagnostic["severity"]): Diagnostic {
  const { from, to } = doc.line(Math.min(fault.line ?? 1, doc.lines))
  return { from, to, message: explainFault(fault), severity }
}

/** `failure` is one that the code has met in a game. */
export function TextEditor({ path, failure }: { path: string; failure?: Fault }): VNode {
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView | undefined>(undefined)
  const text = textOf(path)

  useLayoutEffect(() => {
    const isCode = /\.[cm]?[jt]s$/i.test(path)
    let run = { lastTime: -Infinity }
    const editor = new EditorView({
      parent: holder.current!,
      doc: textOf(path),
      extensions: [
        EDITING,
        oneDark,
        lintGutter(),
        isCode
          ? [
              javascript({ typescript: true }),
              EditorView.lineWrapping,
              javascriptLanguage.data.of({ autocomplete: completeInterface }),
            ]
          : [],
        EditorState.readOnly.of(isReadOnly.value),
        EditorView.contentAttributes.of({ "aria-label": path }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
          const isEdit = docChanged && state.doc.toString() !== textOf(path)
          const hasPaused = performance.now() - run.lastTime > PAUSE_MILLISECONDS
          if (isEdit ? hasPaused : selectionSet) run = { lastTime: -Infinity }
          if (!isEdit) return
          editFiles({ [path]: state.doc.toString() }, run)
          run.lastTime = performance.now()
        }),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [path])

  // Undo, another tab or a save on disk may have changed the file.
  useLayoutEffect(() => {
    const shown = view.current!.state.doc.toString()
    if (shown === textOf(path)) return
    const changes = spliceBetween(shown, textOf(path))
    const isOwnChange = view.current!.hasFocus && !wasChangedElsewhere && !isReadOnly.value
    const cursor = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true }
    view.current!.dispatch({ changes, ...(isOwnChange && cursor) })
  }, [path, text])

  useLayoutEffect(() => {
    const { state } = view.current!
    const errors = [...faults.value, ...(failure ? [failure] : [])]
    view.current!.dispatch(
      setDiagnostics(state, [
        ...errors.filter(inFiles(path)).map((fault) => diagnosticOf(state.doc, fault, "error")),
        ...[...warnings.value.filter(inFiles(path)), ...boardFaultsIn(path)].map((fault) =>
          diagnosticOf(state.doc, fault, "warning"),
        ),
      ]),
    )
  }, [path, faults.value, warnings.value, refusals.value, failure?.cause])

  return <div ref={holder} class="code" />
}
