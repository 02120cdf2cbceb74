/** Measures the VM's heap by walking its blocks in the WebAssembly memory. */
import { Vm } from "../machine/vm"

/** These come from the runtime's gc_alloc.c and devs_objects.h. A block's header is `tag << 24 | words`. */
const HEAP_BYTES = 64 * 1024
export const FREE_TAG = 0x01
const FINAL_HEADER = 0x4f000001
const CHUNK_HEADER_WORDS = 2

/**
 * Finds the heap's first block. We recognise the heap's chunk by its null `next` pointer, and by an `end`
 * pointer that leads to the final header, 64 KB later.
 */
function findHeap(memory: Uint32Array): number {
  for (let end = memory.indexOf(FINAL_HEADER); end >= 0; end = memory.indexOf(FINAL_HEADER, end + 1)) {
    const chunk = end + 1 - HEAP_BYTES / 4
    if (memory[chunk] === 0 && memory[chunk + 1] === end * 4) return chunk + CHUNK_HEADER_WORDS
  }
  throw new Error("the VM's heap was not found")
}

/** Lists the heap's blocks. `at` is an index into the VM's memory, in words. */
export function heapBlocks(vm: Vm): { at: number; bytes: number; isFree: boolean }[] {
  const memory = vm.module.HEAPU32
  const blocks = []
  for (let at = findHeap(memory); memory[at] !== FINAL_HEADER; at += memory[at] & 0xffffff)
    blocks.push({ at, bytes: (memory[at] & 0xffffff) * 4, isFree: memory[at] >>> 24 === FREE_TAG })
  return blocks
}

/**
 * Calls `run` with a garbage collection before every allocation, and then returns the live bytes and the
 * largest free block.
 */
export function measureHeap(vm: Vm, run: () => void): { live: number; largestGap: number } {
  vm.module.devsGcStress(true)
  run()
  vm.module.devsGcStress(false)
  let [live, largestGap] = [0, 0]
  for (const { bytes, isFree } of heapBlocks(vm)) {
    if (isFree) largestGap = Math.max(largestGap, bytes)
    else live += bytes
  }
  return { live, largestGap }
}
