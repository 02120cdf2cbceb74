import { resolve } from "node:path"
import { loadBoard } from "../content/board"
import { useBrains } from "../content/brains/in-engine"
import type { FolderOnDisk } from "../content/folder/disk"
import { manifest } from "../content/manifest"
import { loadMaze, loadMazes } from "../content/maze/library"
import { CodeTooLarge } from "../firmware/compiler"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/recipe"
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

/**
 * Brains whose constants take less heap than this cannot stop the firmware from starting, so they need no
 * check in advance.
 */
const HARMLESS_HEAP_BYTES = 500

export function recipeWithoutBrains(options: RecipeOptions, folder?: FolderOnDisk): Recipe {
  const ownMazes = folder?.mazeFiles ?? []
  const given = (options.maze ?? []).map((maze) => ownMazes.find(({ name }) => name === maze)?.path ?? maze)
  // The folder's mazes come first, so that adding a maze with an option does not change their colours.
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

/**
 * Returns the recipe for a board's firmware. It refuses a brain that a board cannot run, and warns about one
 * that is slow or fails.
 */
export async function recipeOf(options: RecipeOptions): Promise<Recipe> {
  const folder = await folderOf(options)
  const recipe = recipeWithoutBrains(options, folder)
  const brains = await brainsOf(options, folder)
  if (!brains.length) return { ...recipe, brains: [] }
  if (options.brain?.length) recipe.firstGame = { ...recipe.firstGame, ghosts: brains[0].name }
  // This is imported late because TypeScript takes a third of a second to load, and only a user's brain needs
  // it.
  const { checkForBoard } = await import("./brain-check")
  const checks = brains.map((brain) => checkForBoard(brain, recipe))
  for (const warning of checks.flatMap((check) => check.warnings)) console.error(`warning: ${warning}`)
  // The bench follows each game on this process's engine, which must carry on after a failure just as a board
  // does.
  useBrains(brains, { onFailure: () => {}, onLog: () => {} })
  return { ...recipe, brains: checks.map((check) => check.brain) }
}

/** Compiles the firmware, and prints its sizes against their limits. */
export async function compileAndReport(recipe: Recipe): Promise<Firmware> {
  await checkHeapForBrains(recipe)
  // The heap is measured in the simulator's image, so that is compiled at the same time.
  const [firmware] = await Promise.all([
    compileFirmware(recipe, "board"),
    compileFirmware(recipe, "simulator"),
  ]).catch((error: unknown) => explainCodeSize(error, recipe))
  console.log(describeSizes(await measureSizes(firmware), limitsOf(firmware)))
  const warning = droppedPicturesWarning(firmware)
  if (warning) console.error(`warning: ${warning}`)
  return firmware
}

/**
 * Checks the brains' constants in advance, because a firmware that ran out of heap would not start and so
 * could not be measured.
 */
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
      "including the functions of dotcade/brain that they call. Shorten them, or give fewer",
  )
}
