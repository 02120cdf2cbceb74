/** One of the folder's files in CodeMirror, with its faults on their lines. */
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript"
import { Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint"
import { EditorState, Text } from "@codemirror/state"
import { oneDark } from "@codemirror/theme-one-dark"
import { basicSetup, EditorView } from "codemirror"
import { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { Fault } from "../../../../support/errors"
import { faults, warnings } from "../../folder/checking"
import { editFiles, isReadOnly, textOf } from "../../folder/work"
import { inFiles } from "../faults"
import { completeInterface } from "./completions"

function diagnosticOf(doc: Text, { line = 1, message }: Fault, severity: Diagnostic["severity"]): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines))
  return { from, to, message, severity }
}

/** `failure` is one that the code has met in a game. */
export function TextEditor({ path, failure }: { path: string; failure?: Fault }): VNode {
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView | undefined>(undefined)
  const text = textOf(path)

  useLayoutEffect(() => {
    const isCode = /\.[cm]?[jt]s$/i.test(path)
    const editor = new EditorView({
      parent: holder.current!,
      doc: textOf(path),
      extensions: [
        basicSetup,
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
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== textOf(path))
            editFiles({ [path]: state.doc.toString() }, editor)
        }),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [path])

  // Undo, another tab or a save on disk may have changed the file.
  useLayoutEffect(() => {
    const { doc } = view.current!.state
    if (doc.toString() !== text)
      view.current!.dispatch({ changes: { from: 0, to: doc.length, insert: text } })
  }, [path, text])

  useLayoutEffect(() => {
    const { state } = view.current!
    const errors = [...faults.value, ...(failure ? [failure] : [])]
    view.current!.dispatch(
      setDiagnostics(state, [
        ...errors.filter(inFiles(path)).map((fault) => diagnosticOf(state.doc, fault, "error")),
        ...warnings.value.filter(inFiles(path)).map((fault) => diagnosticOf(state.doc, fault, "warning")),
      ]),
    )
  }, [path, faults.value, warnings.value, failure?.message])

  return <div ref={holder} class="code" />
}
