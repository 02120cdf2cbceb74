import { resolve } from "node:path"
import { loadBoard } from "../content/board"
import { useBrains } from "../content/brains/in-engine"
import type { FolderOnDisk } from "../content/folder/disk"
import { manifest } from "../content/manifest"
import { loadMaze, loadMazes } from "../content/maze/library"
import { Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/recipe"
import { limitsOf } from "../firmware/limits"
import { droppedPicturesWarning } from "../firmware/link"
import { checkedFirmware } from "../machine/checked-firmware"
import { describeSizes, nodeToolchain } from "../machine/measured-sizes"
import { checkNamesDiffer } from "../support/names"
import { brainsOf, folderOf, FolderOptions, tempersOf } from "./folder-options"

export interface RecipeOptions extends FolderOptions {
  board?: string
  maze?: string[]
}

export function recipeWithoutBrains(options: RecipeOptions, folder?: FolderOnDisk): Recipe {
  const ownMazes = folder?.mazeFiles ?? []
  const given = options.maze ?? []
  const nameInFolder = (maze: string): string | undefined =>
    ownMazes.find(({ name, path }) => name === maze || resolve(path) === resolve(maze))?.name
  // The folder's mazes come first, so that adding a maze with an option does not change their colours.
  const others = given.filter((maze) => !nameInFolder(maze))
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
    firstGame: {
      ...folder?.firstGame,
      ...(given.length && { maze: nameInFolder(given[0]) ?? loadMaze(given[0]).name }),
    },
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
  const { checkForBoard } = await import("../machine/brain-check")
  const checks = brains.map((brain) => checkForBoard(brain, recipe))
  for (const warning of checks.flatMap((check) => check.warnings)) console.error(`warning: ${warning}`)
  // The bench follows each game on this process's engine, which must carry on after a failure just as a board
  // does.
  useBrains(brains, { onFailure: () => {}, onLog: () => {} })
  return { ...recipe, brains: checks.map((check) => check.brain) }
}

/** Compiles the firmware, and prints its sizes against their limits. */
export async function compileAndReport(recipe: Recipe): Promise<Firmware> {
  const { firmware, sizes } = await checkedFirmware(recipe, nodeToolchain())
  console.log(`The firmware fits ${recipe.board.name}:\n${describeSizes(sizes, limitsOf(firmware))}`)
  const warning = droppedPicturesWarning(firmware)
  if (warning) console.error(`warning: ${warning}`)
  return firmware
}
