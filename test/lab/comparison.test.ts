import { mkdirSync, symlinkSync } from "node:fs"
import { zipSync } from "fflate"
import { expect, test } from "vitest"
import { ARCADE_GAME } from "../../tools/content/choices"
import { rankingChart } from "../../tools/comparison/charts"
import { entrantsOf } from "../../tools/comparison/entrants"
import { rankingOf } from "../../tools/comparison/ranking"
import { Referee } from "../../tools/comparison/referee"
import { savedGamePath } from "../../tools/comparison/report-page"
import { estimateOf, quartilesOf } from "../../tools/lab/statistics"
import { submissionsOnDisk } from "../../tools/node/comparison/on-disk"
import { describeContest, rankingCsv } from "../../tools/comparison/tables"
import { seededRandom } from "../../tools/support/random"
import { dotcade, scratchFolder } from "../support/command"

const scratch = scratchFolder()

function created(...paths) {
  return paths.map(
    (path) => (mkdirSync(scratch.path(`${path}/..`), { recursive: true }), scratch.write(path, "")),
  )
}

const entrantsIn = async (given) => entrantsOf(await submissionsOnDisk(given, []), ["pack"])
/** Each entrant's name, with its text or the cause of its failure. */
const rowsOf = async (...given) =>
  (await entrantsIn(given.map((path) => scratch.path(path)))).map(
    ({ name, path, text, failure }) => `${name}: ${text ?? failure.slice(`${path}: `.length)}`,
  )
const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, Uint8Array.from(Buffer.from(data))]),
    ),
  )

test("a folder gives every source file under it, named by its path, and none of the clutter", async () => {
  created("class/Group B/brain.ts", "class/group-a/brain.ts", "class/10.js", "class/9.ts", "class/.DS_Store")
  created("class/node_modules/x/index.ts", "class/__MACOSX/brain.ts", "class/._brain.ts", "class/.git/HEAD")
  expect(await rowsOf("class")).toEqual(["9: ", "10: ", "group-b/brain: ", "group-a/brain: "])
})

test("whatever else is in a class is listed with the reason that it cannot be played", async () => {
  created(
    "odd/ann/mine.ts",
    "odd/ann/mine.pdf",
    "odd/bob/mine.ts.txt",
    "odd/cat/.mine.ts",
    "odd/dan/.DS_Store",
    "odd/eve.d.ts",
    "odd/fay.zip",
  )
  mkdirSync(scratch.path("odd/gus"))
  symlinkSync("ann/mine.ts", scratch.path("odd/hal.ts"))
  symlinkSync("nowhere", scratch.path("odd/ida"))
  scratch.write("odd/jon.ts", " ".repeat(2 ** 20 + 1))
  expect(await rowsOf("odd")).toEqual(
    [
      "ann/mine-pdf: its name does not end in .ts or .js",
      "ann/mine: ",
      "bob/mine-ts-txt: its name does not end in .ts or .js",
      "cat/mine-ts: it is hidden",
      "dan: there is no .ts or .js file in this folder",
      "eve-d-ts: a .d.ts file holds only types",
      "fay-zip: this is not a zip file",
      "gus: there is no .ts or .js file in this folder",
      "hal-ts: this is a link",
      "ida: this is a link",
      "jon-ts: too large",
    ].map((start) => expect.stringMatching(`^${start}`)),
  )
})

test("a zip is read as a class, and so is each student's zip inside it", async () => {
  const files = {
    "ann/mine.ts": "a",
    "bob/work.zip": zipped({
      "mine.ts": "b",
      "__MACOSX/._mine.ts": "",
      "old.zip": zipped({ "mine.ts": "" }),
    }),
    "cat/": "",
    "dan.zip": zipped({}),
    "../eve.js": "e",
  }
  scratch.write("download.ZIP", zipped(files))
  expect(await rowsOf("download.ZIP")).toEqual([
    "ann/mine: a",
    "bob/work/mine: b",
    "bob/work/old-zip: this zip is inside two others, so unpack it first",
    "cat: there is no .ts or .js file in this folder",
    "dan-zip: there is no .ts or .js file in this zip",
    "eve: e",
  ])
})

test("files get different names, however long or alike, and in any script", async () => {
  const long = "introduction-to-artificial-intelligence-".repeat(4)
  const files = created(
    "a/brain.ts",
    "b/brain.ts",
    "小明.ts",
    "小红.ts",
    "Zoe\u0308.ts",
    "my brain.ts",
    "my_brain.ts",
  )
  const others = created("pack.ts", "👻.ts", "🍒.ts", `${long}1.ts`, `${long}2.ts`)
  const entrants = await entrantsIn([...files, ...others, files[0]])
  expect(entrants.map(({ name }) => name)).toEqual([
    ...["a/brain", "b/brain", "小明", "小红", "zoë", "my-brain", "my-brain-2"],
    ...["my-pack", "unnamed", "unnamed-2", `${long}1`, `${long}2`],
  ])
  expect(new Set(entrants.map((entrant) => savedGamePath("brain", entrant))).size).toBe(entrants.length)
})

