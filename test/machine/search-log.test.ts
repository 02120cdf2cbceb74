import { expect, test } from "vitest"
import { thought } from "../../src/engine/brains/routes"
import { costs, EXPANDED, marks, UNSEEN } from "../../src/engine/search"
import { maze } from "../../src/engine/setup"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { Bot } from "../../tools/lab/bot"
import { searchTrip } from "../../tools/lab/search-trip"
import { atTitle } from "../support/cabinet"

test.each(["dijkstra", "team"])(
  "what the firmware reports of %s retraces to the engine's own lists, on every frame",
  async (ghosts) => {
    const { machine, operator, run } = await atTitle()
    const bot = new Bot(1)
    const costsWhere = (test) =>
      new Map(
        [...marks.keys()]
          .filter((junction) => test(marks[junction]))
          .map((junction) => [junction, costs[junction]]),
      )
    let checked = 0
    run(operator.startGame({ ghosts }))
    run(
      operator.play(() => bot.steer(), 900),
      () => {
        if (!thought.isSearching) return
        const settled = costsWhere((mark) => mark === EXPANDED)
        const frontier = costsWhere((mark) => mark !== EXPANDED && mark !== UNSEEN)
        const snapshot = Buffer.alloc(snapshotBytes())
        saveGame(snapshot)
        const { trip, guided, expansions } = machine.searches.byGhost.get(thought.thinker)
        expect(searchTrip(maze.graph, trip, guided, expansions)).toMatchObject({ settled, frontier })
        restoreGame(snapshot)
        checked++
      },
    )
    expect(checked).toBeGreaterThan(100)
    expect([...machine.searches.byGhost.values()].some(({ expansions }) => expansions === Infinity)).toBe(
      true,
    )
  },
)
