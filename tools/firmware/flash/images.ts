/** The files that go onto a board. */
import { UserError } from "../../support/errors"
import { readBytes } from "../../support/files"
import { chipOf } from "../../content/board"
import { Chip, CHIPS } from "../../content/chips"
import { Firmware } from "../firmware"
import { storeIndex, programOffset, programPages } from "./store-image"
import { readUf2, Segment, writeUf2 } from "./uf2"

const ESP_IMAGE_MAGIC = 0xe9
/** In an ESP image's header, as in esptool. */
const ESP_CHIP_ID_AT = 12
const ESP_CHIP_IDS: Record<string, number> = { ESP32: 0, "ESP32-S3": 9 }

/** A UF2, which carries its own addresses, or for an ESP32 the bytes to write at `address`. */
export type FlashImage = Segment

export function extensionOf(chip: Chip): string {
  return chip.family === "rp2040" ? ".uf2" : ".bin"
}

function isEspImageFor(chip: Chip, file: Buffer): boolean {
  return file[0] === ESP_IMAGE_MAGIC && file[ESP_CHIP_ID_AT] === ESP_CHIP_IDS[chip.name]
}

/** Checks that a file is a bare runtime for this chip. */
export function runtimeSegments(chip: Chip, file: Buffer, source: string): Segment[] {
  const segments =
    chip.family === "rp2040" ? readUf2(file, source) : [{ address: chip.runtimeAddress, bytes: file }]
  if (chip.family === "esp32" && !isEspImageFor(chip, file)) {
    throw new UserError(`${source}: not a firmware image for an ${chip.name}`)
  }
  if (segments.some(({ address, bytes }) => address + bytes.length > chip.storeAddress)) {
    throw new UserError(`${source}: it already holds a program; give the bare DeviceScript runtime`)
  }
  return segments
}

export function readRuntime(chip: Chip, path: string): Segment[] {
  return runtimeSegments(chip, readBytes(path), path)
}

/** Any file that is not an ESP32's is taken for an RP2040's, and checked as one. */
export function chipOfRuntime(file: Buffer): Chip {
  return Object.values(CHIPS).find((chip) => isEspImageFor(chip, file)) ?? CHIPS.rp2040
}

function pack(chip: Chip, segments: Segment[]): FlashImage {
  const address = Math.min(...segments.map((segment) => segment.address))
  if (chip.family === "rp2040") return { address, bytes: writeUf2(segments) }
  const bytes = Buffer.alloc(
    Math.max(...segments.map((segment) => segment.address + segment.bytes.length)) - address,
    0xff,
  )
  for (const segment of segments) bytes.set(segment.bytes, segment.address - address)
  return { address, bytes }
}

type Payload = Pick<Firmware, "board" | "bytecode">

function programSegment({ board, bytecode }: Payload): Segment {
  const chip = chipOf(board)
  return { address: chip.storeAddress + programOffset(chip.storePages), bytes: programPages(bytecode) }
}

/** The runtime, the game and an empty store. */
export function firstInstallImage(firmware: Payload, runtime: Segment[]): FlashImage {
  const chip = chipOf(firmware.board)
  const index = { address: chip.storeAddress, bytes: storeIndex(chip.storePages) }
  return pack(chip, [...runtime, index, programSegment(firmware)])
}

/** The game alone, which leaves scores and settings as they are. */
export function updateImage(firmware: Payload): FlashImage {
  return pack(chipOf(firmware.board), [programSegment(firmware)])
}
