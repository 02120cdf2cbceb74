import { loadBoard } from "../content/board"
import { loadBrains } from "../content/brains/library"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { limitsOf } from "../firmware/limits"
import { manifest } from "../content/manifest"
import { describeSizes, measureSizes } from "../machine/measured-sizes"
import { loadMazes } from "../content/maze/library"

export interface RecipeOptions {
  board?: string
  maze?: string[]
  brain?: string[]
  tempers?: string
}

export async function recipeOf({ board, maze = [], brain, tempers }: RecipeOptions): Promise<Recipe> {
  return {
    board: loadBoard(board ?? manifest.defaultBoard),
    mazes: loadMazes(maze),
    brains: await loadBrains(brain),
    tempers,
  }
}

/** Compiles, and prints the sizes against their limits. */
export async function compileAndReport(recipe: Recipe): Promise<Firmware> {
  // The heap is measured in the simulator's image, which can compile meanwhile.
  const [firmware] = await Promise.all([
    compileFirmware(recipe, "board"),
    compileFirmware(recipe, "simulator"),
  ])
  console.log(describeSizes(await measureSizes(firmware), limitsOf(firmware)))
  return firmware
}
