/**
 * The fast way to move a sprite. One that is moving straight along a clear lane is sent as a pre-rendered
 * picture, which the build has drawn in the panel's own colours, with a trail that erases its last step. Any
 * other sprite is left to be composed, which costs three times as much.
 */
import { Direction, has, WITHIN_TILE_X, WITHIN_TILE_Y, xOf, yOf } from "../../engine/geometry"
import { Name } from "../../engine/ghost"
import {
  HAS_PRERENDERED_TILES,
  HERO_COVERS_CORNERS,
  PRERENDERED_PICTURES,
  PRERENDERED_POSES,
} from "../../generated/prerendered"
import { send } from "../../platform/bus"
import { cornersShow, marksShow, withCorners, withTrailMark } from "../coach/for-painter"
import { openWindow } from "../panel/commands"
import { ACTORS, crowded, findCrowdedSprites, NOW, unseenSprites } from "./crowding"
import { crownShows, withCrown } from "./crown"
import { withDoor } from "./door"
import { walkStepAt, WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH } from "./geometry"
import { enterLane, ghostsInDoor } from "./lanes"
import {
  firstPoses,
  forgetLane,
  markComposed,
  moveSprite,
  NOT_KNOWN,
  PACMAN,
  placementOf,
  RESEND,
  shown,
  SPRITES,
} from "./sprites"

/** The bits of a placement that stay the same while a ghost crosses one tile. */
const GHOST_LANE_BITS = ~(WITHIN_TILE_X | WITHIN_TILE_Y | RESEND)
/**
 * The same bits for Pac-Man, indexed by heading. They differ because he also slides sideways when he cuts a
 * corner.
 */
const PACMAN_LANE_BITS = [~WITHIN_TILE_Y, ~WITHIN_TILE_X, ~WITHIN_TILE_Y, ~WITHIN_TILE_X]

/** @inline */
export async function sendPrerenderedSprites(): Promise<void> {
  findCrowdedSprites()
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++)
    await followActor(sprite, NOW[sprite].position, ACTORS[sprite].heading)
  if (unseenSprites) markComposed(unseenSprites)
}

/** @inline */
async function followActor(sprite: number, position: number, heading: Direction): Promise<void> {
  const placement = placementOf(position, heading)
  const change = placement ^ shown[sprite]
  if (!HAS_PRERENDERED_TILES || has(crowded, sprite)) {
    // The lane must be checked again, because it may be Pac-Man who is near, and he may eat the dot behind
    // this sprite.
    forgetLane(sprite)
    if (change) moveSprite(sprite, placement)
  } else if (change) {
    const laneBits = sprite === PACMAN ? PACMAN_LANE_BITS[heading] : GHOST_LANE_BITS
    let firstPose = firstPoses[sprite]
    if (change & laneBits || firstPose === NOT_KNOWN) firstPose = enterLane(sprite, position, heading)
    const picture = pictureFor(sprite, firstPose, position, heading)
    if (!picture) return moveSprite(sprite, placement)
    shown[sprite] = placement
    await sendPicture(sprite, picture, position, heading)
  }
}

/** Returns undefined if the sprite must be composed. @inline */
function pictureFor(sprite: number, firstPose: number, position: number, heading: Direction): Buffer {
  let picture = PRERENDERED_PICTURES[PRERENDERED_POSES[firstPose + walkStepAt(position)]]
  if (marksShow && picture) {
    picture = withTrailMark(picture, position, heading)
    // The coach's corner marks can be added to a pre-rendered picture only if its corners are black.
    if (sprite === PACMAN && cornersShow && HERO_COVERS_CORNERS[0]) picture = undefined
  }
  if (sprite !== PACMAN && ghostsInDoor && has(ghostsInDoor, sprite) && picture)
    picture = withDoor(picture, firstPose + walkStepAt(position), position, heading)
  return picture
}

/** @inline */
async function sendPicture(
  sprite: number,
  picture: Buffer,
  position: number,
  heading: Direction,
): Promise<void> {
  await openWindow(
    xOf(position) + WINDOW_LEFT[heading],
    yOf(position) + WINDOW_TOP[heading],
    WINDOW_WIDTH[heading],
  )
  if (sprite === PACMAN && cornersShow) await send(withCorners(picture, heading))
  else if (sprite === Name.Blinky && crownShows) await send(withCrown(picture, heading))
  else await send(picture)
}
