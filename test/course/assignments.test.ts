import { readdirSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { ASSIGNMENTS, taskOf } from "../../tools/course/assignments"
import { withAssignments } from "../../tools/course/doc"

test("docs/course.md is up to date; `npm run course-doc` writes it", () => {
  const doc = readFileSync("docs/course.md", "utf8")
  expect(doc).toBe(withAssignments(doc))
  for (const assignment of ASSIGNMENTS) expect(doc).toContain(taskOf(assignment))
})

test("each folder of assets/course is an assignment, in order", () => {
  expect(ASSIGNMENTS.map(({ number }) => String(number))).toEqual(readdirSync("assets/course"))
})

test("each rival beats the starter, and the sample beats the rival", () => {
  for (const { side, figures } of ASSIGNMENTS) {
    const worstFirst = Object.values(figures).sort((a, b) => (side === "brain" ? b - a : a - b))
    expect([figures.starter, figures.rival, figures.sample]).toEqual(worstFirst)
  }
})

test("no sample is among the files that the site and the package hold", () => {
  const published = ["assets", "docs", "examples"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(md|[tj]s)$/.test(path))
    .map((path) => [path, readFileSync(path, "utf8")])
  for (const { sampleFile } of ASSIGNMENTS) {
    const sample = readFileSync(`test/fixtures/course/${sampleFile}`, "utf8").trim()
    // The site publishes every file that a doc links to.
    const leaks = published.filter(
      ([, text]) => text.includes(sample) || /\]\([^)]*test\/fixtures\/course/.test(text),
    )
    expect(leaks.map(([path]) => path)).toEqual([])
  }
})
