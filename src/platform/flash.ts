/** Named records in the runtime's settings store, as bytes: half the size of the library's JSON. */
import * as ds from "@devicescript/core"
import { sendOnly } from "./roles"

const store = new ds.Settings()

/** An empty buffer if there is none. */
export async function readRecord(key: string): Promise<Buffer> {
  const reply = await ds.actionReport(store, "get", async (): Promise<void> => await store.get(key))
  // eslint-disable-next-line vm/typed-traps -- only the VM runs this, and a copy is what is wanted
  return reply.payload.slice(key.length + 1)
}

export function finishReading(): void {
  sendOnly(store)
}

async function sendRecord(key: string, record: Buffer): Promise<void> {
  await store.set(key, record)
}

export function writeRecord(key: string, record: Buffer): void {
  sendRecord.start(key, record)
}
