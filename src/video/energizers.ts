/** Energizers blink every ten frames, each a frame after the last, so that no frame has to draw them all. */
import { CENTRE } from "../engine/geometry"
import { food } from "../engine/player"
import { READY_ENERGIZER } from "../generated/ready"
import { send } from "../platform/bus"
import { clutter, EVERYWHERE, FAR, NEAR } from "./crowding"
import { invalidate } from "./dirty"
import { drawEnergizer, eraseFood } from "./maze-layers"
import { openWindow } from "./panel"
import { shown } from "./sprites"

const BLINK_FRAMES = 10

let energizers: number[] = []
let turn = 0
let lit = 0

/** The tile of one that the panel has still to show, or 0. */
export let blinkedTile = 0
let blinkedOn = 0

export function resetBlinking(tiles: number[]): void {
  energizers = tiles
  turn = lit = blinkedTile = 0
}

export function invalidateTile(tile: number): void {
  invalidate((tile >> 5) << 3, (tile & 31) << 3, 8, 8)
}

/** Once a frame of play. */
export function blinkEnergizers(): void {
  const tile = energizers[turn]
  if (tile) if (food[tile]) blink(tile)
  if (++turn < BLINK_FRAMES) return
  turn = 0
  lit ^= 1
}

function blink(tile: number): void {
  if (lit) drawEnergizer(tile)
  else eraseFood(tile)
  if (blinkedTile) invalidateTile(blinkedTile)
  blinkedTile = tile
  blinkedOn = lit
}

/** It goes ready-made unless something is near it. */
export async function paintBlink(): Promise<void> {
  const tile = blinkedTile
  blinkedTile = 0
  const left = (tile >> 5) << 3
  const top = (tile & 31) << 3
  const near = (left << 8) + top + (CENTRE + NEAR)
  let covered = clutter === EVERYWHERE
  if (!((near - clutter) & FAR)) covered = true
  if (!((near - shown[0]) & FAR)) covered = true
  if (!((near - shown[1]) & FAR)) covered = true
  if (!((near - shown[2]) & FAR)) covered = true
  if (!((near - shown[3]) & FAR)) covered = true
  if (!((near - shown[4]) & FAR)) covered = true
  if (covered) return invalidateTile(tile)
  await openWindow(left, top, 8)
  await send(READY_ENERGIZER[food[tile] ? blinkedOn : 0])
}
