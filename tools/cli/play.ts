import open from "open"
import { builtInBoards } from "../content/board"
import { builtInMazeNames } from "../content/maze/library"
import { Recipe } from "../firmware/generated-sources"
import { serve } from "../simulator/server"
import { BuildNews, simulatorSite } from "../simulator/site"
import { rebuildOnSave } from "../simulator/watch"
import { recipeOf, RecipeOptions } from "./recipe-options"

/** Always the same, because the browser keeps the scores by address. */
const USUAL_PORT = 8980

/** For the chosen board, and then every other. */
async function recipesOf(options: RecipeOptions): Promise<Recipe[]> {
  const recipe = await recipeOf(options)
  const others = builtInBoards().filter((board) => board.name !== recipe.board.name)
  return [recipe, ...others.map((board) => ({ ...recipe, board }))]
}

function filesOf({ maze = [], brain = [], tempers }: RecipeOptions): string[] {
  return [
    ...maze.filter((given) => !builtInMazeNames().includes(given)),
    ...brain,
    ...(tempers ? [tempers] : []),
  ]
}

export async function play(options: RecipeOptions & { port?: number; open: boolean }): Promise<void> {
  const news: BuildNews = { number: 0 }
  const site = simulatorSite(await recipesOf(options), news)
  const { url } = await serve(site, options.port ?? USUAL_PORT)
  const files = filesOf(options)
  if (files.length) rebuildOnSave(files, site, news, () => recipesOf(options))
  // The browser starts while the firmware compiles.
  if (options.open && process.stdout.isTTY) open(url).catch(() => {})
  await Promise.all([...site].filter(([name]) => !/^board-[1-9]/.test(name)).map(([, make]) => make()))
  console.log(`Dotcade is at ${url} (Ctrl+C stops it)`)
  if (files.length) console.log(`Each save of ${files.join(", ")} shows there.`)
}
