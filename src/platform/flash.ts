/**
 * Reads and writes keys in the runtime's settings store. Values are raw bytes, which take half the room of
 * the library's JSON.
 */
import * as ds from "@devicescript/core"
import { handlePackets, sendOnly } from "./roles"

/** The settings service's command that reads a value. */
const GET = 0x80

const store = new ds.Settings()
let reader: ds.Fiber = null

function passReplyToReader(packet: ds.Packet): void {
  if (!reader || !packet || !packet.isReport || packet.serviceCommand !== GET) return
  reader.resume(packet.payload)
  reader = null
}

// We wait for the reply ourselves, because the library's way would add 2 KB of timers and event emitters to
// the image.
handlePackets(store, passReplyToReader)

/** Returns an empty buffer if the key has no value. */
export async function readValue(key: string): Promise<Buffer> {
  await store.get(key)
  reader = ds.Fiber.self()
  const reply = await ds.suspend<Buffer>()
  // eslint-disable-next-line vm/typed-traps -- only the VM runs this, and a copy is what is wanted
  return reply.slice(key.length + 1)
}

export function finishReading(): void {
  sendOnly(store)
}

/** If the value does not fit, even after the runtime has compacted the store, it is silently dropped. */
export async function writeValue(key: string, value: Buffer): Promise<void> {
  await store.set(key, value)
}
