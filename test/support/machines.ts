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
  const machine = await Machine.start(vmFactory(), firmware, { ...options, onSave: (saved) => saves.push(saved) })
  machine.onTone = (tone) => tones.push(tone)
  const operator = new Operator(firmware.catalogue, recipe.maze)

  /** `afterFrame` sees the machine and the operator's copy of the engine after the same frame. */
  const run = (script, afterFrame = () => {}) => {
    for (let step = script.next(); !step.done; ) {
      machine.runFrame(step.value)
      step = script.next()
      afterFrame()
    }
  }
  const wait = (frames, contacts = 0) => run(operator.hold(contacts, frames))
  const tap = (contacts, times = 1) => run(operator.tap(contacts, times))
  return { firmware, machine, operator, saves, tones, run, wait, tap }
}

export function firstDifference(actual, expected) {
  const bytes = (pixels) => Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength)
  if (bytes(actual).equals(bytes(expected))) return undefined
  const at = actual.findIndex((pixel, index) => pixel !== expected[index])
  return `pixel (${at % 240}, ${Math.floor(at / 240)}) is ${actual[at].toString(16)}, not ${expected[at].toString(16)}`
}

/** Has the firmware paint its whole scene again, and says where that differs from what was there. */
export function differenceFromRepaint(machine, contacts = 0) {
  const before = machine.panel.picture().slice()
  machine.requestRepaint()
  machine.runFrame(contacts)
  return firstDifference(before, machine.panel.picture())
}
