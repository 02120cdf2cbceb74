/** Runs the VM and the user's code away from the page's thread, so that the page never waits for a brain. */
import { expose, Remote } from "comlink"
import { ScreenId } from "../../../src/screens/screen"
import type { ChangedSinceSaved } from "../../content/stick-file"
import { Simulator } from "../../simulator/simulator"
import { skipToCast, stageGame, startFreeGame } from "../../simulator/staging"
import { stagePicture } from "../../simulator/stage-picture"
import { Lcd } from "./lcd"
import { Clock } from "./clock"
import { openFirmware, PageFirmware, PageSimulator } from "./open-firmware"
import { PageStore } from "./page-store"
import type { Command, Input, MachineApi, PageApi } from "./protocol"
import { reportOn } from "./report"

/** A page that is this many pictures behind cannot be reading the stick, as under a dialog, so the game waits. */
const MAX_UNANSWERED = 8
/** Reading a long replay pauses this often, so that the page can show its progress. */
const PROGRESS_MILLISECONDS = 100

const vm = import("devicescript-vm")
const clock = new Clock()
let page: Remote<PageApi>
let store: PageStore
let lcd: Lcd
let input: Input
let simulator: PageSimulator | undefined
let isHalted = false
let halts = 0
let unanswered = 0

async function simulatorFor(firmware: PageFirmware): Promise<PageSimulator> {
  const { default: factory } = await vm
  return (simulator ??= new Simulator(firmware, {
    factory,
    contentOf: (running) => running,
    storeOf: (board) => store.of(board),
    onTone: (tone) => void page.playTone(tone),
  }))
}

async function report(simulator: PageSimulator): Promise<void> {
  const board = simulator.firmware.board.name
  const { framesPerSecond } = clock
  unanswered++
  await store.take(
    board,
    page.show(board, { ...reportOn(simulator, input), traffic: lcd.traffic, framesPerSecond }),
  )
  unanswered--
}

function carryOut(simulator: PageSimulator, command: Command): void {
  const { kind } = command
  const { shown, playerMachine } = simulator
  // The page may have asked just before the screen changed, or the replay closed.
  const isInPlay = shown?.screen === ScreenId.Play
  const replayer = simulator.isReplaying ? simulator.replayer : undefined
  if (kind === "togglePause") simulator.setPaused(!simulator.isPaused)
  if (kind === "pause") simulator.setPaused(true)
  if (kind === "type") shown?.ask(command)
  if (kind === "pausePlayer") simulator.pausePlayer()
  if (kind === "step" && isInPlay) shown.ask({ kind })
  if (kind === "service") playerMachine?.ask({ kind })
  const isIdle = playerMachine && !simulator.replayer && !simulator.unfinished
  if (kind === "versus" && isIdle) startFreeGame(playerMachine, { players: command.people, versus: 1 })
  if (kind === "playAlone" && isIdle) startFreeGame(playerMachine, { players: 1, versus: 0 })
  if (kind === "activity") clock.wasUsed = true
  if (kind === "closeReplay") simulator.closeReplay()
  if (kind === "endGame") playerMachine?.ask({ kind: "end" })
  if (kind === "seek") replayer?.seek(command.step)
  if (kind === "takeOver" && replayer) {
    replayer.seekToPlay()
    replayer.takeOver()
  }
  if (kind === "stepBack" && replayer) {
    replayer.seek(replayer.machine.steps - 1)
    replayer.machine.pause()
  }
}

const api: MachineApi = {
  async run(screen, given) {
    page = given as Remote<PageApi>
    store = new PageStore(page)
    lcd = new Lcd(screen)
    for (;;) {
      await new Promise(requestAnimationFrame)
      if (!simulator || isHalted || unanswered >= MAX_UNANSWERED) continue
      clock.runOwedFrames(simulator, input, () => lcd.noteTraffic())
      // The screen never shows a score that closing the tab would lose.
      await store.saved
      lcd.draw(simulator, input)
      void report(simulator)
    }
  },

  setInput(given) {
    input = given
    clock.tapped |= input.contacts
  },

  async command(command) {
    if (!simulator) return
    carryOut(simulator, command)
    if (command.kind !== "activity") await report(simulator)
  },

  halt() {
    isHalted = true
    halts++
  },

  async powerOn(file, { screen, choices, like, picture, playsAtOnce, held = 0 }) {
    const asOf = halts
    try {
      const firmware = await openFirmware(file)
      const simulator = await simulatorFor(firmware)
      await store.take(file.board.name, page.store(file.board.name))
      if (asOf === halts) await simulator.powerOn(firmware)
      const machine = simulator.playerMachine
      if (asOf !== halts || machine?.firmware !== firmware) return false
      // A press that was meant for the old machine would reset the new one's picture settings.
      clock.tapped = held
      machine.userCode.botPlays = input.botPlays
      if (screen === ScreenId.Cast) skipToCast(machine)
      if (picture) stagePicture(machine, firmware, picture)
      else if (screen === undefined) stageGame(machine, like, choices)
      if (playsAtOnce && screen === undefined) machine.pause(false)
      lcd.draw(simulator, input)
      await report(simulator)
      return true
    } finally {
      if (asOf === halts) isHalted = false
    }
  },

  async powerOff() {
    isHalted = false
    simulator?.powerOff()
    if (simulator) await report(simulator)
  },

  async openReplay(file, game, name, onProgress) {
    const asOf = halts
    const opener = simulator ?? (await simulatorFor(await openFirmware(file)))
    let shownAt = performance.now()
    const showProgress = async (steps: number): Promise<void> => {
      if (performance.now() - shownAt < PROGRESS_MILLISECONDS) return
      await onProgress(steps)
      if (asOf !== halts)
        throw new Error(`The machine was switched off or restarted before ${name} had been read.`)
      shownAt = performance.now()
    }
    // Comlink drops an Error's own fields, but passes a plain object whole.
    await opener
      .openReplay(game, name, showProgress)
      .catch(({ message, what }: ChangedSinceSaved) => Promise.reject({ message, what }))
    await report(opener)
  },
}

expose(api)
