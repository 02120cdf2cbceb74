/** The editor of brains, and of bots. */
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { assetText } from "../../../../content/assets"
import { Job, JobProgress } from "../../course/job"
import { pickedFile } from "../../folder/open-file"
import { playPreview, usePreview } from "../../folder/preview"
import { editFiles, folder, isReadOnly, textOf } from "../../folder/work"
import { botPlays, report, useLive } from "../../machine/state"
import { LogCard } from "../../review/log"
import { Trainer } from "../../training/trainer"
import { Training, trainingOf } from "../../training/training"
import { Icon } from "../../ui/icon"
import { Notice, NoticeLine } from "../../ui/notice"
import { Card, DocLink } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { addFile, FileActions, FilePicker, openFileIn } from "../own-files"
import { OwnFile } from "../settings"
import { BoardCheck } from "./board-check"
import { TextEditor } from "./text-editor"

type Kind = "brains" | "bots"

const WORDS = {
  brains: { noun: "brain", about: "A brain is a short program that tells each ghost where to go." },
  bots: { noun: "bot", about: "A bot is a short program that holds the stick in your place." },
}
const notice = new Notice()
const trial = new Job(notice)

function Actions({ kind, file }: { kind: Kind; file: OwnFile }): VNode {
  const isRunning = trial.progress.value !== undefined
  // A trial's figure or error is about the code as it was then.
  useEffect(() => () => trial.stop(""), [file.path, textOf(file.path)])
  const runTrial = (): Promise<void> =>
    trial.run(async (running) => {
      const { playFiveGames } = await import("../../course/trial")
      const verdict = await playFiveGames(folder.value, file.path, running)
      return () => notice.say(verdict)
    })
  return (
    <>
      <button id="trial" class="primary" onClick={() => (isRunning ? trial.stop() : runTrial())}>
        {isRunning ? "Stop" : "Play five games"}
      </button>
      <button id="try" onClick={() => notice.attempt(playPreview)}>
        <Icon name="play" /> {kind === "brains" ? "Play against it" : "Watch it play"}
      </button>
      <JobProgress of={trial} />
    </>
  )
}

function trainingOfFile({ path, name }: OwnFile): Training {
  return trainingOf({
    path,
    name,
    read: () => (folder.value.has(path) ? textOf(path) : undefined),
    write: (text) => editFiles({ [path]: text }),
  })
}

function CodeEditor({ kind }: { kind: Kind }): VNode {
  const [picked, { noun, about }] = [pickedFile[kind], WORDS[kind]]
  const file = openFileIn(kind, picked.value)
  usePreview(
    kind === "brains"
      ? { choices: file && { ghosts: file.name } }
      : { bot: file && { ...file, text: textOf(file.path) } },
  )
  const failureInPlay = useLive(({ failure }) => failure?.message) ? report.peek().failure!.fault : undefined
  const training = file && kind === "bots" ? trainingOfFile(file) : undefined
  const failure = notice.latest.value.fault ?? training?.fault ?? failureInPlay
  const addButton = (
    <button
      id="new-code"
      class={file ? "" : "primary"}
      disabled={isReadOnly.value}
      onClick={() =>
        (picked.value = addFile(kind, assetText(`assets/${kind}/starter.ts`).replace(/^(\/\/.*\n)+/, "")))
      }
    >
      New {noun}
    </button>
  )
  const guide = (
    <DocLink page="brains" part={kind === "brains" ? "what-it-can-see" : "pac-man-bots"}>
      API reference
    </DocLink>
  )
  if (!file)
    return (
      <Card title={`Your ${kind}`}>
        <p>{about} Start from a small one that works, and change it.</p>
        <div class="row">
          {addButton}
          {guide}
        </div>
      </Card>
    )
  return (
    <>
      <div class="row">
        <FilePicker subfolder={kind} file={file} picked={picked} />
        <Actions kind={kind} file={file} />
        {kind === "brains" && <BoardCheck path={file.path} notice={notice} />}
        {guide}
      </div>
      <NoticeLine id="code-notice" of={notice} />
      <TextEditor path={file.path} failure={failure?.file === file.path ? failure : undefined} />
      <FaultList isOwn={inFiles(file.path)} />
      {training && <Trainer of={training} isReadOnly={isReadOnly.value} />}
      <LogCard whenEmpty="Lines from console.log appear here as the game is played." />
      <div class="row">
        {addButton}
        <FileActions subfolder={kind} file={file} picked={picked} notice={notice} />
      </div>
    </>
  )
}

export function BrainEditor(): VNode {
  return <CodeEditor kind="brains" />
}

export function BotEditor(): VNode {
  // Away from this editor, START is the player's again.
  useEffect(() => () => void (botPlays.value = false), [])
  return <CodeEditor kind="bots" />
}
