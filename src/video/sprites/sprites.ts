/** The five things that move, from front to back: the ghosts by name, then Pac-Man. */
import { Direction, only, positionAt, xOf, yOf } from "../../engine/geometry"
import { damageField } from "../drawing/damage"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, SpriteSet } from "./geometry"

export const PACMAN = 4
export const SPRITES = 5
export const ALL_SPRITES = only(SPRITES) - 1

export const HEADING_SHIFT = 16
/** Set in `shown`, this makes a sprite differ from its actor, so that it is drawn again and its lane is looked at afresh. */
const STALE = 1 << 20
/** This does the same, but keeps what is known of the lane. */
export const RESEND = 1 << 21

export const spriteSets: number[] = Array(SPRITES)
/** Each sprite's placement on the panel. */
export const shown: number[] = Array(SPRITES)
export let hiddenSprites = ALL_SPRITES
/** The set of sprites that have moved or changed, and that no ready-made picture has shown. */
export let spritesToCompose = 0
/** Whether the sprites follow the engine's actors. If not, whoever shows them also moves them. */
export let actorsShow = false

/** @inline A position and a heading in one number. */
export function placementOf(position: number, heading: Direction): number {
  return position | (heading << HEADING_SHIFT)
}

/** @inline */
export function headingIn(placement: number): Direction {
  return (placement >> HEADING_SHIFT) & 3
}

/** @inline */
export function xIn(placement: number): number {
  return xOf(placement) & 0xff
}

/** @inline A sprite that is showing must not move further than TRAIL, since only that much around it is composed. */
export function moveSprite(sprite: number, to: number): void {
  shown[sprite] = to
  spritesToCompose |= 1 << sprite
}

/** @inline */
export function markComposed(sprites: number): void {
  spritesToCompose &= ~sprites
}

/** @inline */
export function redraw(sprite: number): void {
  shown[sprite] |= STALE
}

/** @inline */
export function resend(sprite: number): void {
  shown[sprite] |= RESEND
}

/** For something new in the lanes. Each sprite within 32 pixels then looks at its lane again. */
export function redrawNear(point: number): void {
  for (let sprite = 0; sprite < SPRITES; sprite++)
    if (!((shown[sprite] + positionAt(32, 32) - point) & positionAt(0xc0, 0xc0))) redraw(sprite)
}

export function showSprite(sprite: number, spriteSet: number): void {
  if (spriteSet === spriteSets[sprite]) return
  spriteSets[sprite] = spriteSet
  redraw(sprite)
  hiddenSprites &= ~(1 << sprite)
  if (spriteSet !== SpriteSet.Hidden) return
  hiddenSprites |= 1 << sprite
  const left = xIn(shown[sprite]) + SPRITE_LEFT
  const top = yOf(shown[sprite]) + SPRITE_TOP
  damageField(left, top, left + SPRITE_SIZE, top + SPRITE_SIZE)
}

/** For a field that is about to be repainted. */
export function hideSprites(): void {
  actorsShow = false
  hiddenSprites = ALL_SPRITES
  spritesToCompose = 0
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    spriteSets[sprite] = SpriteSet.Hidden
    shown[sprite] = STALE
  }
}

export function followActors(on: boolean): void {
  actorsShow = on
}
