import { existsSync, readFileSync } from "node:fs"
import { resolve } from "node:path"
import { expect, test } from "vitest"
import { dotcade, scratchFolder } from "../support/command"
import { SMALL_CLASS, writeClass } from "../support/small-class"

const scratch = scratchFolder()
const grade = (...words) => dotcade(["grade", ...words], { cwd: scratch.folder })
const read = (path) => readFileSync(scratch.path(path), "utf8")
const STARTER = resolve("assets/course/1/starter.ts")
const SAMPLE = resolve("test/fixtures/course/target-answer.ts")
const FEW = ["--games", "4"]

test("one answer exits with 0 if it beats the rival, and with 1 if not", async () => {
  expect(await grade("1", SAMPLE, ...FEW)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /seeds 1 to 4.*survives \d+ s .* That beats the built-in "arcade", whose figure is \d+ s/s,
    ),
  })
  expect(await grade("1", STARTER, ...FEW, "--seed", "3")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/seeds 3 to 6.*That does not beat/s),
  })
  expect(read("grades/grades.csv")).toMatch(
    /\nstarter,starter.ts,no,1,[\d.]+,[\d.]+,seconds,1,arcade,3,4,\n$/,
  )
})

test("every submission of a class has a row, in which a user's text stays text", async () => {
  writeClass(scratch.path("class"))
  const { code, stdout } = await grade("1", "class", ...FEW, "--out", "class/marks")
  expect(code).toBe(1)
  expect(stdout).toContain("2 of 8 submissions beat")
  const grades = read("class/marks/grades.csv")
  expect(grades.trim().split("\n").slice(1)).toEqual(
    [
      "ann,class/ann.ts,yes,1,",
      "bob/work/mine,class/bob/work.zip/mine.ts,yes,1,",
      "1-1-b-zoë,class/=1\\+1 <b>Zoë.ts,no,3,",
      "crash,.*,no,,,.*line 2: .*oops",
      "empty,.*,no,,,.*there is no .ts or .js file in this folder",
      "loop,.*,no,,,.*line 2: .*did not return",
      "pac,.*,no,,,.*this is a Pac-Man bot, and the assignment asks for a ghost brain",
      "wrong-ts-txt,.*,no,,,.*its name does not end in .ts or .js",
    ].map((row) => expect.stringMatching(`^${row}`)),
  )
  expect(read("class/marks/report.html")).toContain("2 of 8 submissions beat")
  expect(read("class/marks/report.html")).not.toMatch(/<i>oops|<b>Zo/)
})

test("a brain that is handed in for a bot's assignment is told so, under a name that is no formula", async () => {
  scratch.write("=me.ts", SMALL_CLASS["ann.ts"])
  const cause = "=me.ts: this is a ghost brain, and the assignment asks for a Pac-Man bot"
  expect(await grade("4", "=me.ts", "--games", "1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(cause),
  })
  expect(read("grades/grades.csv")).toContain(`\nme,'=me.ts,no,,,`)
  expect(read("grades/grades.csv")).toContain(`,"'${cause}"\n`)
})

test("files of one name are told apart by their folders, and a class that all beat the rival exits with 0", async () => {
  writeClass(scratch.path("two"), { "b/mine.ts": SMALL_CLASS["ann.ts"], "a/mine.ts": SMALL_CLASS["ann.ts"] })
  expect((await grade("1", "two/b/mine.ts", "two/a/mine.ts", ...FEW)).code).toBe(0)
  expect(read("grades/grades.csv")).toMatch(/\na\/mine,a\/mine.ts,yes,1,.*\nb\/mine,b\/mine.ts,yes,1,/)
})

test.each([
  [["0", STARTER], 'there is no assignment "0"; give a number from 1 to'],
  [["1", "nowhere.ts"], "nowhere.ts: no such file or folder"],
  [["1", scratch.write("cut.zip", "PK")], "cut.zip: this is not a zip file"],
  [["1", STARTER, "--games", "0"], "from 1 to 1000"],
])("%j is refused, and nothing is written", async (words, cause) => {
  expect(await grade(...words, "--out", "none")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  })
  expect(existsSync(scratch.path("none"))).toBe(false)
})