test("an empty folder is refused when it is the whole class, and listed when it is one of several paths", async () => {
  created("empty/.DS_Store", "other.txt")
  await expect(rowsOf("empty")).rejects.toThrow("there is no .ts or .js file in this folder")
  expect(await rowsOf("empty", "other.txt")).toEqual([
    "empty: there is no .ts or .js file in this folder",
    "other: ",
  ])
})

test("quartiles are interpolated", () => {
  expect(quartilesOf([50, 10, 30, 20, 40])).toEqual({ lower: 20, median: 30, upper: 40 })
  expect(quartilesOf([10, 20])).toEqual({ lower: 12.5, median: 15, upper: 17.5 })
})

test.each([3, 5, 20])(
  "with %d games in each of two mazes, the interval holds the true mean 95 times in 100",
  (games) => {
    const random = seededRandom(games)
    const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
    const trials = Array.from({ length: 2000 }, () =>
      estimateOf(
        [100, 900].map((typical) => Array.from({ length: games }, () => typical * Math.exp(normal() / 2))),
      ),
    )
    const share = trials.filter(({ low, high }) => low < 300 && high > 300).length / trials.length
    expect(Math.abs(share - 0.95)).toBeLessThan(0.015)
  },
)

function ranked(side, results) {
  const other = { name: "other" }
  const entrants = Object.keys(results).map((name) => ({ name, path: `=${name}.ts` }))
  const games = entrants.flatMap((entrant) =>
    results[entrant.name].map((value) => ({
      brain: other,
      bot: other,
      [side]: entrant,
      maze: "arcade",
      seconds: value,
      score: value,
    })),
  )
  return rankingOf(side, { entrants: { [side]: entrants } }, { games, failures: new Map() })
}

const places = ({ standings }) =>
  standings.map(({ entrant, rank, rankRange }) => [entrant.name, rank, ...rankRange])

test("an entrant's possible ranks include those whose intervals overlap its own, and equal results share a rank", () => {
  const results = { slow: [900, 910, 920], near: [99, 105, 111], quick: [95, 100, 105], copy: [95, 100, 105] }
  expect(places(ranked("brain", results))).toEqual([
    ["quick", 1, 1, 3],
    ["copy", 1, 1, 3],
    ["near", 3, 1, 3],
    ["slow", 4, 4, 4],
  ])
  expect(places(ranked("bot", results))[0]).toEqual(["slow", 1, 1, 1])
})

test("one game is too few to separate entrants, and the CSV escapes a name that looks like a formula", () => {
  const ranking = ranked("brain", { a: [10], b: [1000] })
  expect(places(ranking)).toEqual([
    ["a", 1, 1, 2],
    ["b", 2, 1, 2],
  ])
  expect(rankingCsv([ranking])).toContain("\nbrain,a,'=a.ts,1,1,2,seconds,10.0,,,1,\n")
})

test("the chart marks each end of an interval that it cuts off, and no other", () => {
  const marks = (results) => rankingChart(ranked("brain", results)).match(/<path|An arrow/g)
  expect(marks({ steady: [99, 100, 101] })).toBeNull()
  expect(marks({ steady: [99, 100, 101], wild: [50, 200] })).toEqual(["An arrow", "<path", "<path"])
})

test("the opening sentence counts only those who played all their games", () => {
  const brains = ["ann", "bob", "cat", "dan"].map((name) => ({ name }))
  const contest = {
    entrants: { brain: brains, bot: [{ name: "plain" }] },
    mazes: [{ name: "arcade" }],
    seeds: [1, 2, 3],
    settings: { level: 1, temper: "arcade" },
  }
  const withFailures = (count) =>
    describeContest(contest, [{ failed: brains.slice(0, count).map((entrant) => ({ entrant })) }])
  expect(withFailures(0)).toMatch(/^Each pair played 3 games.* against 4 brains\.$/)
  expect(withFailures(2)).toMatch(/ against 2 brains\. 2 other files failed, and are not ranked\.$/)
  expect(withFailures(4)).toMatch(/^Each pair was to play 3 games.* but no pair finished\.$/)
})

test("the saved game of a brain that failed ends with the same failure", async () => {
  const text = 'export function target() { throw new Error("oops") }'
  const path = scratch.write("throws.ts", text)
  const { failure, recording } = await new Referee({ level: 1, temper: ARCADE_GAME.temper }).play({
    brain: { name: "throws", path, text },
    bot: { name: "plain" },
    maze: "arcade",
    seed: 1,
  })
  const { stderr } = await dotcade(["trace", scratch.write("failed.stick", recording), "--brain", path])
  expect(stderr).toContain(failure.message)
})
