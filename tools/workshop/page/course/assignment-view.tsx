/** One assignment: its text, the answer, and the figure that the answer gets. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { USUAL_SEEDS } from "../../../comparison/seeds"
import { Assignment, describeFigure, taskOf } from "../../../course/assignments"
import { markdownToHtml } from "../../../support/markdown"
import { firmware, report, useLive } from "../machine/state"
import { LogCard } from "../review/log"
import { Trainer } from "../training/trainer"
import { trainingOf } from "../training/training"
import { Icon } from "../ui/icon"
import { NoticeLine } from "../ui/notice"
import { DocLink, FileButton } from "../ui/parts"
import {
  downloadAnswer,
  measureAnswer,
  openAnswer,
  playAnswer,
  startAgain,
  studentName,
  useStartingFault,
  watchAnswer,
} from "./answer-actions"
import { AnswerEditor } from "./answer-editor"
import { Answer } from "./answers"
import { JobProgress } from "./job"

/** Hiding the text gives its room to the editor. */
export const hidesTask = signal(false)

export function describeGoal(assignment: Assignment): string {
  const figure = describeFigure(assignment, assignment.figures.rival)
  return assignment.side === "brain" ? `End Pac-Man's game in under ${figure}.` : `Score more than ${figure}.`
}

function Task({ assignment }: { assignment: Assignment }): VNode {
  const html = useMemo(
    () =>
      markdownToHtml(taskOf(assignment), { addressOf: (path) => `docs/${path.replace(/\.md$/, ".html")}` }),
    [assignment],
  )
  // A link opens in another tab, so that a measure goes on.
  const openApart = ({ target }: MouseEvent): void =>
    (target as Element).closest("a")?.setAttribute("target", "_blank")
  return (
    <section id="task" class="card" aria-label="The task" hidden={hidesTask.value} tabIndex={0}>
      <div class="stack" onClick={openApart} dangerouslySetInnerHTML={{ __html: html }} />
      <DocLink page="brains" part={assignment.side === "brain" ? "what-it-can-see" : "pac-man-bots"}>
        All that your code can see and use
      </DocLink>
    </section>
  )
}

function Figure({ answer: { assignment, measured, text } }: { answer: Answer }): VNode {
  const latest = measured.value
  const starter = describeFigure(assignment, assignment.figures.starter)
  const isCurrent = latest.text === text.value
  return (
    <p id="figure" class="notice" role="status" data-beats={isCurrent && latest.beatsRival}>
      {latest.verdict
        ? `${isCurrent ? "" : "Before your latest change: "}${latest.verdict}`
        : `${describeGoal(assignment)} The starter gets ${starter}. Measure plays ${USUAL_SEEDS.games} games, and the rival's.`}
    </p>
  )
}

function Actions({ answer }: { answer: Answer }): VNode {
  const { measuring, assignment } = answer
  const isRunning = measuring.progress.value !== undefined
  return (
    <div class="row">
      <button
        id="measure"
        class="primary"
        onClick={() => (isRunning ? measuring.stop() : measureAnswer(answer))}
      >
        {isRunning ? "Stop" : "Measure"}
      </button>
      <button
        id="watch"
        disabled={isRunning && assignment.side === "brain"}
        onClick={() => watchAnswer(answer)}
      >
        <Icon name="play" /> Watch it play
      </button>
      {assignment.side === "brain" && (
        <button id="play-against" onClick={() => playAnswer(answer)}>
          Play against it
        </button>
      )}
      <JobProgress of={measuring} />
    </div>
  )
}

function HandIn({ answer }: { answer: Answer }): VNode {
  return (
    <div class="row hand-in">
      <input
        id="student"
        type="text"
        aria-label="Your name, for the file's name"
        placeholder="Your name"
        maxLength={40}
        value={studentName.value}
        onInput={(event) => (studentName.value = event.currentTarget.value)}
      />
      <button id="hand-in" onClick={() => downloadAnswer(answer)}>
        <Icon name="download" /> Download to hand in
      </button>
      <FileButton id="answer-file" accept=".ts,.js" onFile={(file) => openAnswer(answer, file)}>
        Open a file
      </FileButton>
      <button id="start-again" disabled={!answer.isBegun} onClick={() => startAgain(answer)}>
        Start again
      </button>
    </div>
  )
}

export function AssignmentView({ answer }: { answer: Answer }): VNode {
  const { assignment, measuring } = answer
  const onStarting = useStartingFault(answer)
  const { brains, bot } = firmware.value!
  const isInMachine = (bot ?? brains[0])?.text === answer.text.value
  const inPlay = useLive(({ failure }) => failure?.message) && isInMachine ? report.peek().failure : undefined
  const failure = onStarting ?? inPlay
  const said = measuring.notice.latest.value
  const training = trainingOf({
    path: answer.file.path,
    name: "answer",
    read: () => answer.text.value,
    write: (text) => answer.change(text),
  })
  return (
    <div class="assignment">
      <Task assignment={assignment} />
      <AnswerEditor
        answer={answer}
        fault={onStarting?.fault ?? said.fault ?? training.fault ?? inPlay?.fault}
      />
      <div class="outcome">
        {assignment.side === "bot" && <Trainer of={training} />}
        <Actions answer={answer} />
        <NoticeLine id="answer-notice" of={measuring.notice} />
        {!said.hasFailed &&
          (failure ? (
            <p id="answer-fault" class="notice failed" role="alert">
              {failure.message}
            </p>
          ) : (
            <Figure answer={answer} />
          ))}
        {!answer.isStored.value && (
          <p id="answer-unstored" class="notice failed" role="alert">
            This browser's storage is full or turned off, so download your answer before you leave.
          </p>
        )}
        <LogCard whenEmpty="Lines from console.log appear here as you watch or play." />
        <HandIn answer={answer} />
      </div>
    </div>
  )
}
