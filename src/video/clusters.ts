/** Sprites that cannot go ready-made are composed. Those that touch share one window. */
import { ONE_X, POSITION_MASK } from "../engine/geometry"
import { SCRATCH_BYTES } from "../platform/heap"
import { compose } from "./compose"
import { FIELD_LEFT, FIELD_RIGHT, FIELD_TOP } from "./layout"
import { SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, WAKE } from "./sprite-geometry"
import { actors, HEADING_SHIFT, LAST_SPRITE, liftSprite, shown, visibleSprites } from "./sprites"

/** A move of up to about seven pixels either way on both axes has none of these bits once SHORT_MOVE is added. */
const SHORT_MOVE = 8 * ONE_X + 8
const LONG_MOVE_BITS = ~0x0f0f
/** What a sprite can add to a rectangle that it touches, and what a patch can hold with its padding. */
const REACH = SPRITE_SIZE + WAKE
const MOST_PIXELS = SCRATCH_BYTES * 2

/**
 * Composes the last of some sprites that has changed, with any others that touch it.
 * Returns those that are left. `alone` says that no other sprite is near.
 */
export async function paintCluster(sprites: number, alone: boolean): Promise<number> {
  // The bounds of the actors' points, before and after their moves.
  let left = 0
  let right = -1
  let top = 0
  let bottom = 0
  let others = 0
  let near = visibleSprites
  while (sprites) {
    const sprite = LAST_SPRITE[sprites]
    sprites ^= 1 << sprite
    const to = actors[sprite].position | (actors[sprite].heading << HEADING_SHIFT)
    let from = shown[sprite]
    if (to === from) continue
    if (((to & POSITION_MASK) - (from & POSITION_MASK) + SHORT_MOVE) & LONG_MOVE_BITS) {
      liftSprite(sprite)
      from = to
    }
    let ownLeft = (from >> 8) & 0xff
    let ownRight = (to >> 8) & 0xff
    let ownTop = from & 0xff
    let ownBottom = to & 0xff
    if (ownLeft > ownRight) {
      ownLeft = ownRight
      ownRight = (from >> 8) & 0xff
    }
    if (ownTop > ownBottom) {
      ownTop = ownBottom
      ownBottom = from & 0xff
    }
    if (right >= 0) {
      const apart =
        ((right + REACH - ownLeft) |
          (ownRight + REACH - left) |
          (bottom + REACH - ownTop) |
          (ownBottom + REACH - top)) <
        0
      if (left < ownLeft) ownLeft = left
      if (right > ownRight) ownRight = right
      if (top < ownTop) ownTop = top
      if (bottom > ownBottom) ownBottom = bottom
      if (
        apart ||
        (ownRight - ownLeft + SPRITE_SIZE) * (ownBottom - ownTop + (SPRITE_SIZE + 8)) > MOST_PIXELS
      ) {
        others |= 1 << sprite
        continue
      }
    }
    left = ownLeft
    right = ownRight
    top = ownTop
    bottom = ownBottom
    shown[sprite] = to
    if (alone) if (((WAKE + left - right) | (WAKE + top - bottom)) >= 0) near = 1 << sprite
  }

  left += SPRITE_LEFT
  right += SPRITE_LEFT + SPRITE_SIZE
  top += SPRITE_TOP
  bottom += SPRITE_TOP + SPRITE_SIZE
  if (left < FIELD_LEFT) left = FIELD_LEFT
  if (right > FIELD_RIGHT) right = FIELD_RIGHT
  // The runtime sends only images of even height.
  if ((bottom - top) & 1) {
    if (top > FIELD_TOP) top--
    else bottom++
  }
  if (left < right) await compose(left, top, right - left, bottom - top, near)
  return others
}
