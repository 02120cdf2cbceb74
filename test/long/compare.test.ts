import { readdirSync } from "node:fs"
import { expect, test } from "vitest"
import { playGames } from "../../tools/lab/comparison/games"
import { setupFor } from "../../tools/content/game-setup"
import { dotcade, scratchFolder } from "../support/command"

test("the bot mostly clears level 1 of the arcade game, and lasts at least 30% less against team than astar", () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7]
  const [arcade, astar, team] = ["arcade", "astar", "team"].map((ghosts) =>
    playGames(setupFor({ ghosts }), seeds),
  )
  expect(arcade.clearedFirstLevel).toBeGreaterThan(0.5)
  expect(team.survivalSeconds).toBeLessThan(0.7 * astar.survivalSeconds)
})

const scratch = scratchFolder()

test("the command prints every brain and both searches, and draws two pictures", async () => {
  const { stdout } = await dotcade(["compare", "--games", "1", "--maze", "seedling", "--out", scratch.folder])
  expect(stdout.match(/^seedling, /gm)).toHaveLength(7)
  expect(stdout).toMatch(/^ten times the tiles .* 500 of 500$/m)
  expect(readdirSync(scratch.folder)).toEqual(["explored.svg", "survival.svg"])
})
