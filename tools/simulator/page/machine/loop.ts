/** Runs the machine by the wall clock, whatever the monitor's rate. */
import { FRAME_MILLISECONDS } from "../../../../src/screens/screen"
import { noteGame } from "../review/recent-games"
import { connectControls, latchButtons, takeContacts } from "./controls"
import { drawLcd, noteTraffic } from "./lcd"
import {
  botPlays,
  framesPerSecond,
  isScrubbing,
  pictures,
  replaySpeed,
  showsBoardMarks,
  station,
} from "./state"
import { connectShortcuts } from "./transport"

/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const LONGEST_CATCH_UP = 250
/** The most milliseconds that go to catching up between two pictures. */
const LONGEST_WORK = 100
const METER_MILLISECONDS = 2000

let lastTime = 0
let owed = 0
/** Whether someone has used the page since the last picture. */
let wasUsed = false
let meter = { since: 0, frames: 0 }

function applySwitches(): void {
  // A machine's first frame must be an ordinary one, in which it sees the switches that are held at power-on.
  for (const machine of [station.own, station.deck?.machine]) {
    if (!machine?.frames) continue
    if (wasUsed) machine.ask({ kind: "activity" })
    machine.setHostDrawsMarks(!showsBoardMarks.value)
  }
  wasUsed = false
  latchButtons(!station.own)
  if (station.own) station.own.userCode.botPlays = botPlays.value
}

function runOwedFrames(now: number): void {
  const speed = !station.isReplaying ? 1 : isScrubbing.value ? 0 : replaySpeed.value
  const frameTime = FRAME_MILLISECONDS / speed
  owed = speed ? Math.min(owed + now - lastTime, LONGEST_CATCH_UP) : 0
  lastTime = now
  for (; owed >= frameTime; owed -= frameTime) {
    station.runFrame(takeContacts())
    noteTraffic(station.shown)
    meter.frames++
    // A slow brain slows the game, and must not freeze the page.
    if (performance.now() - now > LONGEST_WORK) owed = frameTime
  }
}

function animate(): void {
  const now = performance.now()
  applySwitches()
  runOwedFrames(now)
  drawLcd(station.shown, station.cartridge)
  noteGame(station.own?.recording)
  pictures.value++
  if (now - meter.since >= METER_MILLISECONDS) {
    framesPerSecond.value = (1000 * meter.frames) / (now - meter.since)
    meter = { since: now, frames: 0 }
  }
  requestAnimationFrame(animate)
}

export function runByTheClock(): void {
  lastTime = meter.since = performance.now()
  connectControls(() => (wasUsed = true))
  connectShortcuts()
  animate()
}
