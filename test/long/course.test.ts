/** The course's starters, as a student would copy them from its page, give the figures that it states. */
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { dotcade, scratchFolder } from "../support/command"

const scratch = scratchFolder()
const COURSE = readFileSync("docs/course.md", "utf8")
const STARTERS = [...COURSE.matchAll(/```ts\n([^]*?)```/g)].map(([, text], index) =>
  scratch.write(`starter-${index + 1}.ts`, text),
)
const answer = (name) => `test/fixtures/course/${name}-answer.ts`

test.each([
  [
    1,
    ["--brain", STARTERS[0], answer("target"), "--ghosts", "arcade"],
    ["starter-1", "arcade", "target-answer"],
  ],
  [2, ["--brain", STARTERS[1], answer("search"), "--ghosts", "team"], ["starter-2", "team", "search-answer"]],
  [3, ["--brain", STARTERS[2], answer("team"), "--ghosts", "pack"], ["starter-3", "pack", "team-answer"]],
  [
    4,
    ["--bot", "assets/bots/starter.ts", answer("pacman"), "plain", "--ghosts", "arcade"],
    ["starter", "plain", "pacman-answer"],
  ],
])("assignment %d gives the figures that the course states", async (number, options, names) => {
  const { stdout } = await dotcade(["compare", ...options, "--maze", "arcade", "--out", scratch.path("out")])
  const measured = names.map((name) => new RegExp(`^${name} .*`, "m").exec(stdout)[0].split(/ {2,}/)[3])
  const row = new RegExp(`^\\| \\[${number}\\..*`, "m").exec(COURSE)[0]
  expect(measured).toEqual(row.match(/(?<=\| )[\d,]+/g))
})
