/**
 * Lays out the heap at power-on.
 *
 * The heap is 64 KB and is never compacted, so every long-lived object is allocated at power-on and then
 * reused. Objects that were allocated later would lie scattered among the garbage, until no free block was
 * left for the kilobyte that sending an image needs.
 */
import { MAZE_TABLE } from "../generated/mazes"
import { Header, numberAt } from "../tables/table"
import { holeShrinkage, LARGE_HOLES } from "./heap-holes"

export const MAX_JUNCTIONS = numberAt(MAZE_TABLE, Header.Largest)

/**
 * Any drawing code may use the scratch buffer, and keeps it until its transfer ends. In the simulator,
 * snapshots also pass through it.
 */
export const SCRATCH_BYTES = 1920
export const scratch = Buffer.alloc(SCRATCH_BYTES)

const HOLES = 1 + LARGE_HOLES
const FIRST_HOLE_BYTES = 1200
/**
 * A hole is a block of the heap that is set aside for short-lived objects. Each is large enough that the few
 * objects that are alive while an image is sent cannot fragment both of the large holes. The holes shrink as
 * the largest maze grows, to make room for its search tables.
 */
const HOLE_BYTES = 3600 - holeShrinkage(MAX_JUNCTIONS)
/**
 * A separator must be too large to fit in a gap between older objects, or it would not land next to its hole.
 */
const SEPARATOR_BYTES = 64

/**
 * The runtime gives out the first free block that is large enough. So the holes are placed after this much of the
 * objects that are still to be allocated. Stack frames then use up the gaps between those, and leave the holes for
 * images, which makes garbage collection less frequent.
 */
const BYTES_BEFORE_HOLES = 20_000
let spacer = Buffer.alloc(BYTES_BEFORE_HOLES)

/**
 * Every function call allocates its stack frame on the heap, and the runtime then refills the rest of the
 * free block that it used, at one cycle for every four bytes. Calls are therefore faster when free blocks are
 * small, so we divide the free space with small permanent buffers. The holes between these separators are
 * allocated before anything else, and are freed only when every long-lived object has been placed.
 */
const holes: Buffer[] = Array(HOLES)
const separators: Buffer[] = Array(HOLES)
for (let index = 0; index < HOLES; index++) {
  holes[index] = Buffer.alloc(index ? HOLE_BYTES : FIRST_HOLE_BYTES)
  separators[index] = Buffer.alloc(SEPARATOR_BYTES)
}
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The spacer only takes up room.
spacer = null

/**
 * Frees one hole early, because reading the store needs some room. The objects that this leaves behind may
 * fragment it.
 */
export function freeFirstHole(): void {
  holes[0] = null
}

export function freeHoles(): void {
  for (let index = 0; index < HOLES; index++) holes[index] = null
}
