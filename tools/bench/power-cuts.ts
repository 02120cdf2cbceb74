/** Cuts the power before, and halfway through, each flash operation of a save, and sees what the board wakes up with. */
import { CENTRED } from "../../src/engine/geometry"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { readStore } from "../firmware/store-reader"
import { Operator, Script } from "../play/operator"
import { table } from "../table"
import { vmFactory } from "../vm/extract"
import { Machine } from "../vm/machine"
import { Bench, savedPages, withSavedPages } from "./bench"

const BOOT_NANOS = 2.4e9
/** The index entry with this number lies across two flash pages. */
const STRADDLING_ENTRY = 9

function* changeVolume(operator: Operator): Script {
  yield* operator.openService()
  yield* operator.tap(Switch.Down, Setting.Volume)
  yield* operator.tap(Switch.Right)
  yield* operator.tap(Switch.Coin)
  yield* operator.hold(0, SECONDS / 2)
}

/** Stores in each state that matters, made in the VM, which runs the same store code far faster. */
async function usedStores({ firmware }: Bench): Promise<Record<string, Uint8Array>> {
  const history: Uint8Array[] = []
  const machine = await Machine.start(vmFactory(), firmware, { onSave: (saved) => history.push(saved) })
  const operator = new Operator(firmware.catalogue)
  machine.run(operator.hold(0, SECONDS))
  machine.run(operator.startGame())
  machine.run(operator.play(() => CENTRED))
  machine.run(operator.tap(Switch.Start, 3))
  const firstGeneration = readStore(history[0]).generation
  while (readStore(history[history.length - 1]).generation === firstGeneration)
    machine.run(changeVolume(operator))
  return {
    "an ordinary save": history[1],
    "index entry across two pages": history.find((saved) => readStore(saved).entries === STRADDLING_ENTRY)!,
    "a save that compacts": history.findLast((saved) => readStore(saved).generation === firstGeneration)!,
    "a save after that": history[history.length - 1],
  }
}

function wakeUp(bench: Bench, flash: Uint8Array): { runs: boolean; flash: Uint8Array } {
  const { machine } = bench.powerOn(flash)
  let runs = false
  machine.onProbe = () => {
    runs = true
    machine.stop()
  }
  machine.run(BOOT_NANOS)
  return { runs, flash: machine.flash() }
}

export async function cutPower(bench: Bench, onProgress: (text: string) => void): Promise<string> {
  const rows: (string | number)[][] = [
    ["", "operations", "cuts", "lose nothing", "game back after one more power cycle", "needs flashing"],
  ]
  for (const [name, saved] of Object.entries(await usedStores(bench))) {
    const session = bench.powerOn(withSavedPages(bench.freshFlash(), saved))
    const { machine } = session
    const cuts: Uint8Array[] = []
    machine.chip.onFlashOperation = ({ offset, bytes }) => {
      const torn = machine.flash()
      const changes = [...bytes.keys()].filter((index) => bytes[index] !== torn[offset + index])
      for (const index of changes.slice(0, changes.length >> 1)) torn[offset + index] = bytes[index]
      cuts.push(machine.flash(), torn)
    }
    session.run(changeVolume(session.operator))

    const recordsOf = (flash: Uint8Array): string =>
      JSON.stringify(Object.entries(readStore(savedPages(flash)).records).sort())
    const whole = [recordsOf(cuts[0]), recordsOf(machine.flash())]
    const outcomes = cuts.map((flash, index) => {
      onProgress(`${name}: cut ${index + 1} of ${cuts.length}`)
      const first = wakeUp(bench, flash)
      if (first.runs && whole.includes(recordsOf(first.flash))) return "intact"
      return wakeUp(bench, first.flash).runs ? "recovers" : "blank"
    })
    const count = (outcome: string): number => outcomes.filter((each) => each === outcome).length
    rows.push([name, cuts.length / 2, cuts.length, count("intact"), count("recovers"), count("blank")])
  }
  return table(rows)
}
