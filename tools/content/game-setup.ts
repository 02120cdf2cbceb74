import { brainNames } from "./brains/library"
import { Setup } from "../../src/engine/setup"
import { ARCADE_GAME, GameChoices, numberedChoices } from "./choices"
import { CompiledMaze } from "./maze/compile"
import { loadMaze } from "./maze/library"
import { loadTempers, NamedTemper } from "./tempers"

export interface HostSetup extends Setup {
  maze: CompiledMaze
  temper: NamedTemper
  /** `maze`, and on a tour those that follow it. */
  mazes: CompiledMaze[]
}

/** From the names that people use to what the engine takes. Mazes are looked for among `known` first. */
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

export { checksumsOf } from "./checksums"
