/** The five things that move, from front to back: the ghosts by name, then Pac-Man. */
import { Direction, xOf, yOf } from "../engine/geometry"
import { damageMove } from "./damage"
import { Costume, SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, STRIDES } from "./sprite-geometry"

export const PACMAN = 4
export const SPRITES = 5
/** By set of sprites: the last of them. */
export const LAST_SPRITE = hex`00 00 01 01 02 02 02 02 03 03 03 03 03 03 03 03 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04`

const HEADING_SHIFT = 16
/** In `shown`, it makes the sprite differ from any actor, so that it is drawn again. */
const STALE = 1 << 20
/** In `shown`, a position far from any other, for a sprite that is not on the panel. */
const ABSENT = STALE | 0xff
/** Added to a costume where a ready-made picture will not do, such as in the door. */
export const NEVER_READY = 0x1000

export const costumes: number[] = Array(SPRITES)
/** The stance in which the panel shows each. */
export const shown: number[] = Array(SPRITES)
/** Whether they follow the engine's actors. If not, whoever dresses them also moves them. */
export let actorsShow = false

/** @inline A position with a heading. */
export function stanceOf(position: number, heading: Direction): number {
  return position | (heading << HEADING_SHIFT)
}

/** @inline */
export function poseOf(stance: number): number {
  return ((stance >> (HEADING_SHIFT - 3)) & (3 * STRIDES)) | ((stance + xOf(stance)) & (STRIDES - 1))
}

/** @inline */
export function squareLeft(stance: number): number {
  return (xOf(stance) & 0xff) + SPRITE_LEFT
}

/** @inline */
export function squareTop(stance: number): number {
  return yOf(stance) + SPRITE_TOP
}

/** Has it composed where it was and where it now is. */
export function moveSprite(sprite: number, to: number): void {
  if (costumes[sprite] === Costume.Hidden) return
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

export function dress(sprite: number, costume: number): void {
  if (costume === costumes[sprite]) return
  costumes[sprite] = costume
  redraw(sprite)
  if (costume !== Costume.Hidden) return
  damageMove(squareLeft(shown[sprite]), squareTop(shown[sprite]), SPRITE_SIZE, SPRITE_SIZE, 0, 0)
  shown[sprite] = ABSENT
}

/** With the field, which is painted again anyway. */
export function hideSprites(): void {
  actorsShow = false
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    costumes[sprite] = Costume.Hidden
    shown[sprite] = ABSENT
  }
}

export function followActors(on: boolean): void {
  actorsShow = on
}
