import { brainNames, OwnBrain } from "./brains/library"
import { Setup } from "../../src/engine/setup"
import { mazeChecksum, temperChecksum } from "./checksums"
import { ARCADE_GAME, Checksums, GameChoices, numberedChoices } from "./choices"
import { CompiledMaze } from "./maze/compile"
import { loadMaze } from "./maze/library"
import { loadTempers, NamedTemper } from "./tempers"

export interface HostSetup extends Setup {
  maze: CompiledMaze
  temper: NamedTemper
}

/** From the names that people use to what the engine takes. */
export function setupFor(given: Partial<GameChoices>, maze?: CompiledMaze, tempersPath?: string): HostSetup {
  const named = { ...ARCADE_GAME, ...given }
  const tempers = loadTempers(tempersPath)
  const choices = numberedChoices(named, {
    ghosts: brainNames(),
    maze: [named.maze],
    temper: tempers.map(({ name }) => name),
  })
  return { choices, maze: maze ?? loadMaze(named.maze), temper: tempers[choices.temper] }
}

export function checksumsOf(
  mazes: CompiledMaze[],
  tempers: NamedTemper[],
  brains: Pick<OwnBrain, "name" | "checksum">[] = [],
): Checksums {
  return {
    ghosts: Object.fromEntries(brains.map(({ name, checksum }) => [name, checksum])),
    maze: Object.fromEntries(mazes.map((maze) => [maze.name, mazeChecksum(maze)])),
    temper: Object.fromEntries(tempers.map((temper) => [temper.name, temperChecksum(temper)])),
  }
}
