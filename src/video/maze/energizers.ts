/**
 * Blinks the energizers every ten frames. Each blinks one frame after the last, so that no frame has to draw
 * them all.
 */
import { centreOf, has, leftOf, TILE_SIZE, topOf } from "../../engine/geometry"
import { food } from "../../engine/player"
import { FIRST_MEMBER } from "../../generated/art"
import { PRERENDERED_ENERGIZER } from "../../generated/prerendered"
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
const ALL = 0xff

let energizers: number[] = []
let turn = 0
let blinking = true
/**
 * Two sets of energizers, by their index in the maze's list: those that are lit, and those whose change has
 * not been drawn yet.
 */
let lit = ALL
export let blinked = 0

export function resetBlinking(tiles: number[]): void {
  energizers = tiles
  lit = ALL
  turn = blinked = 0
}

/** While blinking is off, all the remaining energizers are lit. */
export function setBlinking(on: boolean): void {
  blinking = on
  if (!on) lightEnergizers()
}

export function lightEnergizers(): void {
  for (turn = 0; energizers[turn]; turn++)
    if (!has(lit, turn) && food[energizers[turn]]) blink(energizers[turn])
  turn = 0
}

export function isEnergizerNear(point: number): boolean {
  for (let index = 0; energizers[index]; index++) {
    const tile = energizers[index]
    if (isNear(point, centreOf(tile)) && food[tile]) return true
  }
  return false
}

/** Call this once in each frame of play. @inline */
export function blinkEnergizers(): void {
  if (!blinking) return
  const tile = energizers[turn]
  if (tile && food[tile]) blink(tile)
  if (++turn === BLINK_FRAMES) turn = 0
}

/** Toggles the energizer whose turn it is. @inline */
function blink(tile: number): void {
  const bit = 1 << turn
  lit ^= bit
  blinked |= bit
  if (lit & bit) drawEnergizer(tile)
  else eraseFood(tile)
}

/** Paints one energizer that has blinked. It is sent pre-rendered unless something is near it. @inline */
export async function paintBlink(): Promise<void> {
  const index = FIRST_MEMBER[blinked]
  const tile = energizers[index]
  const centre = centreOf(tile)
  blinked &= blinked - 1
  let covered = false
  if (obstacle && (obstacle === EVERYWHERE || isNear(centre, obstacle))) covered = true
  if (marksShow && isMarkNear(centre)) covered = true
  if (patternArrowsShow && isPatternArrowNear(centre)) covered = true
  const corner = centre + NEAR_CORNER
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) if (isWithinReach(corner, shown[sprite])) covered = true
  if (covered) return damageTile(tile)
  await openWindow(leftOf(tile), topOf(tile), TILE_SIZE)
  await send(PRERENDERED_ENERGIZER[food[tile] ? (lit >> index) & 1 : 0])
}
