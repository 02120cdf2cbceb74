/** Power-on and the frame loop: switches, then screens and the engine, then the picture, then sound and saves. */
import "./reservations"
import { advanceTune, setVolume, silence } from "./audio/player"
import { HAS_WII, PIN_PROBE } from "./generated/board"
import "./generated/brains"
import { mazeAt } from "./tables/mazes"
import { BOTH_BUTTONS, held, readContacts, resetSwitches, steadyContacts } from "./input/switches"
import { isBacklightStale, updateBacklight } from "./platform/backlight"
import { deselectPanel, millis, selectPanel, waitUntil } from "./platform/bus"
import { sampleContacts } from "./platform/controls"
import { runBackgroundTasks } from "./platform/background-tasks"
import { freeFirstHole, freeHoles } from "./platform/heap"
import { simulated } from "./platform/link"
import { HIGH, LOW, output } from "./platform/pins"
import { GREETING_FRAMES, wiiContacts } from "./platform/wii"
import { goTo, updateCabinet } from "./screens/cabinet"
import { followController } from "./screens/controller"
import { reportToHost } from "./screens/host/reports"
import { serveHost } from "./screens/host/requests"
import { keepUnfinishedScores } from "./screens/play/ranking"
import { FRAME_MILLISECONDS, ScreenId } from "./screens/screen"
import { Setting } from "./storage/setting"
import { restorePicture, settings } from "./storage/settings"
import { continueSaving, loadStore, saveSettings, storeLoaded, unwritten } from "./storage/store"
import { loadMaze } from "./video/maze/layers"
import { paint } from "./video/painter"
import { resetPanel } from "./video/panel/power"
import { isRepainting } from "./video/drawing/repaint"

/** A frame that overruns finishes late, and the next ones make up the time, as long as it is no more than this. */
const LONGEST_CATCH_UP = 250
/** A frame as long as this was a save or a still picture. The game must not race afterwards. */
const LONGEST_PLAY_FRAME = 80
const WHOLE_MILLISECONDS = FRAME_MILLISECONDS - 0.5

/** High for all of a frame's work, for a logic analyser. */
const setProbe = output(PIN_PROBE, LOW)

/** So that a button held at power-on counts. */
async function greetController(): Promise<void> {
  for (let frame = 0; frame < GREETING_FRAMES; frame++) {
    wiiContacts()
    await waitUntil(millis() + FRAME_MILLISECONDS)
  }
}

async function powerOn(): Promise<void> {
  freeFirstHole()
  loadStore.start()
  while (!storeLoaded) await waitUntil(millis() + 1)
  if (HAS_WII && !simulated) await greetController()
  const contacts = sampleContacts()
  resetSwitches(contacts)
  if (held & BOTH_BUTTONS) {
    restorePicture()
    saveSettings()
  }
  setVolume(settings[Setting.Volume])
  loadMaze(mazeAt(0))
}

async function runFrames(): Promise<void> {
  let due = millis()
  let start = due
  let halves = 0
  while (true) {
    await waitUntil(due)
    setProbe(HIGH)
    const lastStart = start
    start = millis()
    const contacts = sampleContacts()
    let served = false
    if (simulated) served = await serveHost()
    if (!served) {
      if (contacts !== steadyContacts) readContacts(contacts)
      if (HAS_WII) followController()
      updateCabinet()
    }
    // Frames of 16 and 17 ms take turns, since fractions are slow in the VM.
    halves ^= 1
    due += WHOLE_MILLISECONDS + halves
    if (start > due && (start - due > LONGEST_CATCH_UP || start - lastStart > LONGEST_PLAY_FRAME)) due = start
    selectPanel()
    await paint(start)
    deselectPanel()
    advanceTune()
    // A save stops the chip, which is better not done halfway through a new screen.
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
