/**
 * Code that a board's VM would reject, or would evaluate differently, must be refused with its line and with
 * advice.
 */
import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { checkForBoard } from "../../tools/build-checks/brain-check"
import { loadBoard } from "../../tools/node/system/load-board"
import { fitForBoard } from "../../tools/compiler/board-brains/fit"
import { startBrain } from "../../tools/sandbox/start"
import { loadBrains } from "../support/load"
import { firmwareSources } from "../../tools/node/toolchain/firmware"
import { lower } from "../../tools/compiler/lowering/lower"
import { recordBotGame } from "../../tools/lab/bot-game"
import { aiming } from "../support/brains"

const fit = async (text) => fitForBoard(await startBrain({ name: "mine", path: "mine.ts", text }))

test.each([
  ["const n = Math.max(1, 2, 3)", "use two calls"],
  ["const n = me.x / 2", "Math.floor(a / b)"],
  ["const n = 0.5", "whole numbers only"],
  ["const n = Math.random()", "call random(below)"],
  ["const n = new Map()", "use fixed lists"],
  ["const n = [1].map(pacman)", "use a for loop"],
  [
    "const all = [me]; all.push(me)",
    'cannot run "all.push"; a list cannot grow or shrink on a board, so keep',
  ],
  ["const all = [me]; all.shift()", "call distance(from, to) or route(me, to)"],
  ["const all: Tile[] = []", '"searches = true"'],
  ["const seen = [0]; seen[me.x] = 1", "call distance(from, to)"],
  ["const n = exits(me).sort()", 'cannot run ".sort"; its lists cannot be sorted'],
  ["const n = Array.from([1])", "write the list's items out"],
  ["const f = (x: number) => x", "declare a function"],
  ['const n = "a" < "b"', "text only in console.log"],
  ["class Role { constructor(public lead: number) {} }", 'cannot run "class"; use functions'],
  ["do {} while (false)", "use while"],
  ["var n = 1", "use let or const"],
  ["if (me.x == 1) return me", "use ==="],
  ["if (me.x) return me", "me.x !== 0"],
  ["const n = me!.x", 'leave the "!" out'],
  ["const n: any = 1", 'the type "any"'],
  ["const n = <number>(<unknown>me)", "leave the assertion out"],
  ["const n = { x: 1 }; n.x = 2", "make a new tile or list"],
  ["let n = 1; n += n++", "a statement of its own"],
  ["const f = pacman", "can only be called"],
  ["const f = { pacman }", "can only be called"],
  ["const { abs } = Math", "on a board"],
  ["const all = Direction", "only the members"],
  ["const n = Direction[0]", "only a list"],
  ["const n = +me", "is not a number"],
  ["const n = true < false", "is not a number"],
  ["let way = 0; for (way of exits(me)) {}", "in the loop"],
  ["me.x > 1 && isWall(me)", "use if to choose"],
  ["switch (me.x) { case 0: let n = 1; break; case 1: n = 2 }", "before the switch"],
  [`const list = [${Array(129).fill(1)}]`, "at the top of the file"],
  [`const n = ${"me.y - (".repeat(90)}1${")".repeat(90)}`, "in variables first"],
  ["console.log(0.5 * me.x)", "whole numbers only"],
])("a board refuses `%s`, and advises: %s", async (line, advice) => {
  const error = await fit(aiming(`${line}\n;return me`)).catch((thrown) => thrown)
  expect(error.message).toMatch(/^mine\.ts: line 3: /)
  expect(error.message.split("\n")[0]).toContain(advice)
})

test.each([
  [`${aiming("return me")}\nlet calls = 0`, "line 5: a board keeps no memory"],
  [aiming("return me.x > 99 ? target(me) : me"), "line 2: a function cannot call itself"],
  ["\nexport function target(me) { return me }", /^mine.ts: line 2: .* write "me: Ghost", and import Ghost/],
  [`${aiming("return me")}\nfunction twice(n) { return 2 * n }`, /^mine.ts: line 5: .*"n: number"/],
  ["\nexport function target() { return 3 }", 'line 2: "target" must have the type'],
  [
    `enum Lead {\nFar = 4 }\n${aiming("return me")}`,
    /line 1: .*use a const for each number\n.* plays on a computer/,
  ],
  [
    `// @ts-nocheck\n${aiming("// @ts-ignore\nreturn { x: me.nowhere, y: 0 }")}`,
    "line 5: Property 'nowhere'",
  ],
  [`declare const process: number\n${aiming("return me")}`, "line 1: a board cannot use"],
  [
    'import { dots } from "dotcade/brain"\nexport function target() { return dots()[0] }',
    'line 1: a board cannot run "dots"; ask hasDot',
  ],
])("a fault outside the brain's function is refused with its line (%#)", (text, message) =>
  expect(fit(text)).rejects.toThrow(message),
)

