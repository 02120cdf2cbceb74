/**
 * How the firmware talks to its host: the page or a test that runs it in the WASM VM. Both sides import this.
 * These are the hardware's messages. The game's are in screens/host/messages.ts.
 */

/** The name of a message. Its type says what the message holds and what the host answers; both travel as JSON. */
export type Topic<Body, Answer = void> = string & { body?: Body; answer?: Answer }

/** The name of a message that holds plain bytes. */
export type BytesTopic = string

/** An answer starts with this number, which tells our host from the stock tools, and then its length. */
export const SIGNATURE = 0x0d07cade

export interface Tone {
  /** In microseconds, as is the duty. */
  period: number
  duty: number
  milliseconds: number
}

export const PANEL_COMMAND: BytesTopic = "command"
export const PANEL_DATA: BytesTopic = "data"
/** An image for the host to expand comes as its palette, its size, and then its 4-bit pixels in pieces. */
export const IMAGE_PALETTE: BytesTopic = "palette"
export const IMAGE_SIZE: Topic<{ width: number; height: number }> = "size"
export const IMAGE_PIXELS: BytesTopic = "pixels"
export const TONE: Topic<Tone> = "tone"
export const BACKLIGHT: Topic<{ percent: number }> = "backlight"
/** The answer is the set of switches that are closed. */
export const CONTACTS: Topic<null, number> = "contacts"
/** A stored record has changed. Its payloads are in hex. */
export const RECORD_CHANGED: Topic<{ record: number; before: string; after: string }> = "record"
