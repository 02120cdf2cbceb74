/**
 * Puts tables into a compiled image. Each `hex` literal is an entry in the image's list of buffers, which gives the
 * start and the length of its bytes. The source is compiled with a placeholder for each table: a short literal that
 * spells the table's name. Linking points those entries at the real bytes, and leaves the code as it is.
 */
import { ALIGNMENT, overlapBuffers } from "./overlap"

/**
 * The tables, keyed by the names that the firmware imports. A list of buffers becomes an array in the code,
 * so its length cannot change.
 */
export type Tables = Record<string, Buffer | Buffer[]>

const PLACEHOLDER_MARK = "link:"

/** The header lists the sections from this byte on. Sections and buffers are both listed as spans. */
const SECTION_LIST = 32
const SECTIONS = 10
const BUFFERS_SECTION = 6
/** This section holds the strings, and after them the buffers' bytes. */
const DATA_SECTION = 7
/** The compiler pads an image to a multiple of this. */
const IMAGE_ALIGNMENT = 32

/** A span is stored as two little-endian 32-bit numbers. */
interface Span {
  start: number
  length: number
}
const SPAN_BYTES = 8

function readSpans(image: Buffer, at: number, count: number): Span[] {
  return Array.from({ length: count }, (_, index) => ({
    start: image.readUInt32LE(at + index * SPAN_BYTES),
    length: image.readUInt32LE(at + index * SPAN_BYTES + 4),
  }))
}

function writeSpans(image: Buffer, at: number, spans: Span[]): void {
  image.set(
    new Uint8Array(Uint32Array.from(spans.flatMap(({ start, length }) => [start, length])).buffer),
    at,
  )
}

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
  const unused = [...byName.keys()].find((name) => !names.includes(name))
  if (unused) throw new Error(`the image and the tables do not match: the firmware never reads ${unused}`)
  return buffers.map((bytes, index) => byName.get(names[index] ?? "") ?? bytes)
}

export function linkTables(unlinked: Buffer, tables: Tables): Buffer {
  const sections = readSpans(unlinked, SECTION_LIST, SECTIONS)
  const [list, data, last] = [sections[BUFFERS_SECTION], sections[DATA_SECTION], sections[SECTIONS - 1]]
  const oldSpans = readSpans(unlinked, list.start, list.length / SPAN_BYTES)
  const buffers = replacePlaceholders(
    oldSpans.map(({ start, length }) => unlinked.subarray(data.start + start, data.start + start + length)),
    tables,
  )
  const stringBytes = Math.min(...oldSpans.map(({ start }) => start))
  const { bytes, offsets } = overlapBuffers(buffers)
  // The runtime's verifier wants every buffer to end before its section does.
  const spare = Buffer.alloc(ALIGNMENT)
  const growth = stringBytes + bytes.length + spare.length - data.length
  const image = Buffer.concat(
    [
      unlinked.subarray(0, data.start + stringBytes),
      bytes,
      spare,
      unlinked.subarray(data.start + data.length),
    ],
    Math.ceil((last.start + last.length + growth) / IMAGE_ALIGNMENT) * IMAGE_ALIGNMENT,
  )
  data.length += growth
  for (const section of sections.slice(DATA_SECTION + 1)) section.start += growth
  writeSpans(image, SECTION_LIST, sections)
  writeSpans(
    image,
    list.start,
    buffers.map(({ length }, index) => ({ start: stringBytes + offsets[index], length })),
  )
  return image
}
