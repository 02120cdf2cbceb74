import { dirname, join, relative, resolve, sep } from "node:path"
import type { SeedChoice } from "../../comparison/seeds"
import { inOrder } from "../../comparison/submissions"
import { ASSIGNMENTS } from "../../course/assignments"
import { gradeAll } from "../../course/grading"
import { GRADES_FILE, reportOnGrades } from "../../course/grades-report"
import { quoted, UserError } from "../../support/errors"
import { submissionsOnDisk } from "../comparison/on-disk"
import { ResultsFolder } from "../comparison/results-folder"
import { inTerminal } from "./contest-progress"

/**
 * Returns a function that names a path from the folder that holds all of these. The page sees no more of a path
 * than that, and the results are then the same wherever the class is kept.
 */
function fromSharedFolder(paths: string[]): (path: string) => string {
  const holdsAll = (folder: string): boolean =>
    paths.every((path) => resolve(path).startsWith(join(folder, sep)))
  let folder = dirname(resolve(paths[0]))
  while (!holdsAll(folder) && folder !== dirname(folder)) folder = dirname(folder)
  return (path) => relative(folder, path).replaceAll(sep, "/")
}

export async function grade(
  number: string,
  paths: string[],
  { out, threads, ...seeds }: SeedChoice & { out: string; threads?: number },
): Promise<void> {
  const assignment = ASSIGNMENTS.find((each) => String(each.number) === number)
  if (!assignment)
    throw new UserError(
      `there is no assignment ${quoted(number)}; give a number from 1 to ${ASSIGNMENTS.length}`,
    )
  const folder = new ResultsFolder(out, GRADES_FILE)
  const submissions = await submissionsOnDisk(paths.toSorted(inOrder), folder.paths, fromSharedFolder(paths))
  folder.check()

  const grading = await gradeAll(assignment, submissions, seeds, inTerminal(threads))
  const { text, files } = reportOnGrades(assignment, grading)
  console.log(text)
  folder.write(files)
  console.log(`\nThe grades are in ${join(out, GRADES_FILE)}, and the report is ${join(out, "report.html")}.`)
  process.exitCode = grading.grades.every(({ beatsRival }) => beatsRival) ? 0 : 1
}
