import { stageGame } from "../../../machine/staging"
import { Station } from "../../../machine/station"
import { VmFactory } from "../../../machine/vm"
import { BuildNews } from "../../cartridge-file"
import { buildFor, checkFolder, faults, isSitesOwn } from "../folder/checking"
import { changeNews, describeFaults, followEdits } from "../folder/preview"
import { fetchFolder, folder, isReadOnly, openBrowserWork } from "../folder/work"
import { fetchJson } from "../ui/site-files"
import { boardToRun, startBoardChoice } from "./board-choice"
import { browserStore } from "./browser-store"
import { BoardCartridge, openCartridge } from "./cartridges"
import { LiveBuild, liveBuild } from "./live-build"
import { runByTheClock } from "./loop"
import { connectPiezo, playTone } from "./piezo"
import { followBoardChoice } from "./power"
import { boards, machineNotice, setStation, soundIsOn } from "./state"

/** From app/vm.js. */
declare const deviceScriptVm: VmFactory

const STORE_IS_FULL =
  "This browser would not store the scores, so they will last only until the page is closed."

/** The user's work if they have any that builds, and otherwise the site's own. */
async function firstCartridge(board: number): Promise<BoardCartridge> {
  try {
    if (!isSitesOwn(folder.value)) await checkFolder()
    if (faults.value.length) changeNews.value = describeFaults()
    return await openCartridge(await buildFor(board))
  } catch (error) {
    changeNews.value = `Your changes are not running: ${(error as Error).message}`
    return openCartridge(await fetchJson(`board-${board}.json`))
  }
}

/** Under `dotcade play` it never returns, since it goes on to follow the server's builds. */
export async function startMachine(): Promise<void> {
  const [news, names, files] = await Promise.all([
    fetchJson<BuildNews>("build.json"),
    fetchJson<string[]>("boards.json"),
    fetchFolder(),
  ])
  boards.value = names
  isReadOnly.value = Boolean(news.isWatched)
  if (news.isWatched) folder.value = files
  else openBrowserWork(files)
  startBoardChoice(files)
  const board = names.indexOf(boardToRun.value)
  const station = new Station(await firstCartridge(board), {
    factory: deviceScriptVm,
    storeOf: (name) => browserStore(name, () => machineNotice.fail(STORE_IS_FULL)),
    onTone: (tone) => soundIsOn.value && playTone(tone),
  })
  await station.powerOn()
  if (station.cartridge.bot) stageGame(station.own!, undefined)
  liveBuild.value = new LiveBuild(station, names, news)
  connectPiezo()
  setStation(station)
  runByTheClock()
  followEdits()
  followBoardChoice()
  await liveBuild.value.follow()
}
