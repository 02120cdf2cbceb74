/**
 * The firmware's entry point: power-on, and then the frame loop. Each frame reads the switches, updates the
 * current screen and the engine, draws the picture, and then handles sound and saves.
 */
import "./reservations"
import { advanceTune, setVolume, silence } from "./audio/player"
import { HAS_WII, PIN_PROBE } from "./generated/board"
import "./generated/brains"
import { HAS_VERSUS } from "./generated/target"
import { mazeAt } from "./tables/mazes"
import {
  BOTH_BUTTONS,
  held,
  readContacts,
  readSecondStick,
  resetSwitches,
  steadyContacts,
} from "./input/switches"
import { isBacklightStale, updateBacklight } from "./platform/backlight"
import { deselectPanel, millis, selectPanel, waitUntil } from "./platform/bus"
import { sampleContacts } from "./platform/controls"
import { runBackgroundTasks } from "./platform/background-tasks"
import { freeFirstHole, freeHoles } from "./platform/heap"
import { simulated } from "./platform/link"
import { HIGH, LOW, output } from "./platform/pins"
import { HANDSHAKE_FRAMES, wiiContacts } from "./platform/wii"
import { goTo, updateCabinet } from "./screens/cabinet"
import { checkController } from "./screens/controller"
import { reportToHost } from "./screens/host/reports"
import { serveHost } from "./screens/host/requests"
import { keepUnfinishedScores } from "./screens/play/ranking"
import { FRAME_MILLISECONDS, ScreenId } from "./screens/screen"
import { Setting } from "./storage/setting"
import { resetPanelSettings, settings } from "./storage/settings"
import { continueSaving, loadStore, saveSettings, storeLoaded, unwritten } from "./storage/store"
import { loadMaze } from "./video/maze/layers"
import { paint } from "./video/painter"
import { resetPanel } from "./video/panel/power"
import { isRepainting } from "./video/drawing/repaint"

/**
 * When a frame runs late, the following frames make up the time, provided that it is no more than this many
 * milliseconds.
 */
const LONGEST_CATCH_UP = 250
/**
 * A longer frame than this must have been a save or a paused picture. Its time is not made up, or the game
 * would race afterwards.
 */
const LONGEST_PLAY_FRAME = 80
const WHOLE_MILLISECONDS = FRAME_MILLISECONDS - 0.5

/**
 * The probe pin is high while the firmware works on a frame, so that a logic analyser can measure the load.
 */
const setProbe = output(PIN_PROBE, LOW)

/** Waits for a Wii controller's handshake, so that a button that is held at power-on is noticed. */
async function waitForController(): Promise<void> {
  for (let frame = 0; frame < HANDSHAKE_FRAMES; frame++) {
    wiiContacts()
    await waitUntil(millis() + FRAME_MILLISECONDS)
  }
}

async function powerOn(): Promise<void> {
  freeFirstHole()
  loadStore.start()
  while (!storeLoaded) await waitUntil(millis() + 1)
  if (HAS_WII && !simulated) await waitForController()
  const contacts = sampleContacts()
  resetSwitches(contacts)
  // Holding either button at power-on resets the display settings, in case the picture is unreadable.
  if (held & BOTH_BUTTONS) {
    resetPanelSettings()
    saveSettings()
  }
  setVolume(settings[Setting.Volume])
  loadMaze(mazeAt(0))
}

async function runFrames(): Promise<void> {
  let due = millis()
  let start = due
  let extraMillisecond = 0
  while (true) {
    await waitUntil(due)
    setProbe(HIGH)
    const lastStart = start
    start = millis()
    const contacts = sampleContacts()
    let served = false
    if (simulated) served = await serveHost()
    if (!served) {
      if (contacts !== steadyContacts) {
        readContacts(contacts)
        if (HAS_VERSUS) readSecondStick()
      }
      if (HAS_WII) checkController()
      updateCabinet()
    }
    // Frames alternate between 16 and 17 ms, because fractions are slow in the VM.
    extraMillisecond ^= 1
    due += WHOLE_MILLISECONDS + extraMillisecond
    if (start > due && (start - due > LONGEST_CATCH_UP || start - lastStart > LONGEST_PLAY_FRAME)) due = start
    selectPanel()
    await paint(start)
    deselectPanel()
    advanceTune()
    // A save stalls the processor, so it waits until a new screen has been fully painted.
    if (unwritten && !isRepainting()) continueSaving()
    if (isBacklightStale()) updateBacklight()
    await runBackgroundTasks()
    setProbe(LOW)
    if (simulated) reportToHost()
  }
}

await powerOn()
while (true) {
  try {
    goTo(ScreenId.Title)
    freeHoles()
    await runFrames()
  } catch (error) {
    console.error(error)
    deselectPanel()
    setProbe(LOW)
    silence()
    keepUnfinishedScores()
    resetPanel()
    await waitUntil(millis() + FRAME_MILLISECONDS)
  }
}
