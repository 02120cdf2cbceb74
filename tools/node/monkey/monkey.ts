/**
 * The monkey test: a seeded random user works the simulator for hours, while independent checks judge what
 * happens.
 */
import { has } from "../../../src/engine/geometry"
import { playerIndex } from "../../../src/engine/player"
import { Switch } from "../../../src/input/switches"
import { Report } from "../../../src/screens/host/messages"
import { ScreenId, ScreenKind, SECONDS } from "../../../src/screens/screen"
import { Record as RecordId } from "../../../src/storage/record"
import { Setting } from "../../../src/storage/setting"
import { hasCoin, hasSecondStick } from "../../content/boards/pins"
import type { Firmware } from "../../firmware/link"
import { storedPayloads } from "../../firmware/flash/store-reader"
import { mazesOf, tempersOf } from "../../firmware/recipe"
import { hasVersus } from "../../firmware/target"
import { recordBotGame } from "../../lab/bot-game"
import { recordVersusGame } from "../../lab/ghost-bot"
import { seededRandom } from "../../support/random"
import { mirrorEngine } from "../../simulator/engine-mirror"
import { measureHeap } from "../../build-checks/heap-meter"
import { Machine } from "../../machine/machine"
import { Act, monkeyActs } from "./acts"
import { CreditCheck, Presses, RewindCheck, ScoreCheck, VersusCheck } from "./checks"
import { addBackup, RecordStore } from "../../simulator/shared-store"
import { AnySimulator, Simulator } from "../../simulator/simulator"
import { vmFactory } from "../package/parts"

const FRAMES_PER_CHECK = 37
const FRAMES_PER_HEAP_SAMPLE = 1800
/**
 * Pictures are not compared for this many frames after the panel is set up, because its orientation may be
 * changing.
 */
const SETTLING_FRAMES = 15

export interface SoakResult {
  frames: number
  repaintsCompared: number
  /** The number of frames spent on each screen. */
  screens: Record<string, number>
  transitions: Set<string>
  /** How often each kind of thing happened and was checked, such as a coin, a rewind or an import. */
  counts: Record<string, number>
  /** The peak of the live heap in the first half of the run, and in the second. */
  heapPeaks: [number, number]
  /** The smallest size that the largest free block fell to. Sending a patch needs 1,310 bytes. */
  largestGap: number
}

class Soak {
  readonly simulator: AnySimulator
  readonly store: RecordStore = { read: () => this.payloads, write: (payloads) => (this.payloads = payloads) }
  readonly result: SoakResult
  readonly credits: CreditCheck
  readonly scores = new ScoreCheck()
  readonly versus = new VersusCheck()
  readonly rewinds: RewindCheck

  private payloads = storedPayloads(new Uint8Array())
  /** The settings that the player's machine is using. It picks up imported ones only on an attract screen. */
  private settings = this.payloads[RecordId.Settings]
  private readonly presses = new WeakMap<Machine, Presses>()
  private lastContacts = 0
  /** The switches that have been closed since before the shown machine last changed. */
  private stale = 0
  private panelSetups = 0
  private settledAt = 0
  private readonly mirror: (machine: Machine) => void

  constructor(firmware: Firmware, frames: number) {
    const content = { mazes: mazesOf(firmware), tempers: tempersOf(firmware) }
    this.simulator = new Simulator(firmware, {
      factory: vmFactory(),
      contentOf: () => content,
      storeOf: () => this.store,
      onTone: () => {},
    })
    this.mirror = (machine) => mirrorEngine(machine, content)
    this.credits = new CreditCheck(hasCoin(firmware.board))
    this.rewinds = new RewindCheck(this.mirror)
    this.result = {
      frames,
      repaintsCompared: 0,
      screens: {},
      transitions: new Set(),
      counts: {},
      heapPeaks: [0, 0],
      largestGap: Infinity,
    }
  }

  async usePage(act: Exclude<Act, number>): Promise<void> {
    const { simulator, result } = this
    const machine = simulator.shown!
    const before: Report = { ...machine }
    result.counts[act.kind] = (result.counts[act.kind] ?? 0) + 1
    if (act.kind === "replay") await simulator.openReplay(act.file, "a game")
    else if (act.kind === "closeReplay") simulator.closeReplay()
    else if (act.kind === "seek") simulator.replayer!.seek(act.step)
    else if (act.kind === "switchMarks") machine.setHostDrawsMarks(!machine.hostDrawsMarks)
    else if (act.kind === "step") machine.ask({ kind: "step" })
    else if (act.kind === "practice")
      machine.ask({ kind: "start", options: act.options, halfCredits: machine.halfCredits })
    else if (act.kind === "import") {
      this.scores.noteImport(RecordId.Arcade, act.backup.arcade, this.payloads)
      this.scores.noteImport(RecordId.Remix, act.backup.remix, this.payloads)
      addBackup(this.store, simulator.firmware.board, act.backup, "a backup", () => act.replacesSettings)
    } else {
      this.rewinds.learnReplay(simulator.replayer!)
      simulator.replayer!.takeOver()
    }
    this.checkGame(before, machine, 0)
  }

