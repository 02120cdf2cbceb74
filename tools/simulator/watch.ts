import { watch } from "chokidar"
import { compileFirmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { addBoards, BuildNews, Site } from "./site"

/** Editors save in several steps. */
const SETTLED = { stabilityThreshold: 100, pollInterval: 25 }

/** Builds again at each save of these files. A save that does not build leaves the site as it was. */
export function rebuildOnSave(
  paths: string[],
  site: Site,
  news: BuildNews,
  read: () => Promise<Recipe[]>,
): void {
  let saves = 0
  const rebuild = async (): Promise<void> => {
    const save = ++saves
    news.isBuilding = true
    try {
      const recipes = await read()
      await compileFirmware(recipes[0])
      if (save !== saves) return
      addBoards(site, recipes)
      Object.assign(news, { number: news.number + 1, error: undefined, isBuilding: false })
    } catch (error) {
      if (save !== saves) return
      Object.assign(news, { error: (error as Error).message, isBuilding: false })
      console.error(`error: ${news.error}`)
    }
  }
  // Polling also sees a file that is deleted and written again, or lies on a shared drive.
  watch(paths, { ignoreInitial: true, usePolling: true, awaitWriteFinish: SETTLED }).on(
    "all",
    () => void rebuild(),
  )
  news.isWatched = true
}
