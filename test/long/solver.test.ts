import { expect, test } from "vitest"
import { setupFor } from "../../tools/content/game-setup"
import { findPattern } from "../../tools/lab/solver/beam-search"
import { measurePattern } from "../support/patterns"

test.each([
  ...[2, 3, 5, 9, 14, 17, 21, 255].map((level) => ({ level, seed: 7 * level })),
  { ghosts: "pack", level: 21 },
  { ghosts: "team", level: 4 },
])("%j is cleared in 55 s, with no empty lap and six frames of slack", (choices) => {
  const setup = setupFor(choices)
  const { seconds, emptyLaps, slack } = measurePattern(setup, findPattern({ setups: [setup] }).turns)
  expect([seconds <= 55, emptyLaps, slack >= 6]).toEqual([true, 0, true])
})

test("by default level 1 takes under 55 s, with no empty lap, and time to make every turn", () => {
  const setup = setupFor({ level: 1 })
  const { seconds, emptyLaps, slack, firstSlack } = measurePattern(
    setup,
    findPattern({ setups: [setup] }).turns,
  )
  expect(seconds).toBeLessThan(55)
  expect([emptyLaps, slack >= 6, firstSlack >= 15]).toEqual([0, true, true])
})

test("the goal of score gets far more points, and the goal of ease fewer turns", () => {
  const setup = setupFor({ level: 2 })
  const [time, score, ease] = ["time", "score", "ease"].map((goal) =>
    measurePattern(setup, findPattern({ setups: [setup], goal, passes: [{ width: 12 }] }).turns),
  )
  expect(score.score).toBeGreaterThan(time.score + 4000)
  expect(ease.turns).toBeLessThan(time.turns)
  expect(time.seconds).toBeLessThan(score.seconds)
})
