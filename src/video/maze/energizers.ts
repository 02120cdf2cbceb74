/**
 * Blinks the energizers every ten frames. Each blinks one frame after the last, so that no frame has to draw
 * them all.
 */
import { centreOf, has, leftOf, TILE_SIZE, topOf } from "../../engine/geometry"
import { food } from "../../engine/player"
import { FIRST_MEMBER } from "../../generated/art"
import { PRERENDERED_ENERGIZER } from "../../generated/prerendered"
import { send } from "../../platform/bus"
import { isMarkOn, marksShow } from "../coach/for-painter"
import { damageTile } from "../drawing/damage"
import { openWindow } from "../panel/commands"
import { isPatternArrowNear, patternArrowsShow } from "../pattern-arrows"
import { hasObstacle, isObstacleNear } from "../sprites/crowding"
import { isNear, mayReach } from "../sprites/geometry"
import { forgetLane, resend, shown, SPRITES } from "../sprites/sprites"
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

/** Call this when one is eaten. If it is dark, there is nothing to erase. */
export function eraseEnergizer(tile: number): void {
  let index = 0
  while (energizers[index] !== tile) index++
  blinked |= lit & (1 << index)
}

export function isLitEnergizerNear(point: number): boolean {
  for (let rest = lit; rest; rest &= rest - 1) {
    const tile = energizers[FIRST_MEMBER[rest]]
    if (!tile) return false
    if (food[tile] && isNear(point, centreOf(tile))) return true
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

/**
 * Paints one energizer that has blinked. Call this before the sprites are sent, so that they repair anything that it
 * painted over.
 * @inline
 */
export async function paintBlink(): Promise<void> {
  const index = FIRST_MEMBER[blinked]
  const tile = energizers[index]
  const centre = centreOf(tile)
  blinked &= blinked - 1
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    if (!mayReach(centre, shown[sprite])) continue
    // A lane is clear of an energizer while that is dark.
    forgetLane(sprite)
    if (isNear(centre, shown[sprite])) resend(sprite)
  }
  let covered = false
  if (hasObstacle && isObstacleNear(centre)) covered = true
  if (marksShow && isMarkOn(tile)) covered = true
  if (patternArrowsShow && isPatternArrowNear(centre)) covered = true
  if (covered) return damageTile(tile)
  await openWindow(leftOf(tile), topOf(tile), TILE_SIZE)
  await send(PRERENDERED_ENERGIZER[food[tile] ? (lit >> index) & 1 : 0])
}
