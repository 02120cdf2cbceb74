import { describe, expect, test } from "vitest"
import { Switch } from "../../src/input/switches"
import { ABANDONED_AFTER, ScreenId, SECONDS } from "../../src/screens/screen"
import { atTitle, scoresOf } from "../support/cabinet"

const { Down, Right, Start } = Switch

describe("the machine keeps working", () => {
  test.each([
    [
      "paused",
      {},
      [
        [0, 6 * SECONDS],
        [Start, 2],
      ],
    ],
    [
      "where he is never caught",
      { maze: "orchard" },
      [
        [0, 258],
        [Down, 20],
        [Right, 20],
      ],
    ],
  ])(
    "after a game is left %s, because it ends after ten minutes and keeps its score",
    async (_, order, moves) => {
      const { machine, operator, run, wait, saves } = await atTitle()
      run(operator.startGame(order))
      for (const [contacts, frames] of moves) wait(frames, contacts)
      wait(ABANDONED_AFTER - SECONDS)
      const [score] = machine.scores
      expect([machine.screen, score > 0]).toEqual([ScreenId.Play, true])
      wait(2 * SECONDS)
      expect([machine.screen, scoresOf(saves[0], order.maze ? "Remix" : "Arcade")]).toEqual([
        ScreenId.Title,
        [["AAA", score]],
      ])
    },
  )
})
