import * as ds from "@devicescript/core"

interface Natives {
  _i2cTransaction(address: number, write: Buffer, read: Buffer): number
}

/** Either buffer may be null. It holds up the whole VM until it is done. The library's wrapper allocates, and throws. */
export function exchangeWith(address: number, write: Buffer, read: Buffer): boolean {
  return (ds as unknown as Natives)._i2cTransaction(address, write, read) === 0
}
