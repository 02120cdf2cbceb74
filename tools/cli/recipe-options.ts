import { loadBoard } from "../content/board"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { manifest } from "../content/manifest"
import { describeSizes, measureSizes } from "../machine/measured-sizes"
import { loadMazes } from "../content/maze/library"

export interface RecipeOptions {
  board?: string
  maze?: string[]
  tempers?: string
}

export function recipeOf({ board, maze = [], tempers }: RecipeOptions): Recipe {
  return {
    board: loadBoard(board ?? manifest.defaultBoard),
    mazes: loadMazes(maze),
    tempers,
  }
}

/** Compiles, and prints the sizes against their limits. */
export async function compileAndReport(recipe: Recipe): Promise<Firmware> {
  const firmware = await compileFirmware(recipe)
  console.log(describeSizes(await measureSizes(firmware)))
  return firmware
}
