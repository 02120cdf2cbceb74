import { expect, test } from "vitest"
import { mazeChecksum, temperChecksum } from "../../tools/content/checksums"
import { setupFor } from "../../tools/content/game-setup"
import { formatStickFile, parseStickFile } from "../../tools/content/stick-file"
import { traceRows } from "../../tools/lab/replay"

const parse = (text) => parseStickFile(text, "game.stick")
const trace = (text) => [...traceRows(parse(text), setupFor(parse(text).choices))]

test.each([
  "level 2\r\nL3 -2\r\nU1\r\n",
  "\n  Level:  2 \n\n# a note\nl3,\t-2 # another\n\nu1",
  "level 2\rL3 -2\rU01",
])("%j reads as a clean file does", (text) => {
  expect(parse(text)).toEqual(parse("level 2\nL3 -2\nU1\n"))
})

test("what is written reads back the same", () => {
  const file = parse(
    "ghosts team\nmaze orchard\ntemper wary\nseed 77\nplayers 2\nlives 5\nbonus 0\nmaze-checksum 0badf00d\nscore 10 20\nL3 -2 D9\nR1",
  )
  expect(parse(formatStickFile(file))).toEqual(file)
})

test.each([
  ["L3\nU2 X5", 'line 2: "X5" is not a move'],
  ["L", 'line 1: "L" has directions but no frames'],
  ["LULDRDRULULD", 'line 1: "LULDRDRULULD" has directions but no frames; each move is'],
  ["level 2\nleft, up, left", 'line 2: "left" has directions but no frames'],
  ["L5 U-L-D", '"U-L-D" has directions but no frames'],
  ["L12U20", "is several moves; put a space between them"],
  ["L-3", "line 1"],
  ["L2.5", "line 1"],
  ["level 0\nL1", 'line 1: "level" must be a whole number from 1'],
  ["level two\nL1", 'not "two"'],
  ["level\nL1", "takes one value"],
  ["L1\nlevel 2", 'line 2: "level" must come before'],
  ["seed 1\nseed 2\nL1", 'line 2: "seed" is given twice'],
  ["L1\nL99999999999999999999", "line 2: too long"],
  [
    "lifes 3\nL1",
    'line 1: there is no setting "lifes"; use level, ghosts, maze, temper, seed, players, lives',
  ],
  ['{\n  "version": 2\n}', "line 1: this is JSON, such as a backup"],
  ["level 3\n", "no moves"],
])("%j is refused with its line and cause", (text, message) => expect(() => parse(text)).toThrow(message))

test("the trace stops where the last line does, but an earlier line goes on centred to its round's end", () => {
  expect(trace("L5 R0 -2")).toHaveLength(7)
  const rounds = trace("L5\nR3").map((row) => row.split(",")[0])
  expect(rounds.filter((round) => round === "1").length).toBeGreaterThan(300)
  expect(rounds.filter((round) => round === "2")).toHaveLength(3)
})

test("the trace stops at game over", () => {
  expect(trace("L1\n".repeat(9)).at(-1)).toMatch(/^3,/)
})

test("the trace stops with a message when a round outlasts its line by ten minutes", () => {
  expect(() => trace("maze orchard\nD20 R20\nL1")).toThrow(
    "round 1 goes on for ten minutes after its moves run out",
  )
})

test("the checksums of the built-in maze and temper never change", () => {
  const { maze, temper } = setupFor({})
  expect([mazeChecksum(maze), temperChecksum(temper)]).toEqual(["6a7c5676", "fa6ef3e9"])
})
