import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { ASSIGNMENTS } from "../../tools/course/assignments"
import { dotcade, scratchFolder } from "../support/command"

const scratch = scratchFolder()

test.each(ASSIGNMENTS)("assignment $number gives the figures that the course states", async (assignment) => {
  const { number, figures, sampleFile } = assignment
  const files = [`assets/course/${number}/starter.ts`, `test/fixtures/course/${sampleFile}`]
  await dotcade(["grade", String(number), ...files, "--out", scratch.path("out")])
  const [, sample, starter] = readFileSync(scratch.path("out/grades.csv"), "utf8")
    .split("\n")
    .map((row) => row.split(","))
  expect([sample.slice(1, 3), starter.slice(1, 3)]).toEqual([
    [files[1], "yes"],
    [files[0], "no"],
  ])
  const measured = { starter: starter[4], rival: starter[5], sample: sample[4] }
  // The spreadsheet has tenths, and the course has whole numbers.
  for (const [name, figure] of Object.entries(measured))
    expect(Math.abs(figure - figures[name]), `${name}: ${figure}`).toBeLessThanOrEqual(0.5)
})
