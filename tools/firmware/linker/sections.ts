/** The sections of a compiled image, which lie end to end after its header. */

/** The header lists the sections from this byte on. */
const SECTION_LIST = 32
const SECTIONS = 10
export const FUNCTIONS_SECTION = 0
export const CODE_SECTION = 1
export const BUFFERS_SECTION = 6
/** This section holds the strings, and after them the buffers' bytes. */
export const DATA_SECTION = 7
/** The compiler pads an image to a multiple of this. */
const IMAGE_ALIGNMENT = 32

/** Sections and buffers are both listed as spans. A span is stored as two little-endian 32-bit numbers. */
export interface Span {
  start: number
  length: number
}
export const SPAN_BYTES = 8

export function readSpans(image: Buffer, at: number, count: number): Span[] {
  return Array.from({ length: count }, (_, index) => ({
    start: image.readUInt32LE(at + index * SPAN_BYTES),
    length: image.readUInt32LE(at + index * SPAN_BYTES + 4),
  }))
}

export function writeSpans(image: Buffer, at: number, spans: Span[]): void {
  image.set(
    new Uint8Array(Uint32Array.from(spans.flatMap(({ start, length }) => [start, length])).buffer),
    at,
  )
}

export function sectionsOf(image: Buffer): Span[] {
  return readSpans(image, SECTION_LIST, SECTIONS)
}

/** Returns a copy of an image with other bytes in one section. The later sections move to make room. */
export function withSection(image: Buffer, index: number, bytes: Buffer): Buffer {
  const sections = sectionsOf(image)
  const [{ start, length }, last] = [sections[index], sections[SECTIONS - 1]]
  const growth = bytes.length - length
  const result = Buffer.concat(
    [image.subarray(0, start), bytes, image.subarray(start + length)],
    Math.ceil((last.start + last.length + growth) / IMAGE_ALIGNMENT) * IMAGE_ALIGNMENT,
  )
  sections[index].length += growth
  for (const section of sections.slice(index + 1)) section.start += growth
  writeSpans(result, SECTION_LIST, sections)
  return result
}
