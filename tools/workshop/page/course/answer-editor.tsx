/** An answer in CodeMirror. It has an Undo of its own, since an answer is no part of the user's arcade. */
import { history, historyKeymap } from "@codemirror/commands"
import { EditorView, keymap } from "@codemirror/view"
import { VNode } from "preact"
import type { Fault } from "../../../support/errors"
import { TYPESCRIPT, useEditor } from "../make/code/use-editor"
import { Answer } from "./answers"

export function AnswerEditor({ answer, fault }: { answer: Answer; fault?: Fault }): VNode {
  const holder = useEditor({
    subject: answer,
    label: "Your answer",
    text: () => answer.text.value,
    extensions: () => [
      TYPESCRIPT,
      history(),
      keymap.of(historyKeymap),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && answer.change(state.doc.toString()),
      ),
    ],
    errors: fault ? [fault] : [],
  })
  return <div ref={holder} class="code" />
}
