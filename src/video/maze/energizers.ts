/** Energizers blink every ten frames, each a frame after the last, so that no frame has to draw them all. */
import { centreOf, leftOf, TILE_SIZE, topOf } from "../../engine/geometry"
import { food } from "../../engine/player"
import { READY_ENERGIZER } from "../../generated/ready"
import { send } from "../../platform/bus"
import { isMarkNear, marksShow } from "../coach/for-painter"
import { damageTile } from "../drawing/damage"
import { openWindow } from "../panel/commands"
import { isPatternArrowNear, patternArrowsShow } from "../pattern-arrows"
import { EVERYWHERE, obstacle } from "../sprites/crowding"
import { isNear, isWithinReach, NEAR_CORNER } from "../sprites/geometry"
import { shown, SPRITES } from "../sprites/sprites"
import { drawEnergizer, eraseFood } from "./layers"

const BLINK_FRAMES = 10

let energizers: number[] = []
let turn = 0
let lit = 0
let blinking = true

/** The tile of one that the panel has still to show, or 0. */
export let blinkedTile = 0
let blinkedOn = 0

export function resetBlinking(tiles: number[]): void {
  energizers = tiles
  turn = lit = blinkedTile = 0
}

/** While play stands still, all that are left show. */
export function setBlinking(on: boolean): void {
  blinking = on
  if (!on) lightEnergizers()
}

export function lightEnergizers(): void {
  for (const tile of energizers) {
    if (!tile || !food[tile]) continue
    drawEnergizer(tile)
    damageTile(tile)
  }
  turn = lit = blinkedTile = 0
}

export function isEnergizerNear(point: number): boolean {
  for (let index = 0; energizers[index]; index++) {
    const tile = energizers[index]
    if (isNear(point, centreOf(tile)) && food[tile]) return true
  }
  return false
}

/** @inline Once a frame of play. */
export function blinkEnergizers(): void {
  if (!blinking) return
  const tile = energizers[turn]
  if (tile && food[tile]) blink(tile)
  if (++turn < BLINK_FRAMES) return
  turn = 0
  lit ^= 1
}

/** @inline */
function blink(tile: number): void {
  if (lit) drawEnergizer(tile)
  else eraseFood(tile)
  if (blinkedTile) damageTile(blinkedTile)
  blinkedTile = tile
  blinkedOn = lit
}

/** @inline It goes ready-made unless something is near it. */
export async function paintBlink(): Promise<void> {
  const tile = blinkedTile
  const centre = centreOf(tile)
  blinkedTile = 0
  let covered = false
  if (obstacle && (obstacle === EVERYWHERE || isNear(centre, obstacle))) covered = true
  if (marksShow && isMarkNear(centre)) covered = true
  if (patternArrowsShow && isPatternArrowNear(centre)) covered = true
  const corner = centre + NEAR_CORNER
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) if (isWithinReach(corner, shown[sprite])) covered = true
  if (covered) return damageTile(tile)
  await openWindow(leftOf(tile), topOf(tile), TILE_SIZE)
  await send(READY_ENERGIZER[food[tile] ? blinkedOn : 0])
}
