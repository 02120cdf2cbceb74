import { BRAIN_NAMES } from "../../src/engine/brains/catalogue"
import { Setup } from "../../src/engine/setup"
import { loadTempers } from "./tempers"
import { loadMaze } from "./maze/library"
import { CompiledMaze } from "./maze/compile"
import { indexOfName } from "../support/names"
import { ARCADE_GAME, GameChoices } from "./stick-file"

export interface HostSetup extends Setup {
  maze: CompiledMaze
}

/** From the names that people use to what the engine takes. */
export function setupFor(given: Partial<GameChoices>, maze?: CompiledMaze, tempersPath?: string): HostSetup {
  const choices = { ...ARCADE_GAME, ...given }
  const tempers = loadTempers(tempersPath)
  const temperNames = tempers.map((temper) => temper.name)
  return {
    maze: maze ?? loadMaze(choices.maze),
    brain: indexOfName("ghosts", choices.ghosts, BRAIN_NAMES),
    temper: tempers[indexOfName("temper", choices.temper, temperNames)],
    seed: choices.seed,
    level: choices.level,
    players: choices.players,
    lives: choices.lives,
    extraLifeAt: choices.bonus,
  }
}
