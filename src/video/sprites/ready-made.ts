/**
 * Moves the actors' sprites on the panel. One that glides straight along a clear lane is sent ready-made,
 * with a trail that wipes its last step. Any other is composed, at three times the cost.
 */
import { Actor, Direction, has, POSITION_MASK, TILE_STEP, xOf, yOf } from "../../engine/geometry"
import { food } from "../../engine/player"
import { GLIDE_BIAS, GLIDES, READY_PICTURES, READY_POSES } from "../../generated/ready"
import { send } from "../../platform/bus"
import { aimers, withCorners } from "../coach/corners"
import { ACTORS, crowdedSprites } from "./crowding"
import { firstLane, isMarkInWake, marksShow } from "../coach/marks"
import { clearLanes } from "../maze/layers"
import { openWindow } from "../panel/commands"
import { POSES_PER_FOOD, STRIDES, WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH } from "./geometry"
import { spriteSets, moveSprite, PACMAN, shown, SPRITES, placementOf } from "./sprites"

const NOT_READY = 0

/** @inline */
export async function paintActors(): Promise<void> {
  const crowded = crowdedSprites()
  /** @unroll */
  for (let sprite = SPRITES - 1; sprite >= 0; sprite--) await paintActor(sprite, ACTORS[sprite], crowded)
}

/** @inline */
async function paintActor(sprite: number, actor: Actor, crowded: number): Promise<void> {
  const position = actor.position
  const heading = actor.heading
  const placement = placementOf(position, heading)
  if (placement === shown[sprite]) return
  const x = xOf(position)
  let picture = NOT_READY
  if (!has(crowded, sprite) && glides(placement - shown[sprite], actor.tile, heading)) {
    const pose = spriteSets[sprite] + heading * STRIDES + ((position + x) & (STRIDES - 1))
    picture = READY_POSES[pose + food[actor.tile - TILE_STEP[heading]] * POSES_PER_FOOD]
    if (marksShow && isMarkInWake(x, yOf(position), heading)) picture = NOT_READY
  }
  if (!picture) return moveSprite(sprite, placement)
  shown[sprite] = placement
  await openWindow(x + WINDOW_LEFT[heading], yOf(position) + WINDOW_TOP[heading], WINDOW_WIDTH[heading])
  if (sprite === PACMAN && aimers) await send(withCorners(READY_PICTURES[picture], heading))
  else await send(READY_PICTURES[picture])
}

/** @inline Whether a trail covers this change of position, and touches nothing but black and dots. */
function glides(change: number, tile: number, heading: Direction): number {
  return GLIDES[(change + GLIDE_BIAS) & POSITION_MASK] & clearLanes[tile] & (firstLane << heading)
}
