/**
 * Moves the sprites on the panel. A sprite that glides straight along a clear lane is sent ready-made,
 * with a black wake that wipes its last step. Any other goes to the compositor, at about twice the cost.
 */
import { ONE_X, POSITION_MASK, TILE_STEP } from "../engine/geometry"
import { food } from "../engine/player"
import { GLIDE_BIAS, GLIDES, READY_DOT, READY_PICTURES, READY_POSES, SKIRT_POSES, SKIRTS, WAKE_DOT_BYTES, WAKE_DOT_ROWS } from "../generated/ready"
import { send } from "../platform/bus"
import { crowdedSprites } from "./crowding"
import { addDamage } from "./damage"
import { clearways } from "./walls"
import { openWindow } from "./panel"
import {
  Costume,
  POSES,
  READY_BYTES,
  SPRITE_LEFT,
  SPRITE_SIZE,
  SPRITE_TOP,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
} from "./sprite-geometry"
import { ABSENT, PACMAN, Sprite, sprites } from "./sprites"

const HEADING_SHIFT = 16
/** Up to four pixels either way on both axes. */
const SHORT_MOVE = 4 * ONE_X + 4
const LONG_MOVE_BITS = 0xf8f8

const patched = Buffer.alloc(READY_BYTES)
const patch = patched.blitAt

/** The order swaps on each frame, so the first sprite finds one of its two ranges still set on the panel. */
let order = -1

export async function paintSprites(): Promise<void> {
  const crowded = crowdedSprites()
  order = -order
  const end = order > 0 ? PACMAN + 1 : -1
  for (let index = order > 0 ? 0 : PACMAN; index !== end; index += order) {
    const sprite = sprites[index]
    const actor = sprite.actor
    const position = actor.position
    const heading = actor.heading
    const shown = position | (heading << HEADING_SHIFT)
    const change = shown - sprite.shown
    if (!change) continue

    const tile = actor.tile
    const glides = (GLIDES[(change + GLIDE_BIAS) & POSITION_MASK] & clearways[tile]) >> heading
    const x = position >> 8
    const pose = (heading << 3) | ((position + x) & 7)
    const look = sprite.costume + pose
    const ready = READY_POSES[look]
    if (glides & ~(crowded >> index) & 1) {
      if (ready) {
        sprite.shown = shown
        let pixels = READY_PICTURES[ready]
        if (WAKE_DOT_BYTES[pose]) pixels = withPatches(pixels, look, food[tile - TILE_STEP[heading]])
        await openWindow(x + WINDOW_LEFT[heading], (position & 0xff) + WINDOW_TOP[heading], WINDOW_WIDTH[heading])
        await send(pixels)
        continue
      }
    }
    damageSprite(sprite, shown)
  }
}

/** As a sprite crosses a tile's centre its skirt flutters, and the dot behind it shows in its wake. */
function withPatches(pixels: Buffer, look: number, dotBehind: number): Buffer {
  const skirt = SKIRT_POSES[look]
  if (!(skirt | dotBehind)) return pixels
  patch(0, pixels, 0, READY_BYTES)
  if (skirt) patch(SKIRTS[skirt][0] * 2, SKIRTS[skirt], 1, READY_BYTES)
  if (dotBehind) {
    const pose = look & (POSES - 1)
    const bytes = WAKE_DOT_BYTES[pose]
    patch(WAKE_DOT_ROWS[pose] * 2, READY_DOT, 0, bytes)
    patch(WAKE_DOT_ROWS[pose + POSES] * 2, READY_DOT, 0, bytes)
  }
  return patched
}

function damageSprite(sprite: Sprite, shown: number): void {
  const before = sprite.shown
  if (sprite.costume === Costume.Hidden) {
    sprite.shown = ABSENT
    if (!(before & ABSENT)) damageBetween(before, before)
    return
  }
  sprite.shown = shown
  if (before & ABSENT) return damageBetween(shown, shown)
  if (!((shown - before + SHORT_MOVE) & LONG_MOVE_BITS)) return damageBetween(before, shown)
  damageBetween(before, before)
  damageBetween(shown, shown)
}

function damageBetween(from: number, to: number): void {
  const fromX = ((from >> 8) & 0xff) + SPRITE_LEFT
  const toX = ((to >> 8) & 0xff) + SPRITE_LEFT
  const fromY = (from & 0xff) + SPRITE_TOP
  const toY = (to & 0xff) + SPRITE_TOP
  addDamage(
    fromX < toX ? fromX : toX,
    fromY < toY ? fromY : toY,
    (fromX < toX ? toX : fromX) + SPRITE_SIZE,
    (fromY < toY ? toY : fromY) + SPRITE_SIZE,
  )
}
