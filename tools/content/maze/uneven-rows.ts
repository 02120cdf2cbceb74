/**
 * Finds a row with a character too many or too few. That mistake shifts the rest of the row and can widen the
 * whole maze, so its faults show up on other lines. Uneven rows are allowed, so a row is blamed only if
 * correcting its length would remove faults.
 */

/** If more rows than this are uneven, the maze is assumed to be that shape on purpose. */
const MAX_UNEVEN_ROWS = 4

export interface UnevenRow {
  /** The line's number, from 1. */
  line: number
  length: number
  usualLength: number
}

function commonest(values: number[]): number {
  const count = (wanted: number): number => values.filter((value) => value === wanted).length
  return values.reduce((best, value) => (count(value) > count(best) ? value : best))
}

/** Returns every way to bring a line to this length by inserting or deleting at one place. */
function repairsOf(line: string, length: number): string[] {
  const extra = line.length - length
  const fillers = extra > 0 ? [""] : ["#", " "].map((mark) => mark.repeat(-extra))
  return fillers.flatMap((filler) =>
    Array.from(
      { length: length + 1 },
      (_, at) => line.slice(0, at) + filler + line.slice(at + Math.max(extra, 0)),
    ),
  )
}

export function unevenRowsToBlame(text: string, countFaults: (text: string) => number): UnevenRow[] {
  const written = text.split(/\r\n|\r|\n/)
  const lines = written.map((line) => line.trimEnd())
  const usualLength = commonest(lines.map(({ length }) => length).filter(Boolean))
  // A tunnel's row may be short, because its trailing spaces may be missing. A row that ends in a wall may
  // not be, unless spaces fill it out, as they do when its last wall has been painted over.
  const isUneven = (line: string, index: number): boolean =>
    line.length > usualLength ||
    (line.length < usualLength && written[index].length !== usualLength && /[#%|]$/.test(line))
  const uneven = [...lines.keys()].filter((index) => isUneven(lines[index], index))
  if (!uneven.length || uneven.length > MAX_UNEVEN_ROWS) return []

  const evened = lines.map((line) => line.slice(0, usualLength))
  let fewestFaults = Infinity
  for (const index of uneven) {
    for (const repair of new Set(repairsOf(lines[index], usualLength))) {
      const faults = countFaults(evened.with(index, repair).join("\n"))
      if (faults < fewestFaults) [fewestFaults, evened[index]] = [faults, repair]
    }
  }
  if (fewestFaults >= countFaults(text)) return []
  return uneven.map((index) => ({ line: index + 1, length: lines[index].length, usualLength }))
}
