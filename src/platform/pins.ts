import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { simulated } from "./link"

export const LOW = ds.GPIOMode.OutputLow
export const HIGH = ds.GPIOMode.OutputHigh
export const NO_PIN = -1

export type Output = (level: ds.GPIOMode) => void

function unconnected(): void {}

/**
 * Returns a function that sets a pin's level. It is the native setMode, which is six times as fast as the
 * library's pin.write().
 */
export function output(gpio: number, level: ds.GPIOMode): Output {
  if (simulated || gpio === NO_PIN) return unconnected
  // The VM binds a method to its object when the method is read, so this needs no bind().
  const setLevel: Output = (ds.gpio(gpio) as ds.OutputPin).setMode
  setLevel(level)
  return setLevel
}

/** @devsNative GPIO.prototype */
declare const pinPrototype: object

/**
 * Makes a pin's `value` twice as quick to read. The VM compares strings all the way up to the prototype that has the
 * property, but finds a pin's own property at once.
 */
export function withQuickValue(pin: ds.InputPin): ds.InputPin {
  return Object.assign(pin, pinPrototype)
}
