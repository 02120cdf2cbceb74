import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { brainOf } from "../../src/engine/brains/mind"
import { attempt } from "../../src/engine/brains/own/guards"
import * as senses from "../../src/engine/brains/own/senses"
import { loadBrains } from "../../tools/content/brains/library"
import { setupFor } from "../../tools/content/game-setup"
import { loadMaze } from "../../tools/content/maze/library"
import { recordBotGame } from "../../tools/lab/bot-game"
import { traceRows } from "../../tools/lab/replay"
import { seededRandom } from "../../tools/support/random"
import { aiming, FAILING } from "../support/brains"
import { scratchFolder } from "../support/command"
import { beginPlay, REFERENCE_GAMES, referenceGame, rowsLike } from "../support/games"

const scratch = scratchFolder()
const load = async (text, name = "mine.ts") => (await loadBrains([scratch.write(name, text)]))[0]
const CLASSIC = readFileSync("assets/brains/classic.ts", "utf8")

test("the arcade's ghosts, as the guide shows them, play the reference games", async () => {
  expect(readFileSync("docs/brains.md", "utf8")).toContain(CLASSIC)
  await load(CLASSIC)
  for (const { file, rows } of REFERENCE_GAMES.map(referenceGame))
    expect(rowsLike(rows, [...traceRows(file, setupFor({ ...file.choices, ghosts: "mine" }))])).toEqual(rows)
})

describe("what the VM would refuse, or answer differently, is refused with its file and line", () => {
  test.each([
    ["const n = Math.max(1, 2, 3)", "drops a third argument"],
    ["const n = me.x / 2", "Math.floor(a / b)"],
    ["const n = 0.5", "whole numbers only"],
    ["const n = Math.random()", "'random' does not exist"],
    ["const n = new Map()", "only errors"],
    ["const n = [1].map((x) => x)", "declare a function"],
    ['const n = "a" < "b"', "text can only be thrown"],
    ["do {} while (false)", "use while"],
    ["var n = 1", 'no "var"'],
    ["if (me.x == 1) return me", "use ==="],
    ["if (me.x) return me", "me.x !== 0"],
    ["const n = me!.x", 'cannot use "me!"'],
    ["const n: any = 1", 'cannot use "any"'],
    ["const n = { x: 1 }; n.x = 2", "only a variable can be changed"],
    ["let n = 1; n += n++", "a statement of its own"],
    ["console.log(1)", "Cannot find name 'console'"],
    ["const f = pacman", "can only be called"],
    ["const n = (", "expected"],
  ])("%s", async (line, cause) => {
    const error = await load(aiming(`${line}\n;return me`)).catch((thrown) => thrown)
    expect(error.message).toMatch(/mine\.ts: line [34], column \d+: /)
    expect(error.message).toContain(cause)
  })

  test.each([
    [`${aiming("return me")}\nlet calls = 0`, "line 5, column 1: outside its functions"],
    [aiming("return target(me)"), "line 2, column 1: a function cannot call itself"],
    [`import { x } from "./other"\n${aiming("return me")}`, "line 1, column 1: a brain is one file"],
    ["export function aim() {}", 'a brain exports a function "target"'],
    ["\nexport function target() { return 3 }", 'line 2, column 1: "target" must have the type'],
    [" ".repeat(20_001), "too large"],
  ])("file %#", (text, message) => expect(load(text)).rejects.toThrow(message))

  test("all at once", async () => {
    const error = await load(aiming("var a = 1\nconst b = 0.5\nreturn me")).catch((thrown) => thrown)
    expect(error.message.match(/line \d/g)).toEqual(["line 3", "line 4"])
  })
})

test.each(FAILING)(
  "a brain that fails by %s is named, with the ghost and the frame",
  async (_, text, cause) => {
    await load(text)
    const pattern = new RegExp(`the brain "mine" ${cause}.* for [A-Z][a-z]+ on frame \\d+ of round 1`)
    expect(() => recordBotGame({ ghosts: "mine" }, 1, 2000)).toThrow(pattern)
  },
)

test("a checksum follows a brain's words, and not its layout or comments", async () => {
  const { checksum } = await load(aiming("return { x: 1, y: 2 }"))
  const relaid = `\ufeff// Mine\r\n${aiming("/** @inline */ return {\r\n x: 1,\r\n y: 2,\r\n};")}`
  expect((await load(relaid)).checksum).toBe(checksum)
  expect((await load(aiming("return { x: 1, y: 3 }"))).checksum).not.toBe(checksum)
  expect(checksum).toBe("86b8528a")
})

test("a brain takes its file's name, but never a built-in one's, and changes nothing that random-each deals", async () => {
  const deals = () =>
    [1, 2, 3, 4, 5, 6].map(
      (seed) => (beginPlay({ ghosts: "random-each", seed }), brainOf.map(({ name }) => name)),
    )
  await loadBrains([])
  const before = deals()
  expect((await load(CLASSIC, "Team.ts")).name).toBe("my-team")
  expect(deals()).toEqual(before)
})

test.each(["arcade", "lattice", "test/fixtures/mazes/percent-walls-gap-door.lay"])(
  "in %s, distances and routes agree with a plain search",
  (name) => {
    const maze = loadMaze(name)
    const { grid } = maze.layout
    const [random, open] = [seededRandom(5), grid.openTiles()]
    const plain = (tile) => ({ x: grid.column(tile) - 2, y: grid.row(tile) })
    beginPlay({}, maze)
    for (let trip = 0; trip < 400; trip++) {
      const [from, to] = [0, 0].map(() => open[Math.floor(random() * open.length)])
      const steps = grid.distancesFrom(to)
      attempt.effort = -Infinity
      expect(senses.distance(plain(from), plain(to))).toBe(steps[from])
      if (from === to || grid.exits(from).length < 2) continue
      const best = grid.exits(from).find((exit) => steps[grid.next(from, exit)] < steps[from])
      expect(senses.route({ ...plain(from), heading: best }, plain(to)).steps).toBe(steps[from])
      const awayFromIt = { ...plain(from), heading: best ^ 2 }
      expect(senses.exits(awayFromIt)).toContain(senses.route(awayFromIt, plain(to)).turn)
    }
    expect([plain(open[0]), { x: 0, y: 0 }, { x: 1, y: -5 }].map(senses.isWall)).toEqual([false, true, true])
  },
)
