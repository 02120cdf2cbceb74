import open from "open"
import { builtInBoards } from "../content/board"
import { compileFirmware } from "../firmware/firmware"
import { serve } from "../simulator/server"
import { simulatorSite } from "../simulator/site"
import { recipeOf, RecipeOptions } from "./recipe-options"

/** Always the same, because the browser keeps the scores by address. */
const USUAL_PORT = 8980

export async function play(options: RecipeOptions & { port?: number; open: boolean }): Promise<void> {
  const recipe = recipeOf(options)
  const boards = [recipe.board, ...builtInBoards().filter((board) => board.name !== recipe.board.name)]
  const site = simulatorSite(
    boards.map((board) => ({ name: board.name, compile: () => compileFirmware({ ...recipe, board }) })),
  )
  const { url } = await serve(site, options.port ?? USUAL_PORT)
  // The browser starts while the firmware compiles.
  if (options.open && process.stdout.isTTY) open(url).catch(() => {})
  await Promise.all([...site].filter(([name]) => !/^board-[1-9]/.test(name)).map(([, make]) => make()))
  console.log(`Dotcade is at ${url} (Ctrl+C stops it)`)
}
