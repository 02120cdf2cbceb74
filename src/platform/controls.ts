/** The board's kind of controls, as the contacts of switches. A build keeps only the kind that it has. */
import * as ds from "@devicescript/core"
import { CONTROL_PINS, HAS_ANALOGUE_STICK, HAS_COIN, HAS_WII, REVERSE_X, REVERSE_Y } from "../generated/board"
import { centreStick, stickContact } from "./analogue-stick"
import { askHost, simulated } from "./link"
import { CONTACTS } from "./link-protocol"
import { NO_PIN } from "./pins"
import { wiiContacts } from "./wii"

const STICK_MODE = HAS_ANALOGUE_STICK ? ds.GPIOMode.AnalogIn : ds.GPIOMode.InputPullUp

function input(gpio: number, mode: ds.GPIOMode): ds.InputPin {
  if (simulated || gpio === NO_PIN) return null
  const pin = ds.gpio(gpio) as ds.InputPin
  pin.setMode(mode)
  return pin
}

/** An analogue stick's two axes stand for the first two. */
const up = input(CONTROL_PINS[0], STICK_MODE)
const left = input(CONTROL_PINS[1], STICK_MODE)
const down = input(CONTROL_PINS[2], STICK_MODE)
const right = input(CONTROL_PINS[3], STICK_MODE)
const start = input(CONTROL_PINS[4], ds.GPIOMode.InputPullUp)
const coin = input(CONTROL_PINS[5], ds.GPIOMode.InputPullUp)

/** @inline From 0 to 255. */
function axis(pin: ds.InputPin, reversal: number): number {
  return (pin.value * 256) ^ reversal
}

if (HAS_ANALOGUE_STICK && !simulated) centreStick(axis(left, REVERSE_X), axis(up, REVERSE_Y))

/** @inline The switches that are closed right now, as Switch bits. They close to ground. */
export function sampleContacts(): number {
  if (simulated) return askHost(CONTACTS, null) | 0
  if (HAS_WII) return wiiContacts()
  const buttons = HAS_COIN ? 48 ^ ((start.value << 4) | (coin.value << 5)) : 16 ^ (start.value << 4)
  if (HAS_ANALOGUE_STICK) return buttons | stickContact(axis(left, REVERSE_X), axis(up, REVERSE_Y))
  return buttons | (15 ^ (up.value | (left.value << 1) | (down.value << 2) | (right.value << 3)))
}
