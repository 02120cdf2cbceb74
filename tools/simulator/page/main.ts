/** The simulator's page: it runs the machine by the wall clock, whatever the monitor's rate. */
import "../../support/device-globals"
import { FRAME_MILLISECONDS } from "../../../src/screens/screen"
import { Board } from "../../content/board"
import { Cartridge, Machine } from "../../machine/machine"
import { VmFactory } from "../../machine/vm"
import { connectControls, takeContacts } from "./controls"
import { element, say } from "./dom"
import { flashOf } from "./browser-store"
import { Lcd } from "./lcd"
import { connectPiezo, playTone } from "./piezo"
import { connectReplays, showReplayButtons } from "./replays"

declare const deviceScriptVm: VmFactory

/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const LONGEST_CATCH_UP = 250

const picker = element<HTMLSelectElement>("board")
let running: { machine: Machine; lcd: Lcd } | undefined
let frozen = false
let lastTime = performance.now()
let owed = 0
let meter = { since: lastTime, frames: 0 }

async function fetchJson<Value>(name: string): Promise<Value> {
  const response = await fetch(name)
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()) as Value
}

async function powerOn(): Promise<void> {
  running = undefined
  const chosen = picker.selectedIndex
  say("Compiling the firmware…")
  const file = await fetchJson<Omit<Cartridge, "bytecode"> & { bytecode: string; board: Board }>(
    `board-${chosen}.json`,
  )
  const machine = await Machine.start(
    deviceScriptVm,
    { ...file, bytecode: Buffer.from(file.bytecode, "base64") },
    flashOf(file.board.name),
  )
  if (chosen !== picker.selectedIndex) return
  machine.onTone = playTone
  picker.title = file.board.description
  running = { machine, lcd: new Lcd(machine) }
  say("")
}

function runFrames(count: number): void {
  if (!running) return
  for (let frame = 0; frame < count; frame++) {
    running.lcd.beforeFrame()
    running.machine.runFrame(takeContacts())
  }
  meter.frames += count
  running.lcd.draw()
  showReplayButtons(running.machine)
}

function animate(): void {
  const now = performance.now()
  owed = frozen ? 0 : Math.min(owed + now - lastTime, LONGEST_CATCH_UP)
  lastTime = now
  const frames = Math.floor(owed / FRAME_MILLISECONDS)
  owed -= frames * FRAME_MILLISECONDS
  if (frames) runFrames(frames)
  if (now - meter.since >= 2000) {
    element("rate").textContent =
      `${((1000 * meter.frames) / (now - meter.since)).toFixed(1)} frames a second`
    meter = { since: now, frames: 0 }
  }
  requestAnimationFrame(animate)
}

function freeze(on: boolean): void {
  frozen = on
  element("freeze").setAttribute("aria-pressed", String(on))
}

function step(): void {
  freeze(true)
  runFrames(1)
}

async function start(): Promise<void> {
  const names = await fetchJson<string[]>("boards.json")
  picker.append(...names.map((name) => new Option(name)))
  picker.selectedIndex = Math.max(names.indexOf(new URLSearchParams(location.search).get("board") ?? ""), 0)
  picker.onchange = async () => {
    history.replaceState(null, "", `?${new URLSearchParams({ board: picker.value }).toString()}`)
    picker.blur()
    await powerOn()
  }
  element("freeze").onclick = () => freeze(!frozen)
  element("step").onclick = step
  element("dirty").onchange = () => running?.lcd.draw()
  // After a click the keys must go back to the game.
  addEventListener(
    "click",
    (event) => event.detail && event.target !== picker && (document.activeElement as HTMLElement).blur(),
  )
  addEventListener("keydown", (event) => {
    if (event.code === "KeyP" && !event.ctrlKey && !event.metaKey) freeze(!frozen)
    if (event.code === "Period") step()
  })
  connectControls()
  connectPiezo()
  connectReplays(() => running?.machine)
  await powerOn()
  animate()
}

addEventListener("error", (event) => say(event.message))
addEventListener("unhandledrejection", (event) => say((event.reason as Error).message))
void start()
