import * as ds from "@devicescript/core"
import { SWITCH_PINS } from "../generated/board"
import { readWires, simulated, wire } from "./link"
import { Wire } from "./link-protocol"

const ALL_OPEN = 63

function input(index: number): ds.InputPin {
  if (simulated) return null
  const pin = ds.gpio(SWITCH_PINS[index]) as ds.InputPin
  pin.setMode(ds.GPIOMode.InputPullUp)
  return pin
}

const up = input(0)
const left = input(1)
const down = input(2)
const right = input(3)
const start = input(4)
const coin = input(5)

/** @inline The switches that are closed right now, as Switch bits. They close to ground. */
export function sampleContacts(): number {
  if (simulated) {
    readWires()
    return wire(Wire.Contacts)
  }
  return (
    ALL_OPEN ^
    (up.value |
      (left.value << 1) |
      (down.value << 2) |
      (right.value << 3) |
      (start.value << 4) |
      (coin.value << 5))
  )
}
