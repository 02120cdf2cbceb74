/** A seeded monkey at the controls: it mashes, holds, jams and rattles everything, and sometimes walks away. */
import { has } from "../../src/engine/geometry"
import { BOTH_BUTTONS, Switch } from "../../src/input/switches"
import { ScreenId, ScreenKind, SECONDS } from "../../src/screens/screen"
import { Firmware } from "../firmware/firmware"
import { recordBotGame } from "../lab/bot-game"
import { seededRandom } from "../support/random"
import { vmFactory } from "./vm-factory"
import { measureHeap } from "./heap-meter"
import { Machine } from "./machine"

const SWITCHES = [Switch.Up, Switch.Left, Switch.Down, Switch.Right, Switch.Start, Switch.Coin]
const FRAMES_PER_CHECK = 37
const FRAMES_PER_HEAP_SAMPLE = 1800
/** A picture is not compared for this long after the panel was set up, while it may be changing shape. */
const SETTLING_FRAMES = 15

export interface SoakResult {
  frames: number
  repaintsCompared: number
  /** Frames by screen. */
  screens: Record<string, number>
  transitions: Set<string>
  saves: number
  /** The most that was live, in the first half and in the second. */
  heapPeaks: [number, number]
  /** The largest free block, at its smallest. Sending a patch needs 1,310 bytes. */
  largestGap: number
}

function* antics(random: () => number, machine: Machine): Generator<number> {
  const upTo = (most: number): number => 1 + Math.floor(random() * most)
  const any = (list: number[]): number => list[upTo(list.length) - 1]
  function* hold(contacts: () => number, frames: number): Generator<number> {
    for (let frame = 0; frame < frames; frame++) yield contacts()
  }
  function* taps(from: number[], count: number, jammed = 0): Generator<number> {
    for (let tap = 0; tap < count; tap++) {
      const contact = any(from)
      yield* hold(() => contact | jammed, upTo(12))
      yield* hold(() => jammed, upTo(8))
    }
  }
  // The monkey will never clear a level, so now and then it is handed a game that does, to interfere with.
  const twoLevels = recordBotGame({ level: 2, ghosts: "astar" }, 1, 120 * SECONDS)
  const mash = (): Generator<number> => taps(SWITCHES, upTo(30))
  const jam = (): Generator<number> => taps(SWITCHES, upTo(20), any(SWITCHES))
  const rattle = (): Generator<number> => hold(() => upTo(64) - 1, upTo(90))
  const steer = (): Generator<number> => taps(SWITCHES.slice(0, 4), upTo(60))
  const browse = (): Generator<number> =>
    taps([Switch.Up, Switch.Up, Switch.Up, Switch.Down, Switch.Right, Switch.Left, Switch.Start], upTo(40))
  const chord = (): Generator<number> => hold(() => BOTH_BUTTONS, 30 + upTo(90))
  const leave = (): Generator<number> => hold(() => 0, upTo(30 * SECONDS))
  function* replay(): Generator<number> {
    machine.requestReplay(twoLevels)
    while (machine.kind === ScreenKind.Attract) yield 0
    for (let frame = 0; frame < 120 * SECONDS && machine.screen !== ScreenId.Intermission; frame++)
      yield frame & 1 ? any(SWITCHES.slice(0, 4)) : 0
    while (machine.screen !== ScreenId.Play) yield any(SWITCHES.slice(0, 4))
    machine.ask({ kind: "takeOver" })
  }
  function* giveUp(): Generator<number> {
    if (machine.practising) yield* hold(() => Switch.Start, 2 * SECONDS)
    while (machine.screen === ScreenId.Play && !machine.practising) {
      for (let frame = 0; frame < 8 * SECONDS && machine.screen === ScreenId.Play; frame++) yield 0
      if (machine.paused) yield* taps([Switch.Start], 1)
    }
  }
  // It leans towards whatever leads further in, or it would spend its life in the first game that it started.
  const onAttract = [mash, jam, rattle, steer, steer, chord, chord, chord, chord, leave, leave, leave, replay]
  const inMenus = [mash, jam, rattle, browse, browse, browse, browse, browse, chord, leave]
  const inPlay = [mash, jam, rattle, steer, chord, giveUp, giveUp]
  for (;;) {
    const acts =
      machine.kind === ScreenKind.Attract ? onAttract : machine.kind === ScreenKind.Game ? inPlay : inMenus
    const [act, screen] = [acts[upTo(acts.length) - 1], machine.screen]
    const stopsToLook = act !== replay && act !== leave && random() < 0.85
    for (const contacts of act()) {
      yield contacts
      if (stopsToLook && machine.screen !== screen) break
    }
  }
}

/** Throws at a panic, a hang, an exception, a change of screen that was not declared, or a pixel that a full repaint would change. */
export async function soak(
  firmware: Firmware,
  seed: number,
  frames: number,
  onProgress?: (frame: number) => void,
): Promise<SoakResult> {
  const result: SoakResult = {
    frames,
    repaintsCompared: 0,
    screens: {},
    transitions: new Set(),
    saves: 0,
    heapPeaks: [0, 0],
    largestGap: Infinity,
  }
  const machine = await Machine.start(vmFactory(), firmware, { onSave: () => result.saves++ })
  const { panel, vm } = machine
  const monkey = antics(seededRandom(seed), machine)
  let [setups, settledAt] = [0, 0]
  for (let frame = 0; frame < frames; frame++) {
    const contacts = monkey.next().value as number
    const fail = (cause: string): never => {
      throw new Error(`seed ${seed}, frame ${frame}, on ${ScreenId[machine.screen]}: ${cause}`)
    }
    const [from, leadsTo] = [machine.screen, machine.leadsTo]
    if (frame % FRAMES_PER_HEAP_SAMPLE) machine.runFrame(contacts)
    else {
      const half = Number(frame >= frames / 2)
      const { live, largestGap } = measureHeap(vm, () => machine.runFrame(contacts))
      result.heapPeaks[half] = Math.max(result.heapPeaks[half], live)
      result.largestGap = Math.min(result.largestGap, largestGap)
      onProgress?.(frame)
    }
    if (machine.exceptions.length) fail(machine.exceptions[0])
    if (machine.screen !== from) {
      if (!has(leadsTo, machine.screen)) fail(`${ScreenId[from]} does not say that it leads here`)
      result.transitions.add(`${ScreenId[from]} > ${ScreenId[machine.screen]}`)
    }
    result.screens[ScreenId[machine.screen]] = (result.screens[ScreenId[machine.screen]] ?? 0) + 1

    if (panel.setups !== setups) [setups, settledAt] = [panel.setups, frame + SETTLING_FRAMES]
    if (frame % FRAMES_PER_CHECK || frame < settledAt || !panel.showing) continue
    const difference = machine.differenceFromRepaint(contacts)
    if (difference) fail(`against a full repaint, ${difference}`)
    result.repaintsCompared++
  }
  return result
}
