/** The simulator's page: it runs the machine by the wall clock, whatever the monitor's rate. */
import "../../support/device-globals"
import { FRAME_MILLISECONDS, ScreenId, ScreenKind } from "../../../src/screens/screen"
import { stageGame } from "../../machine/staging"
import { BuildNews } from "../cartridge-file"
import { Station } from "../../machine/station"
import { VmFactory } from "../../machine/vm"
import { connectBackups } from "./backups"
import { browserStore, rememberCheckbox } from "./browser-store"
import { connectControls, latchButtons, takeContacts } from "./controls"
import { action, button, element, say, setText } from "./dom"
import { connectGames, showGames } from "./games"
import { drawLcd, noteTraffic } from "./lcd"
import { applyBotSwitch, LiveBuild } from "./live-build"
import { showLog } from "./log-pane"
import { showThinking } from "./thinking-panel"
import { connectPower } from "./power"
import { connectPiezo, playTone } from "./piezo"
import { fetchCartridge, fetchJson, PageStation } from "./cartridges"
import { statusOf } from "./status"
import { connectTimeline, showTimeline, speedOf, stepBack } from "./timeline"

declare const deviceScriptVm: VmFactory

/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const LONGEST_CATCH_UP = 250
/** The most milliseconds that go to catching up between two pictures. */
const LONGEST_WORK = 100

const picker = element<HTMLSelectElement>("board")
let lastTime = performance.now()
let owed = 0
/** Whether someone has used the page since the last picture. */
let wasUsed = false
let meter = { since: lastTime, frames: 0 }

function show(station: PageStation, liveBuild: LiveBuild): void {
  const { shown } = station
  drawLcd(shown, station.cartridge)
  showTimeline(station)
  showGames(station)
  showThinking(station)
  showLog(station)
  setText("build", liveBuild.status)
  element("bot-plays").parentElement!.hidden = !station.cartridge.bot
  setText("status", statusOf(station))
  setText("failure", shown?.brainFailure?.message ?? "")
  button("pause").disabled = button("step").disabled = shown?.screen !== ScreenId.Play
  button("pause").ariaPressed = String(shown?.paused ?? false)
  button("power").ariaPressed = String(station.own !== undefined)
  button("service").disabled = shown?.kind !== ScreenKind.Attract
  picker.title = station.cartridge.board.description
}

function animate(station: PageStation, liveBuild: LiveBuild): void {
  const now = performance.now()
  owed = Math.min(owed + now - lastTime, LONGEST_CATCH_UP)
  const frameTime = FRAME_MILLISECONDS / speedOf(station)
  lastTime = now
  // A machine's first frame must be an ordinary one, in which it sees the switches that are held at power-on.
  for (const machine of [station.own, station.deck?.machine]) {
    if (!machine?.frames) continue
    if (wasUsed) machine.ask({ kind: "activity" })
    machine.setHostDrawsMarks(!element<HTMLInputElement>("board-marks").checked)
  }
  wasUsed = false
  latchButtons(!station.own)
  applyBotSwitch(station)
  for (; owed >= frameTime; owed -= frameTime) {
    station.runFrame(takeContacts())
    noteTraffic(station.shown)
    meter.frames++
    // A slow brain slows the game, and must not freeze the page.
    if (performance.now() - now > LONGEST_WORK) owed = frameTime
  }
  if (frameTime === Infinity) owed = 0
  show(station, liveBuild)
  if (now - meter.since >= 2000) {
    setText("rate", `${((1000 * meter.frames) / (now - meter.since)).toFixed(1)} frames a second`)
    meter = { since: now, frames: 0 }
  }
  requestAnimationFrame(() => animate(station, liveBuild))
}

function connectPause(station: PageStation): void {
  button("pause").onclick = action(() => station.shown!.pause(!station.shown!.paused))
  button("step").onclick = action(() => station.shown!.ask({ kind: "step" }))
  addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return
    if (code === "KeyP" && !repeat) button("pause").click()
    if (code === "Period") button("step").click()
    if (code === "Comma" && station.isReplaying) stepBack(station)
  })
}

async function start(): Promise<void> {
  const news = await fetchJson<BuildNews>("build.json")
  const names = await fetchJson<string[]>("boards.json")
  picker.append(...names.map((name) => new Option(name)))
  picker.selectedIndex = Math.max(names.indexOf(new URLSearchParams(location.search).get("board") ?? ""), 0)
  const station = new Station(await fetchCartridge(picker.selectedIndex), {
    factory: deviceScriptVm,
    storeOf: browserStore,
    onTone: playTone,
  })
  await station.powerOn()
  connectControls(() => (wasUsed = true))
  for (const id of ["sound", "board-marks", "dirty"]) rememberCheckbox(id)
  button("service").onclick = action(() => station.own!.ask({ kind: "service" }))
  connectPiezo()
  connectPower(station)
  connectPause(station)
  connectGames(station)
  connectBackups(station)
  connectTimeline(station)
  const liveBuild = new LiveBuild(station, names, news)
  if (station.cartridge.bot) stageGame(station.own!, undefined)
  animate(station, liveBuild)
  await liveBuild.follow()
}

addEventListener("error", (event) => say(event.message))
void action(start)()
