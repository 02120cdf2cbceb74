/** The firmware's end of the link to the simulator. None of this is compiled into a board's image. */
import * as ds from "@devicescript/core"
import { BytesTopic, SIGNATURE, Topic } from "./link-protocol"

export { simulated } from "../generated/target"

/** Native functions that the library declares with other types, or only in its crypto package. */
interface Natives {
  _twinMessage(topic: string, data: Buffer): void
  fillRandom(): void
}

export function sendBytes(topic: BytesTopic, bytes: Buffer): void {
  ;(ds as unknown as Natives)._twinMessage(topic, bytes)
}

/**
 * The VM's only synchronous input is its source of random bytes, so the host sends its answers through that.
 */
function receiveBytes(into: Buffer): void {
  ;(into as unknown as Natives).fillRandom()
}

export function tellHost<Body>(topic: Topic<Body, unknown>, body: Body): void {
  sendBytes(topic, Buffer.from(JSON.stringify(body)))
}

/**
 * Sends a message and returns the answer. Under the stock tools the reply really is random bytes, so the
 * result is null.
 */
export function askHost<Body, Answer>(topic: Topic<Body, Answer>, body: Body): Answer {
  tellHost(topic, body)
  const header = Buffer.alloc(8)
  receiveBytes(header)
  if (header.getAt(0, "i32") !== SIGNATURE) return null
  const answer = Buffer.alloc(header.getAt(4, "i32"))
  receiveBytes(answer)
  return JSON.parse(answer.toString())
}

export function askHostForBytes(topic: BytesTopic, into: Buffer): void {
  sendBytes(topic, hex`00`)
  receiveBytes(into)
}

/** Call this during long work, or the VM will stop it as an endless loop. No simulated time passes. */
export async function yieldToVm(): Promise<void> {
  await ds.sleep(0)
}
