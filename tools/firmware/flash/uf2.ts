import { blockSize, decodeBlock, encodeBlock, isUF2Block, UF2Flags } from "uf2"
import { UserError } from "../../support/errors"

const RP2040_FAMILY = 0xe48bff56
const PAYLOAD_BYTES = 256
const SECTOR_BYTES = 4096

/** Bytes at an address in flash. */
export interface Segment {
  address: number
  bytes: Uint8Array
}

export function readUf2(file: Uint8Array, source: string): Segment[] {
  const blocks = Array.from({ length: Math.ceil(file.length / blockSize) }, (_, index) => {
    // This must be a copy, because the library reads from the start of the underlying buffer.
    return Uint8Array.from(file.subarray(index * blockSize, (index + 1) * blockSize))
  })
  if (!blocks.length || !blocks.every(isUF2Block))
    throw new UserError(`${source}: not a UF2 file, or not a whole one`)
  const decoded = blocks.map(decodeBlock)
  if (decoded.some((block) => block.boardFamily !== RP2040_FAMILY))
    throw new UserError(`${source}: this UF2 is not for an RP2040`)
  if (decoded[0].totalBlocks !== decoded.length) {
    throw new UserError(
      `${source}: it has ${decoded.length} of its ${decoded[0].totalBlocks} blocks; download it again`,
    )
  }
  return decoded.map((block) => ({ address: block.flashAddress, bytes: block.payload }))
}

export function isUf2(file: Uint8Array): boolean {
  try {
    return readUf2(file, "").length > 0
  } catch {
    return false
  }
}

/** Every sector that is touched is written whole: the boot ROM mishandles a partial one (erratum RP2040-E14). */
export function writeUf2(segments: Segment[]): Buffer {
  const sectors = new Map<number, Uint8Array>()
  for (const { address, bytes } of segments) {
    bytes.forEach((byte, index) => {
      const offset = (address + index) % SECTOR_BYTES
      const start = address + index - offset
      if (!sectors.has(start)) sectors.set(start, new Uint8Array(SECTOR_BYTES).fill(0xff))
      sectors.get(start)![offset] = byte
    })
  }
  const pages = [...sectors]
    .sort(([a], [b]) => a - b)
    .flatMap(([start, sector]) =>
      Array.from({ length: SECTOR_BYTES / PAYLOAD_BYTES }, (_, page) => ({
        flashAddress: start + page * PAYLOAD_BYTES,
        payload: sector.subarray(page * PAYLOAD_BYTES, (page + 1) * PAYLOAD_BYTES),
      })),
    )
  const header = { flags: UF2Flags.familyIDPresent, boardFamily: RP2040_FAMILY, totalBlocks: pages.length }
  return Buffer.concat(pages.map((page, blockNumber) => encodeBlock({ ...header, ...page, blockNumber })))
}
