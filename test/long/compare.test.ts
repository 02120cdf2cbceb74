import { expect, test } from "vitest"
import { playGames } from "../../tools/compare/games"
import { setupFor } from "../../tools/play/choices"

test("the bot mostly clears level 1 of the arcade game, and lasts at least 30% less against team than astar", () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7]
  const [arcade, astar, team] = ["arcade", "astar", "team"].map((ghosts) =>
    playGames(setupFor({ ghosts }), seeds),
  )
  expect(arcade.clearedFirstLevel).toBeGreaterThan(0.5)
  expect(team.survivalSeconds).toBeLessThan(0.7 * astar.survivalSeconds)
})
