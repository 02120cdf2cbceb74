import { stageGame } from "../../../machine/staging"
import { Station } from "../../../machine/station"
import { VmFactory } from "../../../machine/vm"
import { BuildNews } from "../../cartridge-file"
import { fetchJson } from "../ui/site-files"
import { browserStore } from "./browser-store"
import { fetchCartridge } from "./cartridges"
import { LiveBuild, liveBuild } from "./live-build"
import { runByTheClock } from "./loop"
import { connectPiezo, playTone } from "./piezo"
import { boards, machineNotice, setStation, soundIsOn } from "./state"

/** From app/vm.js. */
declare const deviceScriptVm: VmFactory

const STORE_IS_FULL =
  "This browser would not store the scores, so they will last only until the page is closed."

/** Under `dotcade play` it never returns, since it goes on to follow the server's builds. */
export async function startMachine(): Promise<void> {
  const [news, names] = await Promise.all([
    fetchJson<BuildNews>("build.json"),
    fetchJson<string[]>("boards.json"),
  ])
  boards.value = names
  const board = Math.max(names.indexOf(new URLSearchParams(location.search).get("board") ?? ""), 0)
  const station = new Station(await fetchCartridge(board), {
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
  await liveBuild.value.follow()
}
