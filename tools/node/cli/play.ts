import open from "open"
import { runtimeLoader } from "../flashing/runtime"
import { ServerStatus } from "../../site-format/firmware-file"
import { serve } from "../site/server"
import { buildFilesOf, showFolder, simulatorSite } from "../site/site"
import { buildFiles } from "../site/build-files"
import { docsSite } from "../site/docs"
import { onEachSave } from "../system/watch"
import { withGivenGame } from "./given-folder"
import { ArcadeOptions } from "./load-arcade"
import { playedArcade, playedFolder } from "./played-arcade"

/** Always the same, because the browser keeps the scores and the user's work by address. */
const USUAL_PORT = 8980

interface PlayOptions extends ArcadeOptions {
  runtime?: string[]
  port?: number
  open: boolean
}

export async function play(options: PlayOptions): Promise<void> {
  const given = await playedFolder(options)
  const paths = given.sources
  const state: Partial<ServerStatus> = { isLive: true, isWatched: paths.length > 0 }
  const runtimeOf = runtimeLoader(options.runtime)
  const first = await playedArcade(given, options)
  const starting = simulatorSite(first, state).then((site) => {
    for (const [name, make] of [...buildFiles(first.boards, runtimeOf), ...docsSite(first.boards)])
      site.set(name, make)
    return site
  })

  let saves = 0
  /** A save that does not build leaves the machine as it was. The editors still show it, with its faults. */
  async function rebuild(): Promise<void> {
    const save = ++saves
    state.isBuilding = true
    try {
      const site = await starting
      const saved = await playedFolder(options)
      if (save === saves) showFolder(site, withGivenGame(saved))
      const arcade = await playedArcade(saved, options)
      const build = [...(await buildFilesOf(arcade)), ...buildFiles(arcade.boards, runtimeOf)]
      if (save !== saves) return
      for (const [name, make] of build) site.set(name, make)
      Object.assign(state, { error: undefined, isBuilding: false })
    } catch (error) {
      if (save !== saves) return
      Object.assign(state, { error: (error as Error).message, isBuilding: false })
      console.error(`error: ${state.error}`)
    }
  }
  if (paths.length) onEachSave(paths, () => void rebuild())

  const { server, url } = await serve(starting, options.port ?? USUAL_PORT)
  // The browser starts while the firmware compiles.
  if (options.open && process.stdout.isTTY) open(url).catch(() => {})
  await starting.catch((error: unknown) => {
    server.close().closeAllConnections()
    throw error
  })
  console.log(`Dotcade is at ${url} (Ctrl+C stops it)`)
  if (paths.length)
    console.log(`Each save of ${paths.join(", ")} shows there. The page never changes your files.`)
}
