/** Writes the part of docs/course.md that comes from the assignments. */
import { Assignment, ASSIGNMENTS, describeFigure, starterOf, taskOf } from "./assignments"

/** The generated part runs from the first of these headings to the second. */
const GENERATED = /(?<=^## The assignments\n)[^]*?(?=^## For the teacher$)/m

function tableRow(assignment: Assignment): string {
  const { number, title, side, rival, figures } = assignment
  const anchor = `${number} ${title}`
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-")
  const cells = [
    `[${number}. ${title}](#${anchor})`,
    `A ${side}`,
    describeFigure(assignment, figures.starter),
    `${describeFigure(assignment, figures.rival)}, the built-in \`${rival}\``,
    describeFigure(assignment, figures.sample),
  ]
  return `| ${cells.join(" | ")} |`
}

function section(assignment: Assignment): string {
  const { number, title } = assignment
  return `### ${number}. ${title}\n\n${taskOf(assignment)}\nThe starter:\n\n\`\`\`ts\n${starterOf(assignment)}\`\`\`\n`
}

export function withAssignments(doc: string): string {
  const lines = [
    "",
    "| Assignment | You write | The starter | To beat | Sample solution |",
    "| --- | --- | --- | --- | --- |",
    ...ASSIGNMENTS.map(tableRow),
    "",
    "Each figure is the geometric mean of 20 games, with seeds 1 to 20, and comes out the same on any computer.",
    "",
    ...ASSIGNMENTS.map(section),
    "",
  ]
  return doc.replace(GENERATED, () => lines.join("\n"))
}
