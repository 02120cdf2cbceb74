/** Dots and energizers, drawn straight from the engine's table. */
import { Image } from "@devicescript/graphics"
import { CENTRE, FIELD_COLUMNS } from "../engine/geometry"
import { Food } from "../engine/maze"
import { food } from "../engine/player"
import { Colour, Picture } from "../generated/art"
import { READY_ENERGIZER } from "../generated/ready"
import { clutter, EVERYWHERE, FAR, NEAR } from "./crowding"
import { invalidate } from "./dirty"
import { drawPicture } from "./pictures"
import { queueReadyTile } from "./ready-tiles"
import { PACMAN, sprites } from "./sprites"

const BLINK_FRAMES = 10

let energizers: number[] = []
/** Each energizer blinks a frame after the last, so no frame draws them all. Those before `turn` show `lit`. */
let turn = 0
let lit = 0

export function lightEnergizers(tiles: number[]): void {
  energizers = tiles
  turn = lit = 0
}

export function drawFood(onto: Image, left: number, top: number, width: number, height: number): void {
  const rows = ((top + height - 1) >> 3) - (top >> 3)
  const end = ((left + width + 7) >> 3) << 5
  for (let first = ((left >> 3) << 5) | (top >> 3); first < end; first += FIELD_COLUMNS) {
    for (let tile = first + rows; tile >= first; tile--) {
      if (!food[tile]) continue
      const x = ((tile >> 5) << 3) - left
      const y = ((tile & 31) << 3) - top
      if (food[tile] === Food.Dot) onto.fillRect(x + 3, y + 3, 2, 2, Colour.Dot)
      else if (energizers.indexOf(tile) < turn ? lit : !lit) drawPicture(onto, Picture.Energizer, x, y)
    }
  }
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
  const left = (tile >> 5) << 3
  const top = (tile & 31) << 3
  const near = ((left << 8) | top | CENTRE) + NEAR
  let covered = clutter === EVERYWHERE || !((near - clutter) & FAR)
  for (let index = PACMAN; index >= 0; index--) if (!((near - sprites[index].shown) & FAR)) covered = true
  if (covered) invalidateTile(tile)
  else queueReadyTile(left, top, READY_ENERGIZER[lit])
}
