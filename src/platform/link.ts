/** The firmware's end of the link to the simulator. None of this is compiled into a board's image. */
import * as ds from "@devicescript/core"
import { BytesTopic, SIGNATURE, SLICE, SLICE_BYTES, Topic } from "./link-protocol"

export { simulated } from "../generated/target"

/** Native functions that the library declares with other types, or only in its crypto package. */
interface Natives {
  _twinMessage(topic: string, data: Buffer): void
  fillRandom(): void
}

/** @inline */
export function sendBytes(topic: BytesTopic, bytes: Buffer): void {
  if (bytes.length > SLICE_BYTES) sendFirstBytes(topic, bytes, bytes.length)
  else (ds as unknown as Natives)._twinMessage(topic, bytes)
}

/** Sends the first `length` bytes of a buffer as one message. */
export function sendFirstBytes(topic: BytesTopic, bytes: Buffer, length: number): void {
  for (let at = 0; at < length; at += SLICE_BYTES) {
    const slice = Buffer.alloc(Math.min(SLICE_BYTES, length - at))
    slice.blitAt(0, bytes, at, slice.length)
    ;(ds as unknown as Natives)._twinMessage(at + SLICE_BYTES < length ? SLICE : topic, slice)
  }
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

/** The host's answer may be shorter than `into`. */
export function askHostForBytes(topic: BytesTopic, into: Buffer): void {
  sendBytes(topic, hex`00`)
  receiveBytes(into)
}

/** Call this during long work, or the VM will stop it as an endless loop. No simulated time passes. */
export async function yieldToVm(): Promise<void> {
  await ds.sleep(0)
}