  runFrame(contacts: number): void {
    const { simulator, result, credits } = this
    const [playerMachine, machine] = [simulator.playerMachine!, simulator.shown!]
    const before: Report = { ...machine }
    if (machine === playerMachine && playerMachine.kind === ScreenKind.Attract)
      this.settings = this.payloads[RecordId.Settings]
    this.stale &= contacts
    if (machine !== playerMachine && contacts & ~this.lastContacts & Switch.Coin)
      credits.insertCoin(playerMachine.kind, this.settings)
    this.lastContacts = contacts
    if (!this.presses.has(machine)) this.presses.set(machine, new Presses())
    const pressed = this.presses.get(machine)!.next(contacts & ~this.stale)

    simulator.runFrame(contacts)

    if (machine === playerMachine) credits.afterFrame(before, playerMachine, pressed, this.settings)
    else credits.verify(playerMachine)
    if (machine.screen !== before.screen && !has(before.leadsTo, machine.screen))
      throw new Error(`${ScreenId[before.screen]} does not say that it leads here`)
    this.checkGame(before, machine, pressed)
    result.screens[ScreenId[machine.screen]] = (result.screens[ScreenId[machine.screen]] ?? 0) + 1
  }

  private checkGame(before: Report, machine: Machine, pressed: number): void {
    if (machine.exceptions.length) throw new Error(machine.exceptions[0])
    if (machine.screen !== before.screen)
      this.result.transitions.add(`${ScreenId[before.screen]} > ${ScreenId[machine.screen]}`)
    if (machine === this.simulator.playerMachine)
      this.scores.afterFrame(before, machine, this.payloads, () => (this.mirror(machine), playerIndex))
    if (machine === this.simulator.playerMachine) this.versus.afterFrame(before, machine)
    if (machine === this.simulator.shown) this.rewinds.afterFrame(before, machine, pressed)
    else {
      this.stale = this.lastContacts
      this.rewinds.forget()
    }
  }

  checkPicture(frame: number): void {
    const machine = this.simulator.shown!
    const { setups, showing } = machine.panel
    if (setups !== this.panelSetups) [this.panelSetups, this.settledAt] = [setups, frame + SETTLING_FRAMES]
    if (frame % FRAMES_PER_CHECK || frame < this.settledAt || !showing) return
    const difference = machine.differenceFromRepaint()
    if (difference) throw new Error(`against a full repaint, ${difference}`)
    this.result.repaintsCompared++
  }
}

/**
 * Runs the monkey. It throws on a panic, a hang, an exception, an undeclared change of screen, a pixel that a
 * full repaint would change, or a failure of any check in monkey-checks.ts.
 */
export async function soak(
  firmware: Firmware,
  seed: number,
  frames: number,
  onProgress?: (frame: number) => void,
): Promise<SoakResult> {
  const run = new Soak(firmware, frames)
  const { simulator, result } = run
  const random = seededRandom(seed)
  // Half of the seeds start in a coin mode. Imports and the service menu change the mode later.
  run.store.read()[RecordId.Settings][Setting.Coins] = seed & 1 ? 2 + Math.floor(3 * random()) : 0
  await simulator.powerOn()
  const longGames = [recordBotGame({ level: 2, ghosts: "astar" }, 1, 120 * SECONDS)]
  if (hasVersus(firmware, "simulator")) longGames.push(recordVersusGame({ lives: 5 }, 1, 60 * SECONDS))
  const acts = monkeyActs(random, simulator, longGames, hasSecondStick(firmware.board))
  // The first frame has no switch closed, because a button that is held at power-on never counts as a press.
  run.runFrame(0)
  for (let frame = 1; frame < frames;) {
    const act = acts.next().value as Act
    try {
      if (typeof act !== "number") {
        await run.usePage(act)
        continue
      }
      if (frame % FRAMES_PER_HEAP_SAMPLE) run.runFrame(act)
      else {
        const half = Number(frame >= frames / 2)
        const { live, largestGap } = measureHeap(simulator.shown!.vm, () => run.runFrame(act))
        result.heapPeaks[half] = Math.max(result.heapPeaks[half], live)
        result.largestGap = Math.min(result.largestGap, largestGap)
        onProgress?.(frame)
      }
      run.checkPicture(frame++)
    } catch (cause) {
      throw new Error(
        `seed ${seed}, frame ${frame}, on ${ScreenId[simulator.shown!.screen]}: ${(cause as Error).message}`,
        { cause },
      )
    }
  }
  Object.assign(result.counts, {
    coin: run.credits.coins,
    game: run.scores.games,
    rewind: run.rewinds.rewinds,
    versus: run.versus.results,
  })
  return result
}
