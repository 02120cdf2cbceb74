/**
 * Moves the sprites on the panel. A sprite that glides straight along a clear lane is sent ready-made,
 * with a black wake that wipes its last step. Any other is composed, at more than twice the cost.
 */
import { POSITION_MASK, TILE_STEP } from "../engine/geometry"
import { food } from "../engine/player"
import {
  GLIDE_BIAS,
  GLIDES,
  READY_DOT,
  READY_HEADINGS,
  READY_PICTURES,
  READY_POSES,
  SKIRT_POSES,
  SKIRTS,
  WAKE_DOT_BYTES,
  WAKE_DOT_ROWS,
} from "../generated/ready"
import { millis, send } from "../platform/bus"
import { CLUSTER_BY, LONE_SPRITE_BY, READY_BY } from "./budget"
import { paintCluster } from "./clusters"
import { clutter, crowdedSprites, EVERYWHERE } from "./crowding"
import { clearways } from "./maze-layers"
import { openWindow } from "./panel"
import { POSES, READY_BYTES, WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH } from "./sprite-geometry"
import { actors, costumes, HEADING_SHIFT, LAST_SPRITE, shown, STALE, visibleSprites } from "./sprites"

/** Like LAST_SPRITE, it puts Pac-Man first, but it takes the ghosts the other way round. */
const OTHER_WAY = hex`00 00 01 00 02 00 01 00 03 00 01 00 02 00 01 00 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04`

const patched = Buffer.alloc(READY_BYTES)
const patch = patched.blitAt

/** The order swaps on each frame, so a ghost that was put off goes early on the next. */
let nextSprite = OTHER_WAY

export async function paintSprites(frameStart: number): Promise<void> {
  let crowded = crowdedSprites() & visibleSprites
  let apart = visibleSprites ^ crowded
  // Among the coach's marks every sprite counts as crowded, though few share a window.
  while (crowded && millis() - frameStart <= (clutter === EVERYWHERE ? LONE_SPRITE_BY : CLUSTER_BY[crowded]))
    crowded = await paintCluster(crowded, false)
  if (crowded) postpone(crowded)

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
    } else if (elapsed > LONE_SPRITE_BY) {
      postpone(1 << sprite)
    } else {
      await paintCluster(1 << sprite, true)
    }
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
