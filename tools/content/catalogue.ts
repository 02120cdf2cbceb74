import { Choice } from "../../src/platform/link-protocol"
import { indexOfName } from "../support/names"
import { GameChoices } from "./stick-file"

/** The names that a build's menu counts along. */
export interface Catalogue {
  ghosts: string[]
  mazes: string[]
  tempers: string[]
}

/** In the order of Choice. */
export function choiceNumbers(choices: GameChoices, catalogue: Catalogue): number[] {
  return [
    indexOfName("ghosts", choices.ghosts, catalogue.ghosts),
    indexOfName("maze", choices.maze, catalogue.mazes),
    indexOfName("temper", choices.temper, catalogue.tempers),
    choices.seed,
    choices.level,
    choices.players,
    choices.lives,
    choices.bonus,
  ]
}

export function namedChoices(numbers: number[], catalogue: Catalogue): GameChoices {
  return {
    level: numbers[Choice.Level],
    ghosts: catalogue.ghosts[numbers[Choice.Brain]],
    maze: catalogue.mazes[numbers[Choice.Maze]],
    temper: catalogue.tempers[numbers[Choice.Temper]],
    seed: numbers[Choice.Seed],
    players: numbers[Choice.Players],
    lives: numbers[Choice.Lives],
    bonus: numbers[Choice.ExtraLifeAt],
  }
}
