/** Where a teacher gives a class's files, and starts and stops their grading. */
import { signal, useSignal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect, useRef } from "preact/hooks"
import { SEED_CHOICES, SeedChoice } from "../../../comparison/seeds"
import { Given, Submission, submissionsIn } from "../../../comparison/submissions"
import { ASSIGNMENTS } from "../../../course/assignments"
import { gradeAll } from "../../../course/grading"
import { counted } from "../../../support/counted"
import { NoticeLine } from "../ui/notice"
import { Card, DocLink } from "../ui/parts"
import { remembered } from "../ui/remembered"
import { chosenFiles, droppedFiles } from "./given-files"
import { downloaded, GradedClass, GradesCard } from "./grades-card"
import { Job, JobProgress } from "./job"

const LABELS = { seed: "First seed", games: "Games each" }

// These outlast the view, so grading goes on while the teacher looks elsewhere.
const grading = new Job()
const chosenNumber = remembered("class-assignment", 1)
const typed = {
  seed: signal(String(SEED_CHOICES.seed.usual)),
  games: signal(String(SEED_CHOICES.games.usual)),
}
const handedIn = signal<{ name: string; submissions: Submission[]; mayLackFolders: boolean }>()
const graded = signal<GradedClass>()

function hasUnsavedGrades(): boolean {
  return graded.value !== undefined && !downloaded.has(graded.value.grading)
}

addEventListener(
  "beforeunload",
  (event) => (grading.progress.value || hasUnsavedGrades()) && event.preventDefault(),
)

function mayReplaceGrades(): boolean {
  return !hasUnsavedGrades() || confirm("Replace these grades? You have not downloaded them.")
}

function chosen(name: keyof SeedChoice): number {
  const { least, most } = SEED_CHOICES[name]
  const value = typed[name].value.trim() ? Number(typed[name].value) : NaN
  if (Number.isInteger(value) && value >= least && value <= most) return value
  throw new Error(`"${LABELS[name]}" must be a whole number from ${least} to ${most.toLocaleString("en")}.`)
}

async function gradeClass(): Promise<void> {
  if (!mayReplaceGrades()) return
  return grading.run(async (running) => {
    const assignment = ASSIGNMENTS.find(({ number }) => number === chosenNumber.value) ?? ASSIGNMENTS[0]
    const seeds = { seed: chosen("seed"), games: chosen("games") }
    const { name, submissions } = handedIn.value!
    const result = await gradeAll(assignment, submissions, seeds, running)
    return () => (graded.value = { name, assignment, grading: result })
  })
}

async function takeClass(given: Given[], mayLackFolders = false): Promise<void> {
  if (!mayReplaceGrades()) return
  return grading.run(async () => {
    if (!given.length) throw new Error("There is no file in that. Give a zip, a folder, or .ts or .js files.")
    const submissions = await submissionsIn(given)
    const name = given.length === 1 ? given[0].path : counted(given.length, "file")
    return () => {
      handedIn.value = { name, submissions, mayLackFolders }
      graded.value = undefined
      void gradeClass()
    }
  })
}

function Chooser({ id, isFolder, label }: { id: string; isFolder?: boolean; label: string }): VNode {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => void (input.current!.webkitdirectory = Boolean(isFolder)), [])
  const takeFiles = (): void => {
    void takeClass(chosenFiles([...input.current!.files!]), isFolder)
    // The same files can then be chosen again.
    input.current!.value = ""
  }
  return (
    <>
      <button onClick={() => input.current!.click()}>{label}</button>
      <input ref={input} id={id} type="file" multiple hidden onChange={takeFiles} />
    </>
  )
}

/** A drop anywhere on the page counts, since the browser would otherwise leave the page to show the file. */
function DropZone(): VNode {
  const isOver = useSignal(false)
  useEffect(() => {
    const listening = new AbortController()
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return
          event.preventDefault()
          isOver.value = type === "dragover"
          if (type === "drop") void takeClass(droppedFiles(event.dataTransfer))
        },
        { signal: listening.signal },
      )
    return () => listening.abort()
  }, [])
  return (
    <div id="drop-zone" data-over={isOver.value}>
      <p>
        Drop the class's zip, folder or files here, and grading starts with the settings above. The files stay
        on this computer.
      </p>
      <div class="row">
        <Chooser id="class-files" label="Choose a zip or files" />
        <Chooser id="class-folder" label="Choose a folder" isFolder />
      </div>
    </div>
  )
}

export function ClassView(): VNode {
  const isRunning = grading.progress.value !== undefined
  const given = handedIn.value
  return (
    <>
      <Card title="Grade a class">
        <fieldset class="fields" disabled={isRunning}>
          <label class="field">
            Assignment
            <select
              id="class-assignment"
              value={chosenNumber.value}
              onChange={(event) => (chosenNumber.value = Number(event.currentTarget.value))}
            >
              {ASSIGNMENTS.map(({ number, title }) => (
                <option value={number}>{`${number}. ${title}`}</option>
              ))}
            </select>
          </label>
          {(["seed", "games"] as const).map((name) => (
            <label class="field">
              {LABELS[name]}
              <input
                id={`class-${name}`}
                type="text"
                inputMode="numeric"
                value={typed[name].value}
                onInput={(event) => (typed[name].value = event.currentTarget.value)}
              />
            </label>
          ))}
        </fieldset>
        <p class="hint">
          Students practise on seeds 1 to 20. For games that they have not seen, start at another, such as
          5001.{" "}
          <DocLink page="course" part="for-the-teacher">
            About grading
          </DocLink>
        </p>
        <DropZone />
        {(given || isRunning) && (
          <div class="row">
            <button id="grade" class="primary" onClick={() => (isRunning ? grading.stop() : gradeClass())}>
              {isRunning ? "Stop" : "Grade"}
            </button>
            {given && (
              <span id="handed-in">{`${given.name}: ${counted(given.submissions.length, "submission")}`}</span>
            )}
            <JobProgress of={grading} />
          </div>
        )}
        {given?.mayLackFolders && (
          <p class="hint">
            The browser leaves empty folders out of one that you choose. To give each of those a row too, drop
            the folder here.
          </p>
        )}
        <NoticeLine id="class-notice" of={grading.notice} />
      </Card>
      {graded.value && !isRunning && <GradesCard {...graded.value} />}
    </>
  )
}
