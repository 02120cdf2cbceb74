/** A quick measure of a brain or a bot of the user's arcade, in the maze and at the temper that START plays. */
import type { Running } from "../../../comparison/contest"
import { ARCADE_GAME } from "../../../content/choices"
import type { Folder } from "../../../content/folder/files"
import { checkedArcade } from "../../../content/folder/read"
import type { Terms } from "../../../course/grading"
import { measure } from "./measure"

const FIVE_GAMES = { seed: 1, games: 5 }

export async function playFiveGames(files: Folder, path: string, running: Running): Promise<string> {
  const { firstGame, tempers, mazeFiles, brainFiles, botFiles } = checkedArcade(files)
  const game = {
    maze: firstGame.maze,
    temper: firstGame.temper,
    level: ARCADE_GAME.level,
    tempers,
    mazeFiles,
  }
  const file = [...brainFiles, ...botFiles].find((each) => each.path === path)!
  const terms: Terms = brainFiles.includes(file)
    ? { side: "brain", rival: ARCADE_GAME.ghosts, opponent: "plain", game }
    : { side: "bot", rival: "plain", opponent: ARCADE_GAME.ghosts, game }
  return (await measure(terms, file, FIVE_GAMES, running)).verdict
}
