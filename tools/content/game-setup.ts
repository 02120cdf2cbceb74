import { brainNames } from "./brains/library"
import { Setup } from "../../src/engine/setup"
import { ARCADE_GAME, GameChoices, numberedChoices } from "./choices"
import { CompiledMaze } from "./maze/compile"
import { loadMaze } from "./maze/library"
import { loadTempers } from "./tempers"
import { NamedTemper } from "./temper-file"

export interface HostSetup extends Setup {
  maze: CompiledMaze
  temper: NamedTemper
  /** The game's mazes: `maze` itself, and on a tour those that follow it. */
  mazes: CompiledMaze[]
}

/**
 * Turns a game's named choices into the Setup that the engine takes. A maze is looked up in `known` first.
 */
export function setupFor(
  given: Partial<GameChoices>,
  maze?: CompiledMaze,
  tempers = loadTempers(),
  known: CompiledMaze[] = [],
): HostSetup {
  const named = { ...ARCADE_GAME, ...given }
  const choices = numberedChoices(named, {
    ghosts: brainNames(),
    maze: [named.maze],
    temper: tempers.map(({ name }) => name),
  })
  const mazeCalled = (name: string): CompiledMaze =>
    known.find((each) => each.name === name) ?? loadMaze(name)
  const mazes = [maze ?? mazeCalled(named.maze), ...named.tour.map(mazeCalled)]
  const mazeOnTour = (stage: number): CompiledMaze => mazes[stage % mazes.length]
  return { choices, maze: mazes[0], mazes, mazeOnTour, temper: tempers[choices.temper] }
}
