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
  /** `maze`, and on a tour those that follow it. */
  mazes: CompiledMaze[]
}

/** From the names that people use to what the engine takes. A tour's mazes are looked for among `known` first. */
export function setupFor(
  given: Partial<GameChoices>,
  maze?: CompiledMaze,
  tempersPath?: string,
  known: CompiledMaze[] = [],
): HostSetup {
  const named = { ...ARCADE_GAME, ...given }
  const tempers = loadTempers(tempersPath)
  const choices = numberedChoices(named, {
    ghosts: brainNames(),
    maze: [named.maze],
    temper: tempers.map(({ name }) => name),
  })
  const mazes = [
    maze ?? loadMaze(named.maze),
    ...named.tour.map((name) => known.find((each) => each.name === name) ?? loadMaze(name)),
  ]
  const mazeOnTour = (stage: number): CompiledMaze => mazes[stage % mazes.length]
  return { choices, maze: mazes[0], mazes, mazeOnTour, temper: tempers[choices.temper] }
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
