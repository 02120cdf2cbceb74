/** The five sprites, numbered from front to back: the four ghosts in order of name, and then Pac-Man. */
import { Direction, setOf, xOf, yOf } from "../../engine/geometry"
import { damageField } from "../drawing/damage"
import { mayReach, NOT_CLEAR, SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, SpriteSet } from "./geometry"

export const PACMAN = 4
export const SPRITES = 5
export const ALL_SPRITES = setOf(SPRITES) - 1

const HEADING_SHIFT = 16
/**
 * Setting this bit in `shown` makes a sprite differ from its actor, so it is drawn again and its lane is
 * checked again.
 */
const STALE = 1 << 20
/** This bit also has the sprite drawn again, but without checking its lane. */
export const RESEND = 1 << 21

export const spriteSets: number[] = Array(SPRITES)
/** The placement at which each sprite is shown on the panel. */
export const shown: number[] = Array(SPRITES)
/**
 * For each sprite, where its eight walk steps start in the table of pre-rendered poses, or NOT_CLEAR, or
 * NOT_KNOWN. lanes.ts works it out.
 */
export const firstPoses: number[] = Array(SPRITES)
export const NOT_KNOWN = -1
export let hiddenSprites = ALL_SPRITES
/** The set of sprites that have moved or changed, and could not be sent pre-rendered. */
export let spritesToCompose = 0
/** Whether the sprites follow the engine's actors. If not, the code that shows them must also move them. */
export let actorsShow = false

/** A placement is a position and a heading, packed into one number. @inline */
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

/**
 * A visible sprite must not move further than TRAIL at once, because only that much around it is composed.
 * @inline
 */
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

/** The sprite's lane is checked again when it next moves. @inline */
export function forgetLane(sprite: number): void {
  firstPoses[sprite] = NOT_KNOWN
}

/** Call this when something new appears in the corridors. */
export function forgetLanesNear(point: number): void {
  for (let sprite = 0; sprite < SPRITES; sprite++) if (mayReach(point, shown[sprite])) forgetLane(sprite)
}

export function showSprite(sprite: number, spriteSet: number): void {
  const oldSet = spriteSets[sprite]
  if (spriteSet === oldSet) return
  spriteSets[sprite] = spriteSet
  // Its lane is as clear as it was, so only the pictures differ.
  if (firstPoses[sprite] !== NOT_KNOWN && firstPoses[sprite] !== NOT_CLEAR)
    firstPoses[sprite] += spriteSet - oldSet
  resend(sprite)
  hiddenSprites &= ~(1 << sprite)
  if (spriteSet !== SpriteSet.Hidden) return
  hiddenSprites |= 1 << sprite
  forgetLane(sprite)
  const left = xIn(shown[sprite]) + SPRITE_LEFT
  const top = yOf(shown[sprite]) + SPRITE_TOP
  damageField(left, top, left + SPRITE_SIZE, top + SPRITE_SIZE)
}

/** Hides the sprites without erasing them, because the field is about to be repainted. */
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
