/** How the holes of heap.ts depend on the largest maze. The build reads this too, to set its limit on the heap. */

export const LARGE_HOLES = 2

/** The bytes that each large hole gives up, to make room for a search's tables in a maze with this many junctions. @inline */
export function holeShrinkage(junctions: number): number {
  return junctions * 6
}
