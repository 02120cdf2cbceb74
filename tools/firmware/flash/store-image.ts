/**
 * Makes the pages of the runtime's flash store (jd_fstor.c and devsmgr.c). The store has two halves, which take turns
 * to hold the index and the settings, and the program follows them. docs/storage.md explains the ballast and the fence,
 * which together make saves safe against a power cut.
 */
import { BALLAST_BYTES, ballastKey, blankBytes, LAST_BALLAST_KEY } from "../../../src/storage/ballast"
import { RECORD_BYTES, RECORD_KEYS } from "../../../src/storage/record"

export const PAGE_BYTES = 4096
export const STORE_MAGIC = [0x52545346, 0x6becea0a]
export const PROGRAM_MAGIC = [0x8d8abd53, 0xb27c4b2b]
export const INDEX_HEADER_BYTES = 24
/** An entry is a key, an offset and a size. */
export const KEY_BYTES = 16
export const ENTRY_BYTES = KEY_BYTES + 8
export const PROGRAM_HEADER_BYTES = 128

const FREE_SPACE_RESERVE = 2 * ENTRY_BYTES
/**
 * The ballast leaves this much free. It is enough to write a record and to repair one, but not for another
 * piece of ballast.
 */
const GAP_BYTES = 184
/** The fence leaves this much free in the second half, which is too little for a record. */
const FENCED_BYTES = 80

function halfBytes(storePages: number): number {
  return (storePages / 16) * PAGE_BYTES
}

/** Returns where the program starts. Everything before it holds the user's scores and settings. */
export function programOffset(storePages: number): number {
  return 2 * halfBytes(storePages)
}

/**
 * Returns how much ballast fills a half, once it holds the program's entry and every record, leaving only the
 * gap.
 */
export function ballastFor(storePages: number): { pieces: number; lastBytes: number } {
  const records = RECORD_KEYS.flat().length * (ENTRY_BYTES + RECORD_BYTES)
  const room = halfBytes(storePages) - FREE_SPACE_RESERVE - records - 2 * ENTRY_BYTES - GAP_BYTES
  return {
    pieces: Math.floor(room / (ENTRY_BYTES + BALLAST_BYTES)),
    lastBytes: room % (ENTRY_BYTES + BALLAST_BYTES),
  }
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer)
}

/**
 * Returns both halves of a store that holds these records, which are given by key. The program's entry claims all the
 * space after the halves, so that any update fits. The fence is an index entry with no pages. The runtime never moves it,
 * and takes it for the start of the second half's data. So that half always looks full, and nothing is ever written to it.
 */
export function storeIndex(storePages: number, records: Record<string, Uint8Array> = {}): Uint8Array {
  const half = halfBytes(storePages)
  const { pieces, lastBytes } = ballastFor(storePages)
  const values: [string, Uint8Array][] = [
    ...RECORD_KEYS.flat().map((key): [string, Uint8Array] => [
      key,
      records[key]?.length === RECORD_BYTES ? records[key] : blankBytes(RECORD_BYTES),
    ]),
    ...Array.from({ length: pieces }, (_, piece): [string, Uint8Array] => [
      ballastKey(piece),
      blankBytes(BALLAST_BYTES),
    ]),
    [LAST_BALLAST_KEY, blankBytes(lastBytes)],
  ]
  const lastEntry = INDEX_HEADER_BYTES + (values.length + 1) * ENTRY_BYTES
  const index = new Uint8Array(2 * half).fill(0xff)
  for (const start of [0, half]) {
    let [entry, data] = [start + INDEX_HEADER_BYTES, start + half]
    const add = (key: string, offset: number, size: number): void => {
      index.fill(0, entry, entry + KEY_BYTES).set(new TextEncoder().encode(key), entry)
      index.set(words(offset, size), entry + KEY_BYTES)
      entry += ENTRY_BYTES
    }
    // A half that the runtime has just formatted is generation 1, and both of these must count as newer than that.
    index.set(
      words(...STORE_MAGIC, start ? 2 : 3, PAGE_BYTES, storePages | ((half / PAGE_BYTES) << 16), 0),
      start,
    )
    add("*prog", 2 * half, storePages * PAGE_BYTES - 2 * half)
    add("*fence", half + lastEntry + FREE_SPACE_RESERVE + FENCED_BYTES, 0xffffffff)
    for (const [key, value] of values) {
      index.set(value, (data -= value.length))
      add(`:${key}`, data, value.length)
    }
  }
  return index
}

function fnv1a(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5)
}

/** Returns the program with its header, padded to whole pages. An update writes only these pages. */
export function programPages(bytecode: Uint8Array): Uint8Array {
  const pages = new Uint8Array(
    Math.ceil((PROGRAM_HEADER_BYTES + bytecode.length) / PAGE_BYTES) * PAGE_BYTES,
  ).fill(0xff)
  pages.fill(0, 0, PROGRAM_HEADER_BYTES)
  pages.set(words(PROGRAM_MAGIC[0], bytecode.length, PROGRAM_MAGIC[1], fnv1a(bytecode)))
  pages.set(bytecode, PROGRAM_HEADER_BYTES)
  return pages
}