test("all of a file's faults are given at once", async () => {
  const error = await fit(aiming("var a = 1\nconst b = 0.5\nreturn me")).catch((thrown) => thrown)
  expect(error.faults).toMatchObject([3, 4].map((line) => ({ file: "mine.ts", line })))
})

test("a brain that does too much work for a board is refused there, but plays on a computer", async () => {
  const brain = await fit(aiming("for (let x = 0; x < 28; x++) distance(me, { x, y: 29 })\nreturn me"))
  expect(() => checkForBoard(brain, {})).toThrow(
    /line 2: a decision takes about [\d,]+ ops .* a board stops one at 20,000/,
  )
  expect(recordBotGame({ ghosts: "mine" }, 1, 2000).rounds.length).toBeGreaterThan(0)
})

test("a board with no brain of the user's has none of the code for one", () => {
  const code = lower(firmwareSources({ board: loadBoard("cyd") }, "board"), "src/firmware.ts")
  expect(code).toContain("function stepGame")
  expect(code).not.toMatch(/brainMemory|hostedBrain|gamePart|checkDivision/)
})

test("the starter fits with no warning", async () => {
  const { warnings, work } = checkForBoard(await fit(readFileSync("assets/brains/starter.ts", "utf8")), {})
  expect([warnings, work.decisions > 100]).toEqual([[], true])
})

/**
 * test/long/board-brains.test.ts compiles the ones that are accepted, and compares their games with the
 * sandbox's.
 */
describe("brains as students write them", () => {
  const PLAYS = /^plays$/
  const FITS = /^fits$/
  test.each([
    ["ambush", PLAYS, /line 4: .*declare a function[^]*line 8: .*use ===[^]*line 9: .*Math.hypot/],
    ["last-seen", PLAYS, /line 4: a board keeps no memory/],
    ["flood-fill", PLAYS, /line 7: a board cannot run "new Map/],
    ["logs", /^plays and logs \d+ \d+$/, FITS],
    [
      "illegal-turn",
      /line 2: .*: Right, where the exits are Up and Down .*at tile 1, 5/,
      /^warns .*where the exits are/,
    ],
    ["slow-on-a-board", PLAYS, /^warns .*line 2: it will not keep up on a board: .* about \d{3}% of a frame/],
    ["exits-the-process", /line 5: .*'process' is not defined/, /line 5: a board cannot run "process.exit"/],
    ["top-level-fault", /top-level-fault.ts: line 3: .*past the end of a list/, /line 3: /],
    ["big-table", PLAYS, FITS],
    ["destructured-loop", PLAYS, FITS],
    ["non-latin-names", PLAYS, FITS],
    ["compares-objects", PLAYS, /line 4: "pacman\(\)" is not a number/],
    ["local-named-exports", PLAYS, FITS],
    ["overflows", /line 3: .*not a tile: { x: NaN, y: NaN }/, /^warns .*not a tile/],
  ])("%s gets the right verdict on a computer and for a board", async (name, onComputer, onBoard) => {
    let log = ""
    const load = () =>
      loadBrains([`test/fixtures/brains/${name}.ts`], { onLog: ({ text }) => (log = ` and logs ${text}`) })
    const outcome = (use) =>
      load()
        .then(([brain]) => use(brain))
        .catch((error) => error.message)
    expect(await outcome((brain) => (recordBotGame({ ghosts: brain.name }, 1, 2000), `plays${log}`))).toMatch(
      onComputer,
    )
    const verdict = ({ warnings }) => (warnings.length ? `warns ${warnings}` : "fits")
    expect(await outcome((brain) => verdict(checkForBoard(brain, {})))).toMatch(onBoard)
  })
})
