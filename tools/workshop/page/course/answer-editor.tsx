/** An answer in CodeMirror. It has an Undo of its own, since an answer is no part of the user's arcade. */
import { history, historyKeymap } from "@codemirror/commands"
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript"
import { lintGutter, setDiagnostics } from "@codemirror/lint"
import { oneDark } from "@codemirror/theme-one-dark"
import { EditorView, keymap } from "@codemirror/view"
import { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { explainFault, Fault } from "../../../support/errors"
import { spliceBetween } from "../folder/merge"
import { completeInterface } from "../make/code/completions"
import { EDITING } from "../make/code/editing"
import { Answer } from "./answers"

export function AnswerEditor({ answer, fault }: { answer: Answer; fault?: Fault }): VNode {
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView | undefined>(undefined)
  const text = answer.text.value

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: holder.current!,
      doc: answer.text.value,
      extensions: [
        EDITING,
        history(),
        keymap.of(historyKeymap),
        oneDark,
        lintGutter(),
        javascript({ typescript: true }),
        javascriptLanguage.data.of({ autocomplete: completeInterface }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Your answer" }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && answer.change(state.doc.toString()),
        ),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [answer])

  // A button or another tab may have changed the answer.
  useLayoutEffect(() => {
    const shown = view.current!.state.doc.toString()
    if (shown !== answer.text.value)
      view.current!.dispatch({ changes: spliceBetween(shown, answer.text.value) })
  }, [text])

  useLayoutEffect(() => {
    const { state } = view.current!
    const { from, to } = state.doc.line(Math.min(fault?.line ?? 1, state.doc.lines))
    view.current!.dispatch(
      setDiagnostics(state, fault ? [{ from, to, message: explainFault(fault), severity: "error" }] : []),
    )
  }, [fault?.line, fault?.cause])

  return <div ref={holder} class="code" />
}
