import { PNG } from "pngjs"
import { expect, test } from "vitest"
import { game, Phase, stepGame } from "../../src/engine/game"
import { opposite } from "../../src/engine/geometry"
import { setupFor } from "../../tools/content/game-setup"
import { mazeFromFile } from "../../tools/content/maze/library"
import { playPattern, startRound } from "../../tools/content/pattern"
import { patternChart } from "../../tools/lab/pattern-chart"
import { findPattern } from "../../tools/lab/solver"

test.each([{ level: 9 }, { ghosts: "astar", maze: "orchard", seed: 4 }])(
  "for %o it finds turns with no reversal, each of which may come on any frame of its slack",
  (choices) => {
    const setup = setupFor(choices)
    const sticks = []
    const turns = playPattern(setup, findPattern({ setups: [setup] }), (stick) => sticks.push(stick))
    expect(game.phase).toBe(Phase.Cleared)
    expect(
      turns.filter((turn, index) => index && turn.direction === opposite(turns[index - 1].direction)),
    ).toEqual([])

    // The stick is pushed as late as can be.
    const late = sticks.map((stick, index) => (turns.some(({ frame }) => frame === index + 1) ? stick : 8))
    startRound(setup)
    late.forEach((stick) => stepGame(stick))
    expect(game.phase).toBe(Phase.Cleared)
  },
)

test("it turns back in dead ends, and draws a chart", () => {
  const setup = setupFor({}, mazeFromFile("test/fixtures/thin-walls.txt"))
  const turns = findPattern({ setups: [setup] })
  const chart = PNG.sync.read(patternChart(setup, turns))
  expect([game.phase, chart.width > 900]).toEqual([Phase.Cleared, true])
})

test("it finds nothing where there is no way past the ghosts", () => {
  const setup = setupFor({ level: 21 }, mazeFromFile("test/fixtures/no-way-past.txt"))
  expect(findPattern({ setups: [setup] })).toBeUndefined()
})
