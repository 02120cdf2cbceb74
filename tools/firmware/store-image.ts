/**
 * The runtime's flash store (jd_fstor.c and devsmgr.c): two halves that take turns to hold the index and the
 * settings, and after them the program. This module also runs in the browser.
 */
const PAGE_BYTES = 4096
export const STORE_MAGIC = [0x52545346, 0x6becea0a]
const PROGRAM_MAGIC = [0x8d8abd53, 0xb27c4b2b]
export const INDEX_HEADER_BYTES = 24
/** An entry is a key, an offset and a size. */
export const KEY_BYTES = 16
export const ENTRY_BYTES = KEY_BYTES + 8
export const PROGRAM_HEADER_BYTES = 128

function halfPages(storePages: number): number {
  return storePages / 16
}

/** Where the program starts. Everything before it is the user's. */
export function programOffset(storePages: number): number {
  return 2 * halfPages(storePages) * PAGE_BYTES
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer)
}

/**
 * An index that holds only the program, whose entry claims all its room so that any update fits.
 * The idle half is valid too. If a torn write makes the runtime format the first half, the next
 * power-on finds the second, and the machine has its game again.
 */
export function freshIndex(storePages: number): Uint8Array {
  const half = halfPages(storePages)
  const start = programOffset(storePages)
  const index = new Uint8Array(start).fill(0xff)
  const key = new Uint8Array(KEY_BYTES)
  key.set(new TextEncoder().encode("*prog"))
  for (const [at, generation] of [
    [0, 2],
    [half * PAGE_BYTES, 1],
  ]) {
    index.set(words(...STORE_MAGIC, generation, PAGE_BYTES, storePages | (half << 16), 0), at)
    index.set(key, at + INDEX_HEADER_BYTES)
    index.set(words(start, storePages * PAGE_BYTES - start), at + INDEX_HEADER_BYTES + key.length)
  }
  return index
}

function fnv1a(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5)
}

/** Whole pages, which an update writes and nothing else. */
export function programPages(bytecode: Uint8Array): Uint8Array {
  const pages = new Uint8Array(
    Math.ceil((PROGRAM_HEADER_BYTES + bytecode.length) / PAGE_BYTES) * PAGE_BYTES,
  ).fill(0xff)
  pages.fill(0, 0, PROGRAM_HEADER_BYTES)
  pages.set(words(PROGRAM_MAGIC[0], bytecode.length, PROGRAM_MAGIC[1], fnv1a(bytecode)))
  pages.set(bytecode, PROGRAM_HEADER_BYTES)
  return pages
}
