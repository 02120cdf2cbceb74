/** The five things that move, from front to back: the ghosts by name, then Pac-Man. */
import { Direction, xOf, yOf } from "../../engine/geometry"
import { damageMove } from "../drawing/damage"
import { SpriteSet, SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, STRIDES } from "./geometry"

export const PACMAN = 4
export const SPRITES = 5
/** By set of sprites: the last of them. */
export const LAST_SPRITE = hex`00 00 01 01 02 02 02 02 03 03 03 03 03 03 03 03 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04`

const HEADING_SHIFT = 16
/** In `shown`, it makes the sprite differ from any actor, so that it is drawn again. */
const STALE = 1 << 20
/** In `shown`, a position far from any other, for a sprite that is not on the panel. */
const ABSENT = STALE | 0xff
/** Added to a spriteSet where a ready-made picture will not do, such as in the door. */
export const NEVER_READY = 0x1000

export const spriteSets: number[] = Array(SPRITES)
/** The placement in which the panel shows each. */
export const shown: number[] = Array(SPRITES)
/** Whether they follow the engine's actors. If not, whoever dresses them also moves them. */
export let actorsShow = false

/** @inline A position with a heading. */
export function placementOf(position: number, heading: Direction): number {
  return position | (heading << HEADING_SHIFT)
}

/** @inline */
export function poseOf(placement: number): number {
  return ((placement >> (HEADING_SHIFT - 3)) & (3 * STRIDES)) | ((placement + xOf(placement)) & (STRIDES - 1))
}

/** @inline */
export function squareLeft(placement: number): number {
  return (xOf(placement) & 0xff) + SPRITE_LEFT
}

/** @inline */
export function squareTop(placement: number): number {
  return yOf(placement) + SPRITE_TOP
}

/** Has it composed where it was and where it now is. */
export function moveSprite(sprite: number, to: number): void {
  if (spriteSets[sprite] === SpriteSet.Hidden) return
  const from = shown[sprite]
  shown[sprite] = to
  const left = squareLeft(to)
  damageMove(left, squareTop(to), SPRITE_SIZE, SPRITE_SIZE, squareLeft(from) - left, yOf(from) - yOf(to))
}

/** @inline */
export function covers(sprite: number, left: number, top: number, right: number, bottom: number): boolean {
  const x = squareLeft(shown[sprite])
  const y = squareTop(shown[sprite])
  return ((left - x) | (top - y) | (x + SPRITE_SIZE - right) | (y + SPRITE_SIZE - bottom)) >= 0
}

/** @inline */
export function redraw(sprite: number): void {
  shown[sprite] |= STALE
}

export function showSprite(sprite: number, spriteSet: number): void {
  if (spriteSet === spriteSets[sprite]) return
  spriteSets[sprite] = spriteSet
  redraw(sprite)
  if (spriteSet !== SpriteSet.Hidden) return
  damageMove(squareLeft(shown[sprite]), squareTop(shown[sprite]), SPRITE_SIZE, SPRITE_SIZE, 0, 0)
  shown[sprite] = ABSENT
}

/** With the field, which is painted again anyway. */
export function hideSprites(): void {
  actorsShow = false
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    spriteSets[sprite] = SpriteSet.Hidden
    shown[sprite] = ABSENT
  }
}

export function followActors(on: boolean): void {
  actorsShow = on
}
