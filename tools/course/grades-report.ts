/** Turns a class's grades into rows, text and files, which are the same from the page and from the command. */
import { MEASURES } from "../comparison/ranking"
import { Report, reportOn } from "../comparison/report"
import { element } from "../comparison/report-page"
import { causeOf, describeSeeds, spreadsheetOf } from "../comparison/tables"
import { counted } from "../support/counted"
import { tag } from "../support/svg"
import { table } from "../support/text-table"
import { Assignment, describeFigure } from "./assignments"
import { Grade, Grading, verdictOn } from "./grading"

export const GRADES_FILE = "grades.csv"
export const GRADE_HEADINGS = ["name", "rank", "figure", "beats the rival"]

export function gradeRow(
  assignment: Assignment,
  { entrant, rank, figure, beatsRival, failure }: Grade,
): string[] {
  return failure
    ? [entrant.name, "", "", `failed: ${causeOf(failure)}`]
    : [entrant.name, String(rank), describeFigure(assignment, figure!), beatsRival ? "yes" : "no"]
}

export function gradesTitle({ number, title }: Assignment, { contest }: Grading): string {
  return `Assignment ${number}, ${title}: ${describeSeeds(contest.seeds)}`
}

export function gradesSummary(assignment: Assignment, { grades, toBeat }: Grading): string {
  const winners = grades.filter(({ beatsRival }) => beatsRival).length
  const failures = grades.filter(({ failure }) => failure).length
  const rival = `the built-in "${assignment.rival}", whose figure is ${describeFigure(assignment, toBeat)}`
  return `${winners} of ${counted(grades.length, "submission")} beat ${rival}.${failures ? ` ${failures} could not be played to the end.` : ""}`
}

function gradesCsv(
  { number, side, rival }: Assignment,
  { grades, toBeat, contest: { seeds } }: Grading,
): string {
  const records = grades.map(({ entrant, beatsRival, figure, rank, failure }) => ({
    name: entrant.name,
    file: entrant.path,
    beatsRival: beatsRival ? "yes" : "no",
    rank,
    figure: figure?.toFixed(1),
    toBeat: toBeat.toFixed(1),
    measure: MEASURES[side].key,
    assignment: number,
    rival,
    seed: seeds[0],
    games: seeds.length,
    failure: failure && causeOf(failure),
  }))
  return spreadsheetOf(records, Object.keys(records[0]))
}

function gradesHtml(assignment: Assignment, grading: Grading): string {
  const head = tag("tr", {}, ...GRADE_HEADINGS.map((words) => element("th", words, { scope: "col" })))
  const rows = grading.grades.map((grade) => {
    const [name, ...cells] = gradeRow(assignment, grade)
    const kind = { class: grade.failure ? "failed" : "own" }
    return tag("tr", kind, element("th", name, { scope: "row" }), ...cells.map((cell) => element("td", cell)))
  })
  return [
    element("h2", gradesTitle(assignment, grading)),
    element("p", gradesSummary(assignment, grading)),
    tag("div", { class: "scrolls" }, tag("table", {}, tag("thead", {}, head), tag("tbody", {}, ...rows))),
  ].join("")
}

function gradesText(assignment: Assignment, grading: Grading): string {
  const { grades, toBeat } = grading
  const [first] = grades
  if (grades.length === 1)
    return first.failure
      ? `It failed, so it does not beat the rival.\n${causeOf(first.failure)}`
      : verdictOn(assignment, first, toBeat)
  // The last column is left out of the table, so that a long cause does not widen every row.
  const rows = [GRADE_HEADINGS, ...grades.map((grade) => gradeRow(assignment, grade))]
  const starts = table(rows.map((row) => row.slice(0, -1))).split("\n")
  const lines = starts.map((start, index) => `${start.padEnd(starts[0].length)}  ${rows[index].at(-1)}`)
  return `${lines.join("\n")}\n\n${gradesSummary(assignment, grading)}`
}

export function reportOnGrades(assignment: Assignment, grading: Grading): Report {
  const { files } = reportOn(grading.contest, grading.results, gradesHtml(assignment, grading))
  return {
    text: `${gradesTitle(assignment, grading)}\n\n${gradesText(assignment, grading)}`,
    files: { [GRADES_FILE]: gradesCsv(assignment, grading), ...files },
  }
}
