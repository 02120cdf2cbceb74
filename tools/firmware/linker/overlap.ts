/**
 * Lays read-only buffers out in as few bytes as it can, by sharing the bytes where one's end matches another's
 * start. Many pre-rendered pictures end in the same black rows that others start with, and a sprite going up
 * often differs from the same sprite going down only in which end has the trail.
 */

/** The compiler starts every buffer on a 4-byte boundary, so the runtime may count on it. */
export const ALIGNMENT = 4
/** This is a little more than the size of a pre-rendered picture. */
const LONGEST_OVERLAP = 512

/** Buffers that have been joined. Bytes are held as Latin-1 text, which a Map can look up. */
interface Run {
  text: string
  /** Each buffer's place in the caller's list, and its offset in the run. */
  members: { index: number; offset: number }[]
}

function distinctRuns(buffers: Buffer[]): Set<Run> {
  const runs = new Map<string, Run>()
  buffers.forEach((buffer, index) => {
    const text = buffer.toString("latin1").padEnd(Math.ceil(buffer.length / ALIGNMENT) * ALIGNMENT, "\0")
    if (!runs.has(text)) runs.set(text, { text, members: [] })
    runs.get(text)!.members.push({ index, offset: 0 })
  })
  return new Set(runs.values())
}

function append(run: Run, next: Run, overlap: number): void {
  const start = run.text.length - overlap
  run.members.push(...next.members.map(({ index, offset }) => ({ index, offset: start + offset })))
  run.text += next.text.slice(overlap)
}

function joinWhereOverlapIs(overlap: number, runs: Set<Run>): void {
  const byStart = new Map<string, Run[]>()
  for (const run of runs) {
    if (run.text.length < overlap) continue
    const start = run.text.slice(0, overlap)
    byStart.set(start, [...(byStart.get(start) ?? []), run])
  }
  const followerOf = (run: Run): Run | undefined =>
    byStart.get(run.text.slice(-overlap))?.find((other) => other !== run && runs.has(other))
  for (const run of runs) {
    for (let next = followerOf(run); next; next = followerOf(run)) {
      append(run, next, overlap)
      runs.delete(next)
    }
  }
}

/** Joins the buffers greedily, longest overlaps first. `offsets` says where each buffer is in `bytes`. */
export function overlapBuffers(buffers: Buffer[]): { bytes: Buffer; offsets: number[] } {
  const runs = distinctRuns(buffers)
  for (let overlap = LONGEST_OVERLAP; overlap > 0; overlap -= ALIGNMENT) joinWhereOverlapIs(overlap, runs)
  const whole: Run = { text: "", members: [] }
  for (const run of runs) append(whole, run, 0)
  const offsets: number[] = []
  for (const { index, offset } of whole.members) offsets[index] = offset
  return { bytes: Buffer.from(whole.text, "latin1"), offsets }
}
