/**
 * Reads the board's controls, of whatever kind, as a set of closed switches. A build keeps only the code for
 * its own kind.
 */
import * as ds from "@devicescript/core"
import {
  CONTROL_PINS,
  HAS_ANALOGUE_STICK,
  HAS_COIN,
  HAS_SECOND_STICK,
  HAS_WII,
  REVERSE_X,
  REVERSE_Y,
  SECOND_STICK_PINS,
  SECOND_STICK_SHIFT,
} from "../generated/board"
import { calibrateStick, stickContact } from "./analogue-stick"
import { askHost, simulated } from "./link"
import { CONTACTS } from "./link-protocol"
import { NO_PIN, withQuickValue } from "./pins"
import { wiiContacts } from "./wii"

const STICK_MODE = HAS_ANALOGUE_STICK ? ds.GPIOMode.AnalogIn : ds.GPIOMode.InputPullUp

function input(gpio: number, mode: ds.GPIOMode): ds.InputPin {
  if (simulated || gpio === NO_PIN) return null
  const pin = ds.gpio(gpio) as ds.InputPin
  pin.setMode(mode)
  return withQuickValue(pin)
}

/** With an analogue stick, `up` is the pin of the y axis and `left` is the pin of the x axis. */
const up = input(CONTROL_PINS[0], STICK_MODE)
const left = input(CONTROL_PINS[1], STICK_MODE)
const down = input(CONTROL_PINS[2], STICK_MODE)
const right = input(CONTROL_PINS[3], STICK_MODE)
const start = input(CONTROL_PINS[4], ds.GPIOMode.InputPullUp)
const coin = input(CONTROL_PINS[5], ds.GPIOMode.InputPullUp)

/** The second stick always has switches. @inline */
function secondInput(direction: number): ds.InputPin {
  return HAS_SECOND_STICK ? input(SECOND_STICK_PINS[direction], ds.GPIOMode.InputPullUp) : null
}

const up2 = secondInput(0)
const left2 = secondInput(1)
const down2 = secondInput(2)
const right2 = secondInput(3)

/** Reads an analogue axis as a number from 0 to 255. It is first made whole, which is quicker to shift. @inline */
function axis(pin: ds.InputPin, reversal: number): number {
  return ((pin.value * 0x10000) >> 8) ^ reversal
}

if (HAS_ANALOGUE_STICK && !simulated) calibrateStick(axis(left, REVERSE_X), axis(up, REVERSE_Y))

/**
 * Returns the Switch bits that are closed right now. A closed switch pulls its pin low, so the bits are
 * inverted.
 * @inline
 */
export function sampleContacts(): number {
  if (simulated) return askHost(CONTACTS, null) | 0
  if (!HAS_SECOND_STICK) return firstPlayersContacts()
  const second = 15 ^ (up2.value | (left2.value << 1) | (down2.value << 2) | (right2.value << 3))
  return firstPlayersContacts() | (second << SECOND_STICK_SHIFT)
}

/** @inline */
function firstPlayersContacts(): number {
  if (HAS_WII) return wiiContacts()
  const buttons = HAS_COIN ? 48 ^ ((start.value << 4) | (coin.value << 5)) : 16 ^ (start.value << 4)
  if (HAS_ANALOGUE_STICK) return buttons | stickContact(axis(left, REVERSE_X), axis(up, REVERSE_Y))
  return buttons | (15 ^ (up.value | (left.value << 1) | (down.value << 2) | (right.value << 3)))
}
