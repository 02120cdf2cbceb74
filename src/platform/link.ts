/** The firmware's end of the link to its host. A board's image has none of this. */
import * as ds from "@devicescript/core"
import { BytesTopic, SIGNATURE, Topic } from "./link-protocol"

export { simulated } from "../generated/target"

/** Natives that the library declares differently, or only in its crypto package. */
interface Natives {
  _twinMessage(topic: string, data: Buffer): void
  fillRandom(): void
}

export function sendBytes(topic: BytesTopic, bytes: Buffer): void {
  ;(ds as unknown as Natives)._twinMessage(topic, bytes)
}

/** The VM's only synchronous input is its source of random bytes, so the host answers through that. */
function receiveBytes(into: Buffer): void {
  ;(into as unknown as Natives).fillRandom()
}

export function tellHost<Body>(topic: Topic<Body, unknown>, body: Body): void {
  sendBytes(topic, Buffer.from(JSON.stringify(body)))
}

/** Under the stock tools the bytes really are random, so they lack the signature and the answer is null. */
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

/** The VM takes a long run without a yield for an endless loop. No time passes. */
export async function yieldToVm(): Promise<void> {
  await ds.sleep(0)
}
