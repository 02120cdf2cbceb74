import { resolve } from "node:path"
import { loadBoard } from "../content/board"
import { useBrains } from "../content/brains/library"
import type { FolderOnDisk } from "../content/folder/disk"
import { manifest } from "../content/manifest"
import { loadMaze, loadMazes } from "../content/maze/library"
import { CodeTooLarge } from "../firmware/compiler"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { limitsOf, staticSizes } from "../firmware/limits"
import { droppedPicturesWarning } from "../firmware/link"
import { describeSizes, measureSizes } from "../machine/measured-sizes"
import { UserError } from "../support/errors"
import { checkNamesDiffer } from "../support/names"
import { brainsOf, folderOf, FolderOptions, tempersOf } from "./folder-options"

export interface RecipeOptions extends FolderOptions {
  board?: string
  maze?: string[]
}

/** Brains whose constants take less heap than this cannot stop the firmware from starting, so it can simply be measured. */
const HARMLESS_HEAP_BYTES = 500

export function recipeWithoutBrains(options: RecipeOptions, folder?: FolderOnDisk): Recipe {
  const ownMazes = folder?.mazeFiles ?? []
  const given = (options.maze ?? []).map((maze) => ownMazes.find(({ name }) => name === maze)?.path ?? maze)
  // The folder's mazes come first, so that an option changes none of their colours.
  const others = given.filter((maze) => !ownMazes.some(({ path }) => resolve(path) === resolve(maze)))
  const mazes = [...(folder?.mazes ?? []), ...loadMazes(others)]
  checkNamesDiffer([...ownMazes.map(({ path }) => path), ...new Set(others)], mazes)
  return {
    ...folder,
    board:
      options.board === undefined && folder
        ? folder.board
        : loadBoard(options.board ?? manifest.defaultBoard),
    mazes,
    tempers: tempersOf(options, folder),
    firstGame: { ...folder?.firstGame, ...(given.length && { maze: loadMaze(given[0]).name }) },
  }
}

/** For a board. It refuses a brain that a board cannot run, and warns of one that is slow or fails. */
export async function recipeOf(options: RecipeOptions): Promise<Recipe> {
  const folder = await folderOf(options)
  const recipe = recipeWithoutBrains(options, folder)
  const brains = await brainsOf(options, folder)
  if (!brains.length) return { ...recipe, brains: [] }
  if (options.brain?.length) recipe.firstGame = { ...recipe.firstGame, ghosts: brains[0].name }
  // TypeScript takes a third of a second to load, which a build with no brain of the user's can go without.
  const { checkForBoard } = await import("./brain-check")
  const checks = brains.map((brain) => checkForBoard(brain, recipe))
  for (const warning of checks.flatMap((check) => check.warnings)) console.error(`warning: ${warning}`)
  // The bench follows a game on this engine, which must play on past a failure as a board does.
  useBrains(brains, { onFailure: () => {}, onLog: () => {} })
  return { ...recipe, brains: checks.map((check) => check.brain) }
}

/** Compiles, and prints the sizes against their limits. */
export async function compileAndReport(recipe: Recipe): Promise<Firmware> {
  await checkHeapForBrains(recipe)
  // The heap is measured in the simulator's image, which can compile meanwhile.
  const [firmware] = await Promise.all([
    compileFirmware(recipe, "board"),
    compileFirmware(recipe, "simulator"),
  ]).catch((error: unknown) => explainCodeSize(error, recipe))
  console.log(describeSizes(await measureSizes(firmware), limitsOf(firmware)))
  const warning = droppedPicturesWarning(firmware)
  if (warning) console.error(`warning: ${warning}`)
  return firmware
}

/** With too little heap the firmware would not start, and so could not be measured. */
async function checkHeapForBrains({ brains = [], ...recipe }: Recipe): Promise<void> {
  const needed = brains.reduce((sum, { heapBytes }) => sum + heapBytes, 0)
  if (needed < HARMLESS_HEAP_BYTES) return
  const spare = limitsOf(recipe).heap - (await measureSizes(await compileFirmware(recipe, "simulator"))).heap
  if (needed <= spare) return
  const [{ path, largestConstant }] = brains.toSorted((a, b) => b.heapBytes - a.heapBytes)
  throw new UserError(
    `${path}: line ${largestConstant}: too large for a board by about ${needed - spare} bytes: the constants need about ${needed} bytes of heap, ` +
      `and ${spare} are spare. Each item of a list takes 8, so work the values out in a function, or pack several into each number`,
  )
}

async function explainCodeSize(error: unknown, { brains = [], ...recipe }: Recipe): Promise<never> {
  if (!(error instanceof CodeTooLarge) || !brains.length) throw error
  const spare = manifest.limits.code - staticSizes(await compileFirmware(recipe, "simulator")).code
  throw new UserError(
    `${brains.map(({ path }) => path).join(", ")}: too large for a board: the firmware leaves ${spare} bytes of code for brains, ` +
      "and for the senses that they use. Shorten them, or give fewer",
  )
}
