import { stageGame } from "../../../machine/staging"
import { Simulator } from "../../../machine/simulator"
import { VmFactory } from "../../../machine/vm"
import { ServerStatus } from "../../firmware-file"
import { buildFor, checkFolder, faults, isSitesOwn } from "../folder/checking"
import { changeStatus, describeFaults, followEdits } from "../folder/preview"
import { fetchFolder, folder, isReadOnly, openBrowserWork } from "../folder/work"
import { fetchJson } from "../ui/site-files"
import { boardToRun, startBoardChoice } from "./board-choice"
import { browserStore } from "./browser-store"
import { PageFirmware, openFirmware } from "./open-firmware"
import { LiveBuild, liveBuild } from "./live-build"
import { runByTheClock } from "./loop"
import { connectPiezo, playTone } from "./piezo"
import { followBoardChoice } from "./power"
import { boards, machineNotice, setSimulator, soundIsOn } from "./state"

/** From app/vm.js. */
declare const deviceScriptVm: VmFactory

const STORE_IS_FULL =
  "This browser would not store the scores, so they will last only until the page is closed."

/** The user's work if they have any that builds, and otherwise the site's own. */
async function firstFirmware(board: number): Promise<PageFirmware> {
  try {
    if (!isSitesOwn(folder.value)) await checkFolder()
    if (faults.value.length) changeStatus.value = describeFaults()
    return await openFirmware(await buildFor(board))
  } catch (error) {
    changeStatus.value = `Your changes are not running: ${(error as Error).message}`
    return openFirmware(await fetchJson(`board-${board}.json`))
  }
}

/** Under `dotcade play` it never returns, since it goes on to follow the server's builds. */
export async function startMachine(): Promise<void> {
  const [server, names, files] = await Promise.all([
    fetchJson<ServerStatus>("build.json"),
    fetchJson<string[]>("boards.json"),
    fetchFolder(),
  ])
  boards.value = names
  isReadOnly.value = Boolean(server.isWatched)
  if (server.isWatched) folder.value = files
  else openBrowserWork(files)
  startBoardChoice(files)
  const board = names.indexOf(boardToRun.value)
  const simulator = new Simulator(await firstFirmware(board), {
    factory: deviceScriptVm,
    storeOf: (name) => browserStore(name, () => machineNotice.fail(STORE_IS_FULL)),
    onTone: (tone) => soundIsOn.value && playTone(tone),
  })
  await simulator.powerOn()
  if (simulator.firmware.bot) stageGame(simulator.playerMachine!, undefined)
  liveBuild.value = new LiveBuild(simulator, names, server)
  connectPiezo()
  setSimulator(simulator)
  runByTheClock()
  followEdits()
  followBoardChoice()
  await liveBuild.value.follow()
}
