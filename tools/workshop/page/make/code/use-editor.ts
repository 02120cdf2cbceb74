/** CodeMirror as a hook, for the folder's files and for the course's answers. */
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript"
import { Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint"
import { Extension } from "@codemirror/state"
import { oneDark } from "@codemirror/theme-one-dark"
import { EditorView } from "@codemirror/view"
import { RefObject } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { explainFault, Fault } from "../../../../support/errors"
import { spliceBetween } from "../../folder/merge"
import { completeInterface } from "./completions"
import { EDITING } from "./editing"

export const TYPESCRIPT: Extension = [
  javascript({ typescript: true }),
  javascriptLanguage.data.of({ autocomplete: completeInterface }),
  EditorView.lineWrapping,
]

interface Editor {
  /** The editor is made afresh when this changes. */
  subject: unknown
  label: string
  /** Returns the text as it stands. Something other than the editor may change it. */
  text: () => string
  extensions: () => Extension
  errors: Fault[]
  warnings?: Fault[]
  /** Whether the cursor goes to a change that was not typed. */
  followsChange?: boolean
}

/** Returns the ref for the element that is to hold the editor. */
export function useEditor({
  subject,
  label,
  text,
  extensions,
  errors,
  warnings = [],
  followsChange,
}: Editor): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView | undefined>(undefined)

  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: holder.current!,
      doc: text(),
      extensions: [
        EDITING,
        oneDark,
        lintGutter(),
        EditorView.contentAttributes.of({ "aria-label": label }),
        extensions(),
      ],
    }))
    return () => editor.destroy()
  }, [subject])

  useLayoutEffect(() => {
    const shown = view.current!.state.doc.toString()
    if (shown === text()) return
    const changes = spliceBetween(shown, text())
    const cursor = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true }
    view.current!.dispatch({ changes, ...(followsChange && view.current!.hasFocus && cursor) })
  }, [subject, text()])

  useLayoutEffect(() => {
    const { state } = view.current!
    const marks = (faults: Fault[], severity: Diagnostic["severity"]): Diagnostic[] =>
      faults.map((fault) => {
        const { from, to } = state.doc.line(Math.min(fault.line ?? 1, state.doc.lines))
        return { from, to, message: explainFault(fault), severity }
      })
    view.current!.dispatch(setDiagnostics(state, [...marks(errors, "error"), ...marks(warnings, "warning")]))
  }, [subject, JSON.stringify([errors, warnings])])

  return holder
}
