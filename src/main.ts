/** Power-on and the frame loop: switches, then screens and the engine, then sound, then the picture. */
import { advanceTune, setVolume, silence } from "./audio/player"
import { reserveRoutes } from "./engine/brains/routes"
import { PIN_PROBE } from "./generated/board"
import { courseAt, MOST_JUNCTIONS } from "./generated/courses"
import { BOTH_BUTTONS, held, readContacts, resetSwitches, steadyContacts } from "./input/switches"
import { millis, setChipSelect, waitUntil } from "./platform/bus"
import { sampleContacts } from "./platform/controls"
import { breakHeapIntoHoles } from "./platform/heap"
import { sendNumbers, simulated } from "./platform/link"
import { FRAME_TOPIC } from "./platform/link-protocol"
import { HIGH, LOW, output } from "./platform/pins"
import { goTo, screenId, updateCabinet } from "./screens/cabinet"
import { serveHost } from "./screens/host-requests"
import { FRAME_MILLISECONDS, ScreenId } from "./screens/screen"
import { Setting } from "./storage/setting"
import { restorePicture, settings } from "./storage/settings"
import { loadStore, saveScores, storeLoaded } from "./storage/store"
import { loadMaze } from "./video/maze-layers"
import { paint } from "./video/painter"
import { resetPanel } from "./video/panel-power"

/** In milliseconds. After a longer stall, such as a flash erase, the lost frames are not made up. */
const LONGEST_CATCH_UP = 250

/** High for all of a frame's work, for a logic analyser. */
const setProbe = output(PIN_PROBE, LOW)

async function powerOn(): Promise<void> {
  loadStore.start()
  while (!storeLoaded) await waitUntil(millis() + 1)
  resetSwitches(sampleContacts())
  if (held & BOTH_BUTTONS) restorePicture()
  setVolume(settings[Setting.Volume])
  loadMaze(courseAt(0))
  reserveRoutes(MOST_JUNCTIONS)
  breakHeapIntoHoles()
}

async function runFrames(): Promise<void> {
  let due = millis()
  while (true) {
    await waitUntil(due)
    setProbe(HIGH)
    const start = millis()
    const contacts = sampleContacts()
    if (contacts !== steadyContacts) readContacts(contacts)
    if (!simulated) updateCabinet()
    else if (!serveHost()) updateCabinet()
    advanceTune()
    due += FRAME_MILLISECONDS
    // A frame that starts after the next is due goes unpainted, so game time keeps its pace.
    if (start < due) {
      setChipSelect(LOW)
      await paint(start)
      setChipSelect(HIGH)
    } else if (start > due + LONGEST_CATCH_UP) {
      due = start
    }
    setProbe(LOW)
    if (simulated) sendNumbers(FRAME_TOPIC, [screenId])
  }
}

await powerOn()
while (true) {
  try {
    goTo(ScreenId.Title)
    await runFrames()
  } catch (error) {
    console.error(error)
    setChipSelect(HIGH)
    setProbe(LOW)
    silence()
    saveScores()
    resetPanel()
    await waitUntil(millis() + FRAME_MILLISECONDS)
  }
}
