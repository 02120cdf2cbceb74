/** The modules in src/generated: a board's constants, and the assets as tables. */
import type { BoardBrain } from "../content/brains/board/fit"
import { BUILT_IN_BRAINS } from "../content/brains/library"
import { Board } from "../content/board"
import { hasSquareLayout } from "../content/boards/glass"
import { ARCADE_GAME, Catalogue } from "../content/choices"
import { checksumsOf } from "../content/game-setup"
import { manifest } from "../content/manifest"
import { CompiledMaze } from "../content/maze/compile"
import { builtInMaze, builtInMazeNames } from "../content/maze/library"
import { loadTempers } from "../content/tempers"
import { artSource } from "./tables/art"
import { boardSource } from "./tables/board"
import { brainSources } from "./tables/brains"
import { gameSource, tempersSource } from "./tables/game"
import { literalBytes } from "./tables/literals"
import { mazesSource } from "./tables/mazes"
import { patternsSource } from "./tables/patterns"
import { readySource } from "./tables/ready"
import { scenesSource } from "./tables/scenes"
import { tunesSource } from "./tables/tunes"
import { Target, targetSource } from "./target"

/** More than the strings, the small tables and the image's own headers take. */
const OTHER_DATA_BYTES = 10_500

/** What a build is made from, besides the project itself. */
export interface Recipe {
  board: Board
  /** START plays the first. Those that are the user's own join the menu. */
  mazes?: CompiledMaze[]
  /** They join the menu, and START plays the first. */
  brains?: BoardBrain[]
  /** A file of tempers to use in place of the built-in ones. */
  tempers?: string
  /** The level that games start on, for benchmarks and tests. */
  level?: number
}

/** In the menu's order. */
export function mazesOf({ mazes = [] }: Recipe): CompiledMaze[] {
  const builtIn = builtInMazeNames()
  return [...builtIn.map(builtInMaze), ...mazes.filter(({ name }) => !builtIn.includes(name))]
}

export function catalogueOf(recipe: Recipe): Catalogue {
  const [mazes, tempers, brains] = [mazesOf(recipe), loadTempers(recipe.tempers), recipe.brains ?? []]
  return {
    ghosts: [...BUILT_IN_BRAINS, ...brains.map(({ name }) => name)],
    maze: mazes.map(({ name }) => name),
    temper: tempers.map(({ name }) => name),
    checksums: checksumsOf(mazes, tempers, brains),
    first: {
      maze: recipe.mazes?.[0]?.name ?? ARCADE_GAME.maze,
      ghosts: brains[0]?.name ?? ARCADE_GAME.ghosts,
    },
  }
}

/**
 * By path. Ready-made sprites only save time, so they take what room the rest leaves in the image.
 * The stock tools deploy too small an image for those and their lanes, for ready-made marks, or for the patterns.
 */
export function generatedSources(recipe: Recipe, target: Target): Record<string, string> {
  const forStockTools = target === "stock tools"
  const mazes = mazesOf(recipe)
  const needed = {
    "src/generated/board.ts": boardSource(recipe.board, forStockTools),
    ...brainSources(recipe.brains ?? []),
    "src/generated/art.ts": artSource(),
    "src/generated/game.ts": gameSource(catalogueOf(recipe), mazes, recipe.level ?? 1),
    "src/generated/mazes.ts": mazesSource(mazes, hasSquareLayout(recipe.board.panel), !forStockTools),
    "src/generated/patterns.ts": patternsSource(!forStockTools),
    "src/generated/scenes.ts": scenesSource(),
    "src/generated/target.ts": targetSource(target),
    "src/generated/tempers.ts": tempersSource(loadTempers(recipe.tempers)),
    "src/generated/tunes.ts": tunesSource(),
  }
  const { image, stockImage, code } = manifest.limits
  const room =
    (forStockTools ? stockImage : image) -
    code -
    OTHER_DATA_BYTES -
    literalBytes(Object.values(needed).join())
  return { ...needed, "src/generated/ready.ts": readySource(room, !forStockTools) }
}
