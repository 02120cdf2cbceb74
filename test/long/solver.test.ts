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
