/**
 * The protocol between the firmware and its host, which is the web page or test that runs it in the WASM VM.
 * Both sides import this file. It has the messages that stand in for hardware, and screens/host/messages.ts
 * has those about the game.
 */

/**
 * The name of a message. Its type gives the message's body and the host's answer, which are both sent as
 * JSON.
 */
export type Topic<Body, Answer = void> = string & { body?: Body; answer?: Answer }

/** The name of a message whose body is raw bytes. */
export type BytesTopic = string

/**
 * An answer starts with this number and then its length. The number distinguishes our host from the stock
 * tools.
 */
export const SIGNATURE = 0x0d07cade

/**
 * A longer message is sent in slices, which the host joins. The runtime copies each message on the heap,
 * which is never compacted, and so may have no large free block.
 */
export const SLICE_BYTES = 480
/** Each slice but the last has this topic. The last has the message's own. */
export const SLICE: BytesTopic = "slice"

export interface Tone {
  /** The period and the duty are in microseconds. */
  period: number
  duty: number
  milliseconds: number
}

export const PANEL_COMMAND: BytesTopic = "command"
export const PANEL_DATA: BytesTopic = "data"
/** An image is sent as its palette, then its size, and then its 4-bit pixels. */
export const IMAGE_PALETTE: BytesTopic = "palette"
export const IMAGE_SIZE: Topic<{ width: number; height: number }> = "size"
export const IMAGE_PIXELS: BytesTopic = "pixels"
export const TONE: Topic<Tone> = "tone"
export const BACKLIGHT: Topic<{ percent: number }> = "backlight"
/** The host answers with the Switch bits that are closed. */
export const CONTACTS: Topic<null, number> = "contacts"
/** Reports that a stored record has changed. `before` and `after` are its contents, in hex. */
export const RECORD_CHANGED: Topic<{ record: number; before: string; after: string }> = "record"
