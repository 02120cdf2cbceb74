/** What a board's files are called, and where in its flash each one goes. */
import { chipOf } from "../../content/boards/pins"
import type { Board } from "../../content/boards/read"
import type { Chip } from "../../content/chips"
import { programOffset } from "./store-image"

/** A first install holds the runtime, an empty store and the game. An update holds only the game. */
export type ImageKind = "fresh" | "update"

export function hex(address: number): string {
  return `0x${address.toString(16)}`
}

export function extensionOf(chip: Chip): string {
  return chip.family === "rp2040" ? ".uf2" : ".bin"
}

export function imageAddress(chip: Chip, kind: ImageKind): number {
  return kind === "fresh" ? chip.runtimeAddress : chip.storeAddress + programOffset(chip.storePages)
}

/** An ESP32's file does not hold its own address, so its name does. */
export function imageFileName(board: Board, kind: ImageKind): string {
  const chip = chipOf(board)
  const address = chip.family === "esp32" ? `-${hex(imageAddress(chip, kind))}` : ""
  return `dotcade-${board.name}-${kind}${address}${extensionOf(chip)}`
}
