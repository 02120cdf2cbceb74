import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { setupFor } from "../../tools/content/game-setup"
import { SEED_CHOICES } from "../../tools/comparison/seeds"
import { train } from "../../tools/course/training"
import { FIRST_TRAINING_SEED } from "../../tools/course/training-plan"
import { withWeights, withZeroWeights } from "../../tools/course/weights"
import { playGame } from "../../tools/lab/games"
import { playerClass } from "../../tools/sandbox/in-engine"
import { sharedSandbox, startBot } from "../../tools/sandbox/start"

const fileOf = (text) => ({ path: "mine.ts", name: "mine", text })
const botWith = (body, weights = "{ a: 0 }") =>
  `export const weights = ${weights}\nexport const steer = () => 1\nexport function learn(me, feedback) {\n${body}\nreturn 1\n}`
const trained = async (text, moves = 300) => [...train(await sharedSandbox(), fileOf(text), moves)].at(-1)

describe("writing the weights", () => {
  const learned = new Map(Object.entries({ a: -1.23456, "b c": 2e-9, extra: 7 }))
  test.each([
    ['= { a: 0, "b c": -1 }', '= { a: -1.235, "b c": 2e-9, extra: 7 }'],
    ["= {}", '= { a: -1.235, "b c": 2e-9, extra: 7 }'],
    [
      ": Record<string, number> = {\r\n\ta: +1e3, // a: 5 }\r\n\t'b c': 0x10,\r\n\tkept: 3.50,\r\n}",
      ": Record<string, number> = {\r\n\ta: -1.235, // a: 5 }\r\n\t'b c': 2e-9,\r\n\tkept: 3.50,\r\n\textra: 7,\r\n}",
    ],
  ])("changes only the numbers of %j", (before, after) => {
    const whole = (part) =>
      `// export const weights = { a: 9 }\nexport const weights ${part}\nconst b = { a: 1 }\n`
    expect(withWeights(fileOf(whole(before)), learned)).toBe(whole(after))
  })

  test.each(["[0, 0]", "{ a: 1 / 2 }", "{ ...Math }", "{ ['a']: 0 }", "{ a: 0 }.a"])(
    "refuses %s",
    (value) => {
      expect(() => withZeroWeights(fileOf(`\nexport const weights = ${value}`))).toThrow(
        /line 2: .* a plain number/,
      )
    },
  )
})

test("learn is told of every point and every catch, and remembers through rounds and games", async () => {
  const { weights, scores, progress } = await trained(
    `import { score } from "dotcade/brain"\n${botWith(
      `weights.moves++; weights.points += feedback.points; weights.catches += feedback.wasCaught
       weights.progress = feedback.progress; weights.score = score`,
      "{ moves: 0, points: 0, catches: 0 }",
    )}`,
    2000,
  )
  expect(scores.length).toBeGreaterThan(2)
  expect([progress, weights.get("moves"), weights.get("progress")]).toEqual([1, 2000, 1999 / 2000])
  expect(weights.get("points")).toBe(scores.reduce((sum, score) => sum + score) + weights.get("score"))
  expect(Math.floor(weights.get("catches") / 3)).toBe(scores.length)
})

test("no grading can reach a training seed", () => {
  expect(SEED_CHOICES.seed.most + SEED_CHOICES.games.most).toBeLessThan(FIRST_TRAINING_SEED)
})

test("outside training, learn is never called and steer gets one argument", async () => {
  const text = `export function learn() { throw 1 }\nexport function steer(...all) { return all.length }`
  const scoreOf = async (code) => playGame(setupFor({}), 1, playerClass(await startBot(fileOf(code)))).score
  expect(await scoreOf(text)).toBe(await scoreOf("export const steer = () => 1"))
})

test.each([
  [botWith("weights.a += undefined"), /line 1: the weight "a" has become NaN/],
  [botWith("weights.a = 1 / 0"), /has become Infinity/],
  [botWith("weights.a = '3'"), /the weight "a" has become "3"/],
  [botWith("for (let n = 0; n < 1001; n++) weights[n] = 0"), /more than 1,000 weights/],
  [botWith("throw new Error('oops')"), /line 4: the bot "mine" threw an error: oops/],
  [botWith("return"), /line 3: .*not a Direction/],
  [botWith("").replace("export function learn", "function learn"), /exports a function "learn"/],
  [botWith("").replace("export const weights", "const weights"), /export const weights = /],
])("a bad learner gets its line and the cause (%#)", async (text, message) => {
  await expect(trained(text)).rejects.toThrow(message)
})

test("the starter learns nothing until it has its rule, and the sample learns to like food and to fear traps", async () => {
  const starter = await trained(readFileSync("assets/course/7/starter.ts", "utf8"), 100)
  expect([...starter.weights.values()]).toEqual([0, 0])
  const sample = withZeroWeights(fileOf(readFileSync("test/fixtures/course/learning-answer.ts", "utf8")))
  const { weights } = await trained(sample, 2500)
  expect([weights.get("food") > 0, weights.get("trapped") < 0]).toEqual([true, true])
})
