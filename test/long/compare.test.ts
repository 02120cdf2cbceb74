import { readdirSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { setupFor } from "../../tools/content/game-setup"
import { builtInMazeNames } from "../../tools/content/maze/library"
import { playGame, spreadOf } from "../../tools/lab/comparison/games"
import { dotcade, scratchFolder } from "../support/command"

const gamesOf = (choices, count) =>
  Array.from({ length: count }, (_, index) => playGame(setupFor(choices), index + 1))
const survival = (choices, count) => spreadOf(gamesOf(choices, count).map(({ seconds }) => seconds)).median

test("the bot mostly clears level 1 of the arcade game, and lasts at least 30% less against team than astar", () => {
  expect(gamesOf({}, 7).filter((game) => game.levelsCleared).length).toBeGreaterThan(3)
  expect(survival({ ghosts: "team" }, 7)).toBeLessThan(0.7 * survival({ ghosts: "astar" }, 7))
})

test.each(builtInMazeNames())("pack halves the bot's survival in %s", (maze) => {
  expect(survival({ maze, ghosts: "pack" }, 31)).toBeLessThan(survival({ maze }, 31) / 2)
})

test("the spread is the quartiles", () => {
  expect(spreadOf([50, 10, 30, 20, 40])).toEqual({ lower: 20, median: 30, upper: 40 })
  expect(spreadOf([10, 20])).toEqual({ lower: 12.5, median: 15, upper: 17.5 })
})

const scratch = scratchFolder()

test("the command compares every brain, marks one that fails and goes on, and writes its files", async () => {
  const sound = scratch.write("sound.ts", (await dotcade(["brain", "new"])).stdout)
  const broken = scratch.write("broken.ts", 'export function turn(): number { throw new Error("=oops") }')
  const out = scratch.path("out")
  const { stdout, code } = await dotcade([
    "compare",
    "--games",
    "2",
    "--maze",
    "seedling",
    "--brain",
    broken,
    "--brain",
    sound,
    "--out",
    out,
  ])
  expect(code).toBe(0)
  expect(stdout.match(/^seedling, /gm)).toHaveLength(10)
  expect(stdout).toMatch(/^seedling, broken +failed/m)
  expect(stdout).toMatch(/^seedling, sound +\d+ +\d+ to \d+/m)
  expect(stdout).toMatch(/the brain "broken" threw an error, "=oops", for \w+ on frame \d+ of round 1/)
  expect(stdout).toMatch(/^ten times the tiles .* 500 of 500$/m)
  expect(readdirSync(out)).toEqual(["explored.svg", "games.csv", "survival.svg"])
  expect(readFileSync(`${out}/games.csv`, "utf8").trim().split("\n")).toHaveLength(1 + 9 * 2 + 1)
  expect(readFileSync(`${out}/explored.svg`, "utf8")).toMatch(/frontier.*\d+ settled/s)
})
