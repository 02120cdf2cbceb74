import * as ds from "@devicescript/core"

interface Natives {
  _i2cTransaction(address: number, write: Buffer, read: Buffer): number
}

/**
 * Writes and then reads, and returns whether the device answered. Either buffer may be null. The whole VM
 * waits until it is done. We call the native function because the library's wrapper allocates memory and
 * throws on failure.
 */
export function i2cTransfer(address: number, write: Buffer, read: Buffer): boolean {
  return (ds as unknown as Natives)._i2cTransaction(address, write, read) === 0
}
