/** A class's grades on screen, and the files that `dotcade grade` would write for them. */
import { VNode } from "preact"
import { useEffect, useRef } from "preact/hooks"
import { zipOfFolder } from "../../../content/folder/zip"
import type { SourceFile } from "../../../content/text-file"
import type { Assignment } from "../../../course/assignments"
import {
  GRADE_HEADINGS,
  gradeRow,
  GRADES_FILE,
  gradesSummary,
  gradesTitle,
  reportOnGrades,
} from "../../../course/grades-report"
import type { Grade, Grading } from "../../../course/grading"
import { download } from "../ui/files"
import { Icon } from "../ui/icon"
import { Notice, NoticeLine } from "../ui/notice"
import { playLive, replayGame } from "./watching"

export interface GradedClass {
  /** What the teacher gave, such as "class.zip". */
  name: string
  assignment: Assignment
  grading: Grading
}

const notice = new Notice()

/** The page does not keep grades, so it asks before losing any that have not been downloaded. */
export const downloaded = new WeakSet<Grading>()

function watch(
  { assignment, grading: { contest, results } }: GradedClass,
  { entrant }: Grade,
): Promise<void> {
  const { name, path, text } = entrant as SourceFile
  return notice.attempt(async () => {
    if (assignment.side === "bot") return playLive(assignment, { name, path, text }, contest.seeds[0])
    notice.say(`Opening the first game of ${name}…`)
    await replayGame(
      { name, path, text },
      results.games.find(({ brain }) => brain === entrant)!.savedGame!.text,
    )
    notice.say("")
  })
}

function GradeRow({ graded, grade }: { graded: GradedClass; grade: Grade }): VNode {
  const [name, ...cells] = gradeRow(graded.assignment, grade)
  return (
    <tr data-beats={grade.beatsRival}>
      <th scope="row" title={grade.entrant.path}>
        {name}
      </th>
      {grade.failure ? (
        <td class="cause" colSpan={GRADE_HEADINGS.length}>
          {cells.at(-1)}
        </td>
      ) : (
        <>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
          <td>
            <button
              class="small"
              title="Watch its first game"
              aria-label={`Watch ${name}`}
              onClick={() => watch(graded, grade)}
            >
              <Icon name="play" />
            </button>
          </td>
        </>
      )}
    </tr>
  )
}

export function GradesCard(graded: GradedClass): VNode {
  const { name, assignment, grading } = graded
  const card = useRef<HTMLElement>(null)
  useEffect(() => card.current!.scrollIntoView({ block: "nearest" }), [grading])
  const files = (): Record<string, string> => reportOnGrades(assignment, grading).files
  const save: typeof download = (...file) => {
    download(...file)
    downloaded.add(grading)
  }
  return (
    <section ref={card} id="grades" class="card">
      <h3>{gradesTitle(assignment, grading)}</h3>
      <p id="grades-summary">{`${name}: ${gradesSummary(assignment, grading)}`}</p>
      <div class="row">
        <button id="save-grades" class="primary" onClick={() => save(GRADES_FILE, files()[GRADES_FILE])}>
          <Icon name="download" /> Grades (CSV)
        </button>
        <button
          id="save-results"
          onClick={() => save("grades.zip", zipOfFolder(new Map(Object.entries(files()))))}
        >
          Report with charts (zip)
        </button>
      </div>
      <p class="hint">
        Small differences may be chance, and more so with fewer than 20 games. The report says how sure each
        rank is.
      </p>
      <NoticeLine id="grades-notice" of={notice} />
      <table>
        <thead>
          <tr>
            {[...GRADE_HEADINGS, "watch"].map((words) => (
              <th scope="col">{words}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grading.grades.map((grade) => (
            <GradeRow graded={graded} grade={grade} />
          ))}
        </tbody>
      </table>
    </section>
  )
}
