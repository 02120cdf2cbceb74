import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { simulated } from "./link"

export const LOW = ds.GPIOMode.OutputLow
export const HIGH = ds.GPIOMode.OutputHigh
export const NO_PIN = -1

export type Output = (level: ds.GPIOMode) => void

function unconnected(): void {}

/** The native setMode, bound once, takes a sixth of the time of the library's pin.write(). */
export function output(gpio: number, level: ds.GPIOMode): Output {
  if (simulated || gpio === NO_PIN) return unconnected
  // The VM binds a method to its object when it is read.
  const setLevel: Output = (ds.gpio(gpio) as ds.OutputPin).setMode
  setLevel(level)
  return setLevel
}
