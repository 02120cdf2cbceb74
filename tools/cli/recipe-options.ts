import { loadBoard } from "../content/board"
import { loadBrains, useBrains } from "../content/brains/library"
import { manifest } from "../content/manifest"
import { loadMazes } from "../content/maze/library"
import { CodeTooLarge } from "../firmware/compiler"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { limitsOf, staticSizes } from "../firmware/limits"
import { describeSizes, measureSizes } from "../machine/measured-sizes"
import { UserError } from "../support/errors"

export interface RecipeOptions {
  board?: string
  maze?: string[]
  brain?: string[]
  tempers?: string
}

/** Brains whose constants take less heap than this cannot stop the firmware from starting, so it can simply be measured. */
const HARMLESS_HEAP_BYTES = 500

export function recipeWithoutBrains({ board, maze = [], tempers }: RecipeOptions): Recipe {
  return { board: loadBoard(board ?? manifest.defaultBoard), mazes: loadMazes(maze), tempers }
}

/** For a board. It refuses a brain that a board cannot run, and warns of one that is slow or fails. */
export async function recipeOf(options: RecipeOptions): Promise<Recipe> {
  const recipe = recipeWithoutBrains(options)
  const brains = await loadBrains(options.brain)
  if (!brains.length) return { ...recipe, brains: [] }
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
