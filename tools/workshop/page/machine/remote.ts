/** The page's end of the machine's worker. A worker that is stuck in the user's code is replaced, not waited for. */
import { effect, signal } from "@preact/signals"
import { proxy, transfer } from "comlink"
import type { StickFile } from "../../../content/stick-file"
import { addChange } from "../../../simulator/shared-store"
import type { FirmwareFile } from "../../../site-format/firmware-file"
import type { Command, MachineApi, PageApi, Report, Start } from "../../worker/protocol"
import { noteRecorded } from "../review/recent-games"
import { Background, sleep } from "../ui/workers"
import { browserStore } from "./browser-store"
import { closedContacts } from "./controls"
import { playTone } from "./piezo"
import { newScreen, screenWidth, updateScreen } from "./screen"
import {
  areControlsInView,
  botPlays,
  firmware,
  HAS_ONLY_TOUCH,
  isScrubbing,
  isWaitingForCode,
  machineNotice,
  outlinesWindows,
  replaySpeed,
  report,
  showsBoardMarks,
  soundIsOn,
  thinking,
} from "./state"

/** A worker that runs the user's code gets this long to halt. A new one takes about as long to start. */
const HALT_MILLISECONDS = 250
/** After this long with no picture, the page says what the game is waiting for. */
const SILENCE_MILLISECONDS = 700

type Worker = Background<MachineApi>

const current = signal<Worker>()
/** Whether the current worker has been given a brain or a bot. Nothing else can hold it up for long. */
let hasUserCode = false
/** The request to switch on or off that is under way. A later one takes its place. */
let switching: { to: "on" | "off" } | undefined
let silence: ReturnType<typeof setTimeout> | undefined

function show(sent: Report): void {
  noteRecorded(sent.recorded)
  const latest = switching?.to === "off" ? {} : sent
  updateScreen(latest)
  report.value = latest
  isWaitingForCode.value = false
  clearTimeout(silence)
  if (hasUserCode && latest.shown)
    silence = setTimeout(
      () => (isWaitingForCode.value = !document.hidden && !switching),
      SILENCE_MILLISECONDS,
    )
}

function stopWorker(): void {
  current.value?.stop("The machine was switched off or restarted first.")
  current.value = undefined
  hasUserCode = false
}

/** Starts the worker if there is none. */
export function startWorker(): Worker {
  if (current.value) return current.value
  const worker: Worker = new Background("machine")
  // These calls have a channel of their own, so a save that is on its way outlasts the worker.
  const page: PageApi = {
    show(board, latest) {
      if (worker === current.value) show(latest)
      return browserStore(board).read()
    },
    store(board, change) {
      if (change) addChange(browserStore(board), change.before, change.after)
      return browserStore(board).read()
    },
    playTone: (tone) => soundIsOn.value && playTone(tone),
  }
  const screen = newScreen()
  worker
    .call((api) => api.run(transfer(screen, [screen]), proxy(page)))
    .catch(({ message }: Error) => {
      if (worker !== current.value) return
      stopWorker()
      show({})
      machineNotice.fail(message)
    })
  return (current.value = worker)
}

effect(() => {
  const input = {
    contacts: closedContacts.value,
    botPlays: botPlays.value,
    replaySpeed: isScrubbing.value ? 0 : replaySpeed.value,
    showsBoardMarks: showsBoardMarks.value,
    outlinesWindows: outlinesWindows.value,
    hasOnlyTouch: HAS_ONLY_TOUCH,
    isStartHidden: HAS_ONLY_TOUCH && !areControlsInView.value,
    screenWidth: screenWidth.value,
    thinking: thinking.value,
  }
  // This fails only if the worker is stopped, and the next one is sent the input afresh.
  current.value?.call((api) => api.setInput(input)).catch(() => {})
})

export async function command(wanted: Command): Promise<void> {
  const worker = current.value
  await worker
    ?.call((api) => api.command(wanted))
    .catch(({ message }: Error) => worker === current.value && machineNotice.fail(message))
}

/** Halts the worker, or replaces it, and then does `act`. Returns false if a later request took its place. */
async function switchPower(to: "on" | "off", act: (worker: Worker) => Promise<boolean>): Promise<boolean> {
  const request = (switching = { to })
  const halt = (): Promise<void> => startWorker().call((api) => api.halt())
  try {
    const isStuck = await Promise.race([
      halt(),
      ...(hasUserCode ? [sleep(HALT_MILLISECONDS).then(() => true)] : []),
    ])
    if (isStuck && request === switching) {
      stopWorker()
      await halt()
    }
    return request === switching && (await act(startWorker()))
  } catch (error) {
    if (request === switching) throw error
    return false
  } finally {
    if (request === switching) switching = undefined
  }
}

function noteUserCode({ brains, bot }: FirmwareFile): void {
  hasUserCode ||= brains.length > 0 || bot !== undefined
}

/** Every build reaches the machine this way. Returns false if a later request took this one's place. */
export function powerOn(file: FirmwareFile, start: Start): Promise<boolean> {
  return switchPower("on", async (worker) => {
    noteUserCode(file)
    const isOn = await worker.call((api) => api.powerOn(file, start))
    if (isOn) firmware.value = file
    return isOn
  })
}

/** The page shows the power as off at once, however long the worker takes. */
export async function powerOff(): Promise<void> {
  const done = switchPower("off", (worker) => worker.call((api) => api.powerOff()).then(() => true))
  show({})
  await done
}

export function isRunning(file: FirmwareFile): boolean {
  return !switching && JSON.stringify(file) === JSON.stringify(firmware.value)
}

export function openReplay(
  game: StickFile,
  name: string,
  onProgress: (steps: number) => void,
): Promise<void> {
  const file = firmware.value!
  noteUserCode(file)
  return startWorker().call((api) => api.openReplay(file, game, name, proxy(onProgress)))
}
