/** The firmware's end of the link to a host. Nothing here is called on a board. */
import * as ds from "@devicescript/core"
import { SIGNATURE, Wire } from "./link-protocol"

/** Natives that the library declares differently, or only in its crypto package. */
interface Natives {
  _twinMessage(topic: string, data: Buffer): void
  fillRandom(): void
}

export const simulated = ds.isSimulator()

const wires = Buffer.alloc(Wire.Count * 4)

export function sendBytes(topic: string, bytes: Buffer): void {
  ;(ds as unknown as Natives)._twinMessage(topic, bytes)
}

export function sendNumbers(topic: string, numbers: number[]): void {
  const bytes = Buffer.alloc(numbers.length * 4)
  for (let index = 0; index < numbers.length; index++) bytes.setAt(index * 4, "i32", numbers[index])
  sendBytes(topic, bytes)
}

/** The VM's one synchronous input is its source of random bytes, which its host supplies. */
export function receiveBytes(into: Buffer): void {
  ;(into as unknown as Natives).fillRandom()
}

/** Under the stock tools the bytes really are random, lack the signature, and read as nothing pressed. */
export function readWires(): void {
  receiveBytes(wires)
  if (wire(Wire.Signature) !== SIGNATURE) wires.fillAt(0, wires.length, 0)
}

/** The VM takes a long stretch without this for an endless loop. No time passes. */
export async function breathe(): Promise<void> {
  await ds.sleep(0)
}

export function wire(index: number): number {
  return wires.getAt(index * 4, "i32")
}
