import { ScreenId } from "../../../../src/screens/screen"
import { FirmwareFile, ServerStatus } from "../../../site-format/firmware-file"
import { faults, latestBuild } from "../folder/checking"
import { changeStatus, describeFaults, followEdits, notRunning } from "../folder/preview"
import { followSavedFiles } from "../folder/saved-files"
import { fetchFolder, folder, isReadOnly, openBrowserWork } from "../folder/work"
import { keepForOfflineUse } from "../offline"
import { readVisitedLink, reviewSharedGame, shared } from "../share/open-link"
import { visitedLink } from "../share/visit"
import { fetchJson } from "../ui/site-files"
import { boardToRun, startBoardChoice } from "./board-choice"
import { connectControls } from "./controls"
import { followFullScreen } from "./full-screen"
import { connectPiezo } from "./piezo"
import { followBoardChoice } from "./power"
import { command, powerOn, startWorker } from "./remote"
import { boards } from "./state"
import { connectShortcuts, pauseWhenControlsLeave } from "./transport"

/** Runs the user's work if they have any that builds, and otherwise the site's own. */
async function runFirstBuild(board: string): Promise<void> {
  const run = (file: FirmwareFile): Promise<boolean> =>
    powerOn(file, file.bot ? {} : { screen: ScreenId.Title })
  try {
    await run(await latestBuild(board))
    if (faults.value.length && !isReadOnly.value) changeStatus.value = describeFaults()
  } catch (error) {
    changeStatus.value = notRunning(error as Error)
    await run(await fetchJson(`board-${boards.value.indexOf(board)}.json`))
  }
}

/** Under `dotcade play` it never returns, since it goes on to follow the server's builds. */
export async function startMachine(): Promise<void> {
  startWorker()
  const [server, names, files] = await Promise.all([
    fetchJson<ServerStatus>("build.json"),
    fetchJson<string[]>("boards.json"),
    fetchFolder(),
  ])
  boards.value = names
  if (visitedLink) await readVisitedLink(files)
  isReadOnly.value = Boolean(server.isWatched) && !visitedLink
  if (isReadOnly.value) folder.value = files
  else openBrowserWork(files, shared.value?.files)
  startBoardChoice(files)
  await runFirstBuild(boardToRun.value)
  connectPiezo()
  connectControls(command)
  connectShortcuts()
  pauseWhenControlsLeave()
  followEdits()
  followBoardChoice()
  followFullScreen()
  await reviewSharedGame()
  if (!server.isLive) await keepForOfflineUse()
  else if (!visitedLink) await followSavedFiles(server)
}
