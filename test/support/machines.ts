import { loadBoard } from "../../tools/firmware/board"
import { compileFirmware } from "../../tools/firmware/firmware"
import { Operator } from "../../tools/play/operator"
import { vmFactory } from "../../tools/vm/extract"
import { Machine } from "../../tools/vm/machine"

const firmwares = new Map()

export function firmwareFor(board = "pico-bartop", extras = {}) {
  const key = JSON.stringify([board, extras.maze?.name, extras.level])
  if (!firmwares.has(key)) firmwares.set(key, compileFirmware({ board: loadBoard(board), ...extras }))
  return firmwares.get(key)
}

/** A machine in the VM with an operator at its controls, and what it has saved and sounded. */
export async function powerOn({ board = "pico-bartop", recipe = {}, ...options } = {}) {
  const firmware = await firmwareFor(board, recipe)
  const saves = []
  const tones = []
  const machine = await Machine.start(vmFactory(), firmware, {
    ...options,
    onSave: (saved) => saves.push(saved),
  })
  machine.onTone = (tone) => tones.push(tone)
  const operator = new Operator(firmware.catalogue, recipe.maze)

  /** `afterFrame` sees the machine and the operator's copy of the engine after the same frame. */
  const run = (script, afterFrame = () => {}) => {
    for (let step = script.next(); !step.done;) {
      machine.runFrame(step.value)
      step = script.next()
      afterFrame()
    }
  }
  const wait = (frames, contacts = 0) => run(operator.hold(contacts, frames))
  const tap = (contacts, times = 1) => run(operator.tap(contacts, times))
  return { firmware, machine, operator, saves, tones, run, wait, tap }
}
