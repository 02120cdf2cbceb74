/** Score digits and blinking energizers change often enough to be worth sending ready-made. */
import { send } from "../platform/bus"
import { invalidate } from "./dirty"
import { openWindow } from "./panel"

const CAPACITY = 3
const lefts: number[] = Array(CAPACITY)
const tops: number[] = Array(CAPACITY)
const pictures: Buffer[] = Array(CAPACITY)

export let readyTileCount = 0

/** The scene must show the same, with nothing on top: past a few in one frame, it is composed instead. */
export function queueReadyTile(left: number, top: number, pixels: Buffer): void {
  if (readyTileCount === CAPACITY) return invalidate(left, top, 8, 8)
  lefts[readyTileCount] = left
  tops[readyTileCount] = top
  pictures[readyTileCount++] = pixels
}

export async function sendReadyTiles(): Promise<void> {
  for (let sent = 0; sent < readyTileCount; sent++) {
    await openWindow(lefts[sent], tops[sent], 8)
    await send(pictures[sent])
  }
  readyTileCount = 0
}
