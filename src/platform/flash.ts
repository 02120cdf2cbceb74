/** Named values in the runtime's settings store, as bytes: half the size of the library's JSON. */
import * as ds from "@devicescript/core"
import { sendOnly } from "./roles"

const store = new ds.Settings()

/** An empty buffer if there is none. */
export async function readValue(key: string): Promise<Buffer> {
  const reply = await ds.actionReport(store, "get", async (): Promise<void> => await store.get(key))
  // eslint-disable-next-line vm/typed-traps -- only the VM runs this, and a copy is what is wanted
  return reply.payload.slice(key.length + 1)
}

export function finishReading(): void {
  sendOnly(store)
}

/** One that does not fit is dropped, after the runtime has tried to make room. */
export async function writeValue(key: string, value: Buffer): Promise<void> {
  await store.set(key, value)
}
