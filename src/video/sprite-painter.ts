/**
 * Moves the sprites on the panel. A sprite that glides straight along a clear lane is sent ready-made,
 * with a black wake that wipes its last step. Any other is composed, at more than twice the cost.
 */
import { Direction, ONE_X, PIXEL_STEP, POSITION_MASK, TILE_STEP } from "../engine/geometry"
import { food } from "../engine/player"
import {
  READY_DOT,
  READY_HEADINGS,
  READY_PICTURES,
  READY_POSES,
  SKIRT_POSES,
  SKIRTS,
  WAKE_DOT_BYTES,
  WAKE_DOT_ROWS,
} from "../generated/ready"
import { millis, send, timeSince } from "../platform/bus"
import { CROWD_BY, LONE_SPRITE_BY, PAIR_BY, READY_BY } from "./budget"
import { paintCluster } from "./clusters"
import { clutter, crowdedSprites, EVERYWHERE } from "./crowding"
import { clearways } from "./maze-layers"
import { openWindow } from "./panel"
import { POSES, READY_BYTES, WAKE, WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH } from "./sprite-geometry"
import { actors, costumes, HEADING_SHIFT, LAST_SPRITE, shown, STALE, visibleSprites } from "./sprites"

/** Like LAST_SPRITE, it puts Pac-Man first, but it takes the ghosts the other way round. */
const OTHER_WAY = hex`00 00 01 00 02 00 01 00 03 00 01 00 02 00 01 00 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04`

const SPRITE_COUNT = hex`00 01 01 02 01 02 02 03 01 02 02 03 02 03 03 04 01 02 02 03 02 03 03 04 02 03 03 04 03 04 04 05`
const GHOST_SPRITES = 0b01111

/** By change of position: `1 << heading` if it is a straight move that a wake covers, or no move at all. */
const GLIDE_BIAS = WAKE * ONE_X
const GLIDES = Buffer.alloc(2 * GLIDE_BIAS + 1)
for (let heading = Direction.Up; heading <= Direction.Right; heading++) {
  for (let steps = 0; steps <= WAKE; steps++) GLIDES[GLIDE_BIAS + steps * PIXEL_STEP[heading]] |= 1 << heading
}

const patched = Buffer.alloc(READY_BYTES)
const patch = patched.blitAt

/** The order swaps on each frame, so a ghost that was put off goes early on the next. */
let nextSprite = OTHER_WAY
/** Four or five in one window could overrun the frame, so Pac-Man goes with each two of the ghosts in turn. */
let halfOfCrowd = 0b10011

export async function paintSprites(frameStart: number): Promise<void> {
  const crowded = crowdedSprites() & visibleSprites
  let apart = visibleSprites ^ crowded
  if (crowded) await paintCrowded(crowded, frameStart)

  nextSprite = nextSprite === OTHER_WAY ? LAST_SPRITE : OTHER_WAY
  while (apart) {
    const sprite = nextSprite[apart]
    apart ^= 1 << sprite
    const actor = actors[sprite]
    const position = actor.position
    const heading = actor.heading
    const to = position | (heading << HEADING_SHIFT)
    if (to === shown[sprite]) continue
    const elapsed = millis() - frameStart
    if (elapsed > READY_BY) return postpone(apart | (1 << sprite))

    const x = position >> 8
    const pose = (heading << 3) | ((position + x) & 7)
    const look = costumes[sprite] + pose
    if (
      GLIDES[(to - shown[sprite] + GLIDE_BIAS) & POSITION_MASK] &
      clearways[actor.tile] &
      READY_HEADINGS[look]
    ) {
      shown[sprite] = to
      await openWindow(
        x + WINDOW_LEFT[heading],
        (position & 0xff) + WINDOW_TOP[heading],
        WINDOW_WIDTH[heading],
      )
      if (WAKE_DOT_BYTES[pose]) await send(withPatches(look, food[actor.tile - TILE_STEP[heading]]))
      else await send(READY_PICTURES[READY_POSES[look]])
    } else if ((elapsed || (await timeSince(frameStart))) > LONE_SPRITE_BY) {
      postpone(1 << sprite)
    } else {
      await paintCluster(1 << sprite, true)
    }
  }
}

/** Among the coach's marks every sprite counts as crowded, though few share a window. */
async function paintCrowded(sprites: number, frameStart: number): Promise<void> {
  while (sprites) {
    const count = clutter === EVERYWHERE ? 0 : SPRITE_COUNT[sprites]
    if ((await timeSince(frameStart)) > (count > 2 ? CROWD_BY : PAIR_BY)) return postpone(sprites)
    let some = sprites
    if (count > 3) {
      halfOfCrowd ^= GHOST_SPRITES
      some &= halfOfCrowd
    }
    sprites = (await paintCluster(some, false)) | (sprites ^ some)
  }
}

/** Another sprite may wipe part of one that has not moved yet, so each is drawn afresh on the next frame. */
function postpone(sprites: number): void {
  for (; sprites; sprites ^= 1 << LAST_SPRITE[sprites]) shown[LAST_SPRITE[sprites]] |= STALE
}

/** As a sprite crosses a tile's centre its skirt flutters, and the dot behind it shows in its wake. */
function withPatches(look: number, dotBehind: number): Buffer {
  const skirt = SKIRT_POSES[look]
  if (!(skirt | dotBehind)) return READY_PICTURES[READY_POSES[look]]
  patch(0, READY_PICTURES[READY_POSES[look]], 0, READY_BYTES)
  if (skirt) patch(SKIRTS[skirt][0] * 2, SKIRTS[skirt], 1, READY_BYTES)
  if (dotBehind) {
    const pose = look & (POSES - 1)
    const bytes = WAKE_DOT_BYTES[pose]
    patch(WAKE_DOT_ROWS[pose] * 2, READY_DOT, 0, bytes)
    patch(WAKE_DOT_ROWS[pose + POSES] * 2, READY_DOT, 0, bytes)
  }
  return patched
}
