import open from "open"
import { builtInBoards } from "../content/board"
import { botFromText, brainFromText, BUILT_IN_BRAINS } from "../content/brains/library"
import type { SourceFile } from "../content/brains/script"
import { builtInMazeNames } from "../content/maze/library"
import { BuildNews, UserSources } from "../simulator/cartridge-file"
import { serve } from "../simulator/server"
import { Firmwares, firmwaresOf, setBuild, simulatorSite } from "../simulator/site"
import { onEachSave } from "../simulator/watch"
import { readText } from "../support/files"
import { checkNamesDiffer, nameFromFile } from "../support/names"
import { RecipeOptions, recipeWithoutBrains } from "./recipe-options"

/** Always the same, because the browser keeps the scores by address. */
const USUAL_PORT = 8980

interface PlayOptions extends RecipeOptions {
  bot?: string
  port?: number
  open: boolean
}

/** The user's files that are compiled into the firmware. */
function compiledFiles({ maze = [], tempers }: PlayOptions): string[] {
  return [...maze.filter((given) => !builtInMazeNames().includes(given)), ...(tempers ? [tempers] : [])]
}

/** For the chosen board, and then every other. */
function readFirmwares(options: PlayOptions): Firmwares {
  const recipe = recipeWithoutBrains(options)
  const others = builtInBoards().filter((board) => board.name !== recipe.board.name)
  return firmwaresOf([recipe, ...others.map((board) => ({ ...recipe, board }))])
}

/** Each is started once here, so that a file which cannot run never reaches the page. */
async function readSources(options: PlayOptions): Promise<UserSources> {
  const sourceOf = (path: string): SourceFile => ({
    name: nameFromFile(path, BUILT_IN_BRAINS),
    path,
    text: readText(path),
  })
  const paths = [...new Set(options.brain)]
  const brains = paths.map(sourceOf)
  checkNamesDiffer(paths, brains)
  for (const brain of brains) await brainFromText(brain)
  const bot = options.bot === undefined ? undefined : sourceOf(options.bot)
  if (bot) await botFromText(bot)
  return { brains, bot }
}

export async function play(options: PlayOptions): Promise<void> {
  const files = [...compiledFiles(options), ...(options.brain ?? []), ...(options.bot ? [options.bot] : [])]
  const state: Partial<BuildNews> = { isLive: true, isWatched: files.length > 0 }
  const compiledTexts = (): string => JSON.stringify(compiledFiles(options).map(readText))
  let compiled = { firmwares: readFirmwares(options), texts: compiledTexts() }
  const sources = await readSources(options)
  const site = await simulatorSite(compiled.firmwares, sources, state)
  const { url } = await serve(site, options.port ?? USUAL_PORT)

  let saves = 0
  /** A save that does not build leaves the site as it was. */
  async function rebuild(): Promise<void> {
    const save = ++saves
    state.isBuilding = true
    try {
      const sources = await readSources(options)
      const texts = compiledTexts()
      if (texts !== compiled.texts) compiled = { firmwares: readFirmwares(options), texts }
      const { firmwares } = compiled
      const [first] = firmwares.values()
      await first()
      if (save !== saves) return
      setBuild(site, firmwares, sources, state)
      Object.assign(state, { error: undefined, isBuilding: false })
    } catch (error) {
      if (save !== saves) return
      Object.assign(state, { error: (error as Error).message, isBuilding: false })
      console.error(`error: ${state.error}`)
    }
  }
  onEachSave(files, () => void rebuild())

  // The browser starts while the firmware compiles.
  if (options.open && process.stdout.isTTY) open(url).catch(() => {})
  await site.get("board-0.json")!()
  console.log(`Dotcade is at ${url} (Ctrl+C stops it)`)
  if (files.length) console.log(`Each save of ${files.join(", ")} shows there.`)
}
