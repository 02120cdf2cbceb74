import { ONE_X } from "../engine/geometry"
import { blinky, clyde, inky, pinky } from "../engine/ghost"
import { pacman } from "../engine/pacman"

/**
 * Two positions are within 16 pixels on both axes when `(a + NEAR - b) & FAR` is zero: six ops a pair.
 * Exactly 16 apart counts only when b is the greater, so neighbours in the house are taken right to left.
 */
export const NEAR = 16 * ONE_X + 16
export const FAR = 0xe0e0

/** Off the screen, and 0, which is the cheapest to test for. */
export const NOWHERE_NEAR = 0
export const EVERYWHERE = -1

/** Where there is something in the lanes besides dots and sprites: a position, or one of the above. */
export let clutter = EVERYWHERE

export function setClutter(where: number): void {
  clutter = where
}

/** A bit for each sprite whose window may touch another picture. A loop would take three times as long. */
export function crowdedSprites(): number {
  if (clutter === EVERYWHERE) return 0b11111
  const red = blinky.position
  const pink = pinky.position
  const cyan = inky.position
  const orange = clyde.position
  let crowded = 0
  let near = pacman.position + NEAR
  if (!((near - red) & FAR)) crowded = 0b10001
  if (!((near - pink) & FAR)) crowded |= 0b10010
  if (!((near - cyan) & FAR)) crowded |= 0b10100
  if (!((near - orange) & FAR)) crowded |= 0b11000
  near = orange + NEAR
  if (!((near - red) & FAR)) crowded |= 0b01001
  if (!((near - pink) & FAR)) crowded |= 0b01010
  if (!((near - cyan) & FAR)) crowded |= 0b01100
  near = pink + NEAR
  if (!((near - red) & FAR)) crowded |= 0b00011
  if (!((near - cyan) & FAR)) crowded |= 0b00110
  if (!((red + NEAR - cyan) & FAR)) crowded |= 0b00101
  if (!clutter) return crowded
  near = clutter + NEAR
  if (!((near - red) & FAR)) crowded |= 0b00001
  if (!((near - pink) & FAR)) crowded |= 0b00010
  if (!((near - cyan) & FAR)) crowded |= 0b00100
  if (!((near - orange) & FAR)) crowded |= 0b01000
  return (near - pacman.position) & FAR ? crowded : crowded | 0b10000
}
