/** What the buttons beside an answer do. */
import { useSignal } from "@preact/signals"
import { useEffect } from "preact/hooks"
import type { Forfeit } from "../../../comparison/referee"
import { USUAL_SEEDS } from "../../../comparison/seeds"
import { CODE, LARGEST_CODE } from "../../../comparison/submissions"
import { starterOf } from "../../../course/assignments"
import { contestFor, inCourseWords } from "../../../course/grading"
import type { RefereeApi } from "../../worker/referee.worker"
import { download, textOfFile } from "../ui/files"
import { remembered } from "../ui/remembered"
import { Background } from "../ui/workers"
import { Answer } from "./answers"
import { measure } from "./measure"
import { asSource, playLive, replayGame } from "./watching"

/** An answer is checked once typing has paused for this long. */
const QUIET_MILLISECONDS = 400

export const studentName = remembered("student", "")

const checker = new Background<RefereeApi>("referee")
let isChecking = false

async function check({ assignment, file }: Answer): Promise<Forfeit | undefined> {
  // The worker may be in an endless loop of an earlier version.
  if (isChecking) checker.stop()
  isChecking = true
  const forfeit = await checker.call((api) => api.check(assignment.side, asSource(file)))
  isChecking = false
  return forfeit && inCourseWords(forfeit)
}

/** Why the answer as it now stands cannot start, if it cannot. */
export function useStartingFault(answer: Answer): Forfeit | undefined {
  const found = useSignal<{ text: string; forfeit?: Forfeit } | undefined>(undefined)
  const text = answer.text.value
  useEffect(() => {
    // If the check itself fails, so does Measure, which says why.
    const run = (): Promise<unknown> =>
      check(answer).then(
        (forfeit) => (found.value = { text, forfeit }),
        () => {},
      )
    const timer = setTimeout(run, QUIET_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [text])
  return found.value?.text === text ? found.value.forfeit : undefined
}

export function measureAnswer({ assignment, file, measuring, measured }: Answer): Promise<void> {
  return measuring.run(async (running) => {
    const result = await measure(assignment, file, USUAL_SEEDS, running)
    return () => (measured.value = { ...result, text: file.text })
  })
}

export function playAnswer({ assignment, file, measuring }: Answer): Promise<void> {
  return measuring.notice.attempt(() => playLive(assignment, asSource(file)))
}

/** Shows the first of the games that the answer is measured on. */
export function watchAnswer(answer: Answer): Promise<void> {
  const { assignment, measuring } = answer
  if (assignment.side === "bot") return playAnswer(answer)
  const brain = asSource(answer.file)
  const { settings, mazes, entrants, seeds } = contestFor(assignment, [], USUAL_SEEDS)
  return measuring.run(async ({ startReferee }, stopped) => {
    const { recording, failure } = await startReferee(settings).play({
      brain: { ...brain, depth: 1 },
      bot: entrants.bot[0],
      maze: mazes[0].name,
      seed: seeds[0],
      isRecorded: true,
    })
    if (recording === undefined) throw new Error(inCourseWords(failure!).message)
    await replayGame(brain, recording, stopped)
    return () => {}
  })
}

export function downloadAnswer({ file }: Answer): void {
  const words = studentName.value.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  download([...words, file.path].join("-"), file.text)
}

function replaceAnswer(answer: Answer, text: string, what: string): void {
  if (!answer.isBegun || confirm(`Replace your answer with ${what}?`)) answer.change(text)
}

export function startAgain(answer: Answer): void {
  replaceAnswer(answer, starterOf(answer.assignment), "the starter")
}

export function openAnswer(answer: Answer, file: File): Promise<void> {
  return answer.measuring.notice.attempt(async () => {
    if (!CODE.test(file.name)) throw new Error(`${file.name}: an answer's name ends in .ts or .js`)
    if (file.size > LARGEST_CODE) throw new Error(`${file.name}: too large, the limit is 1 MB`)
    replaceAnswer(answer, await textOfFile(file), file.name)
  })
}
