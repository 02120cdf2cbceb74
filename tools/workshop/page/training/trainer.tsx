/** The Train button, with its progress and its learning curve. */
import "./training.css"
import { VNode } from "preact"
import { describeScores } from "../../../course/training-plan"
import { NoticeLine } from "../ui/notice"
import { LearningCurve } from "./learning-curve"
import type { Training } from "./training"

const EXPORTS_LEARN = /\bexport\s+(function\s+|const\s+|\{[^}]*\b)learn\b/

/** It shows nothing for a bot that does not learn. */
export function Trainer({ of: training, isReadOnly }: { of: Training; isReadOnly?: boolean }): VNode | null {
  const [text, report, isRunning] = [training.bot.read(), training.report.value, training.isRunning.value]
  if (!isRunning && !training.unwritten.value && !EXPORTS_LEARN.test(text ?? "")) return null
  if (isReadOnly)
    return (
      <p class="hint">
        The page does not change files on disk. To train this bot, run <code>dotcade train</code> on its file.
      </p>
    )
  return (
    <div class="trainer">
      <div class="stack">
        <div class="row">
          <button id="train" onClick={() => (isRunning ? training.stop() : training.run())}>
            {isRunning ? "Stop training" : "Train"}
          </button>
          {isRunning ? (
            <progress aria-label="Training" value={report?.progress ?? 0} />
          ) : (
            <button id="zero-weights" onClick={() => training.setToZero()}>
              Set the weights to 0
            </button>
          )}
          {!isRunning && text === training.change.value?.after && (
            <button id="undo-weights" onClick={() => training.undo()}>
              Restore the old ones
            </button>
          )}
          {training.unwritten.value && (
            <button id="write-weights" onClick={() => training.writeUnwritten()}>
              Write the new weights
            </button>
          )}
        </div>
        {isRunning && (
          <p class="hint">{describeScores(report?.scores ?? [])} Stop keeps what it has learned.</p>
        )}
        <NoticeLine id="training-notice" of={training.notice} />
      </div>
      {report && <LearningCurve scores={report.scores} />}
      {report && report.log.length > 0 && (
        <pre id="training-log" tabIndex={0} aria-label="The last lines logged in training">
          {report.log.join("\n")}
        </pre>
      )}
    </div>
  )
}
