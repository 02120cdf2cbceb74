/**
 * Puts tables into a compiled image. Each `hex` literal is an entry in the image's list of buffers, which gives the
 * start and the length of its bytes. The source is compiled with a placeholder for each table: a short literal that
 * spells the table's name. Linking points those entries at the real bytes, and leaves the code as it is.
 */
import { ALIGNMENT, overlapBuffers } from "./overlap"
import {
  BUFFERS_SECTION,
  DATA_SECTION,
  readSpans,
  sectionsOf,
  SPAN_BYTES,
  withSection,
  writeSpans,
} from "./sections"

/**
 * The tables, keyed by the names that the firmware imports. A list of buffers becomes an array in the code,
 * so its length cannot change.
 */
export type Tables = Record<string, Buffer | Buffer[]>

const PLACEHOLDER_MARK = "link:"
/** Only an image with versus reads the first, and only one for a tall panel reads the second. */
const OPTIONAL_TABLES = ["CROWN", "PRERENDERED_MODES"]

function nameOfItem(table: string, index: number): string {
  return `${table}[${index}]`
}

/** Returns the placeholders to compile in place of these tables. */
export function placeholdersFor(tables: Tables): Tables {
  const placeholder = (name: string): Buffer => Buffer.from(PLACEHOLDER_MARK + name)
  return Object.fromEntries(
    Object.entries(tables).map(([name, table]) => [
      name,
      Array.isArray(table)
        ? table.map((_, index) => placeholder(nameOfItem(name, index)))
        : placeholder(name),
    ]),
  )
}

function replacePlaceholders(buffers: Buffer[], tables: Tables): Buffer[] {
  const byName = new Map(
    Object.entries(tables).flatMap(([name, table]): [string, Buffer][] =>
      Array.isArray(table) ? table.map((bytes, index) => [nameOfItem(name, index), bytes]) : [[name, table]],
    ),
  )
  const names = buffers.map((bytes) => {
    const text = bytes.toString("latin1")
    return text.startsWith(PLACEHOLDER_MARK) ? text.slice(PLACEHOLDER_MARK.length) : undefined
  })
  const unfilled = names.find((name) => name && !byName.has(name))
  if (unfilled)
    throw new Error(`the image and the tables do not match: no table fills the placeholder ${unfilled}`)
  const isOptional = (name: string): boolean => OPTIONAL_TABLES.includes(name.split("[")[0])
  const unused = [...byName.keys()].find((name) => !names.includes(name) && !isOptional(name))
  if (unused) throw new Error(`the image and the tables do not match: the firmware never reads ${unused}`)
  return buffers.map((bytes, index) => byName.get(names[index] ?? "") ?? bytes)
}

export function linkTables(unlinked: Buffer, tables: Tables): Buffer {
  const sections = sectionsOf(unlinked)
  const [list, data] = [sections[BUFFERS_SECTION], sections[DATA_SECTION]]
  const oldSpans = readSpans(unlinked, list.start, list.length / SPAN_BYTES)
  const buffers = replacePlaceholders(
    oldSpans.map(({ start, length }) => unlinked.subarray(data.start + start, data.start + start + length)),
    tables,
  )
  const stringBytes = Math.min(...oldSpans.map(({ start }) => start))
  const { bytes, offsets } = overlapBuffers(buffers)
  // The runtime's verifier wants every buffer to end before its section does.
  const spare = Buffer.alloc(ALIGNMENT)
  const strings = unlinked.subarray(data.start, data.start + stringBytes)
  const image = withSection(unlinked, DATA_SECTION, Buffer.concat([strings, bytes, spare]))
  writeSpans(
    image,
    list.start,
    buffers.map(({ length }, index) => ({ start: stringBytes + offsets[index], length })),
  )
  return image
}
