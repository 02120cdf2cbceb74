/**
 * The heap is 64 KB and is never compacted, so what lasts is allocated at power-on and reused: objects made
 * later would lie scattered among the garbage, until no gap was left for the kilobyte that sending an image needs.
 */
import { MAZE_TABLE } from "../generated/mazes"
import { Header, numberAt } from "../tables/table"

export const MOST_JUNCTIONS = numberAt(MAZE_TABLE, Header.Largest)

/** Whoever draws may use it, until their transfer ends. */
export const SCRATCH_BYTES = 1920
export const scratch = Buffer.alloc(SCRATCH_BYTES)

const HOLES = 3
const FIRST_HOLE_BYTES = 1200
/**
 * Large enough that the few things alive while an image is sent cannot split them both. They give up some of
 * the 18 bytes that a junction takes, and the build's limit on the heap allows for that.
 */
const HOLE_BYTES = 3600 - MOST_JUNCTIONS * 6
/** Too large to land in a crack between older objects. */
const FENCEPOST_BYTES = 64

/**
 * Every call takes its frame from the heap, and the runtime then refills the rest of the free block that it
 * cut, at a cycle for every four bytes. So the free space is split by small buffers that stay. The holes
 * between them are claimed before all else, and kept full until everything that lasts has found its place.
 */
const holes: Buffer[] = Array(HOLES)
const fenceposts: Buffer[] = Array(HOLES)
for (let index = 0; index < HOLES; index++) {
  holes[index] = Buffer.alloc(index ? HOLE_BYTES : FIRST_HOLE_BYTES)
  fenceposts[index] = Buffer.alloc(FENCEPOST_BYTES)
}

/** Reading the store needs one. What that leaves behind may split it. */
export function openFirstHole(): void {
  holes[0] = null
}

export function openHoles(): void {
  for (let index = 0; index < HOLES; index++) holes[index] = null
}
