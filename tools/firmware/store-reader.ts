/** Reads the records out of a store's first pages, the way the runtime does. */
import { ENTRY_BYTES, INDEX_HEADER_BYTES, KEY_BYTES, STORE_MAGIC } from "./store-image"

export interface StoreContents {
  generation: number
  entries: number
  /** The newest of each key, in hex. */
  records: Record<string, string>
}

export function readStore(pages: Uint8Array): StoreContents {
  const bytes = Buffer.from(pages)
  const generationAt = (half: number): number =>
    bytes.readUInt32LE(half) === STORE_MAGIC[0] ? bytes.readUInt32LE(half + 8) : -1
  const half = generationAt(0) > generationAt(bytes.length / 2) ? 0 : bytes.length / 2
  const contents: StoreContents = { generation: generationAt(half), entries: 0, records: {} }
  for (let at = half + INDEX_HEADER_BYTES; bytes.readInt32LE(at + KEY_BYTES) !== -1; at += ENTRY_BYTES) {
    const key = bytes.toString("latin1", at, bytes.indexOf(0, at))
    const [offset, size] = [bytes.readUInt32LE(at + KEY_BYTES), bytes.readUInt32LE(at + KEY_BYTES + 4)]
    if (key.startsWith(":")) contents.records[key.slice(1)] = bytes.toString("hex", offset, offset + size)
    contents.entries++
  }
  return contents
}
