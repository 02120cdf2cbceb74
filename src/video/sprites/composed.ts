/**
 * The slow way to move a sprite, which works whatever the sprite touches: a patch around it is composed from
 * all the layers.
 */
import { Name } from "../../engine/ghost"
import { has, positionAt, yOf } from "../../engine/geometry"
import { FIRST_MEMBER, PICTURE_BYTES, POSE_LAYERS } from "../../generated/art"
import { cornersShow, drawCorners } from "../coach/for-painter"
import { fitsPatch, OVERHEAD_PIXELS, patch } from "../drawing/patch"
import { Draw, drawLayers } from "../drawing/pictures"
import { repaint } from "../drawing/repaint"
import { FIELD_LEFT, FIELD_RIGHT, FIELD_TOP } from "../layout"
import { crowded } from "./crowding"
import { crownShows, drawCrown } from "./crown"
import { poseOf, SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP, walkStepAt, TRAIL } from "./geometry"
import {
  headingIn,
  hiddenSprites,
  markComposed,
  PACMAN,
  shown,
  SPRITES,
  spriteSets,
  spritesToCompose,
  xIn,
} from "./sprites"

/** A sprite's patch is large enough to also cover its position in the previous frame. */
const PATCH_SIZE = SPRITE_SIZE + 2 * TRAIL

/** Makes the next patch the area around one sprite that has moved. @inline */
export function takeMovedSprite(): void {
  const first = FIRST_MEMBER[spritesToCompose]
  const placement = shown[first]
  const bit = 1 << first
  markComposed(bit)
  patch.loneSprite = bit & ~crowded
  patch.inMargin = false
  patch.left = xIn(placement) + (SPRITE_LEFT - TRAIL)
  patch.top = yOf(placement) + (SPRITE_TOP - TRAIL)
  patch.width = patch.height = PATCH_SIZE
}

/**
 * Extends the patch to include each moved sprite that is cheaper to compose with it than separately.
 * @inline
 */
export function joinMovedSprites(): void {
  for (let rest = spritesToCompose; rest; rest &= rest - 1) joinIfCheaper(FIRST_MEMBER[rest])
  clipToField()
}

/** @inline */
function joinIfCheaper(sprite: number): void {
  const placement = shown[sprite]
  const across = xIn(placement) + (SPRITE_LEFT - TRAIL) - patch.left
  const down = yOf(placement) + (SPRITE_TOP - TRAIL) - patch.top
  let width = across + PATCH_SIZE
  let height = down + PATCH_SIZE
  if (width < patch.width) width = patch.width
  if (height < patch.height) height = patch.height
  if (across < 0) width -= across
  if (down < 0) height -= down
  const morePixels = width * height - patch.width * patch.height
  if (morePixels > OVERHEAD_PIXELS + PATCH_SIZE * PATCH_SIZE || !fitsPatch(width, height)) return
  markComposed(1 << sprite)
  if (across < 0) patch.left += across
  if (down < 0) patch.top += down
  patch.width = width
  patch.height = (height + 1) & ~1
  patch.loneSprite = 0
}

/**
 * Clips the patch to the field, leaving a height of 0 or less if nothing remains. Rows that a repaint has yet
 * to reach are left to the repaint.
 * @inline
 */
function clipToField(): void {
  const pastRight = patch.left + patch.width - FIELD_RIGHT
  const pastBottom = patch.top + patch.height - repaint.row
  if (((patch.left - FIELD_LEFT) | (patch.top - FIELD_TOP) | -pastRight | -pastBottom) < 0)
    clipEdges(pastRight, pastBottom)
}

function clipEdges(pastRight: number, pastBottom: number): void {
  if (pastRight > 0) patch.width -= pastRight
  if (patch.left < FIELD_LEFT) {
    patch.width -= FIELD_LEFT - patch.left
    patch.left = FIELD_LEFT
  }
  let bottom = patch.top + patch.height - (pastBottom > 0 ? pastBottom : 0)
  patch.top = patch.top < FIELD_TOP ? FIELD_TOP : patch.top & ~1
  bottom += bottom & 1
  patch.height = patch.width > 0 ? bottom - patch.top : 0
}

/** Returns the set of sprites whose squares touch the patch. @inline */
export function spritesInPatch(): number {
  const first =
    positionAt(patch.left, patch.top) -
    positionAt(SPRITE_LEFT + SPRITE_SIZE - 1, SPRITE_TOP + SPRITE_SIZE - 1)
  const across = patch.width + (SPRITE_SIZE - 1)
  const down = patch.height + (SPRITE_SIZE - 1)
  let sprites = 0
  /** @unroll */
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    // A sprite that is above or left of the first position that touches gets a large offset, since those wrap.
    const offset = shown[sprite] - first
    if (yOf(offset) < down && xIn(offset) < across) sprites |= 1 << sprite
  }
  return sprites & ~hiddenSprites
}

/** @inline */
export function drawSprites(draw: Draw, sprites: number): void {
  const left = patch.left - SPRITE_LEFT
  const top = patch.top - SPRITE_TOP
  /** @unroll */
  for (let sprite = SPRITES - 1; sprite >= 0; sprite--) {
    if (!has(sprites, sprite)) continue
    const placement = shown[sprite]
    const x = xIn(placement) - left
    const y = yOf(placement) - top
    const pose = spriteSets[sprite] + poseOf(headingIn(placement), walkStepAt(placement))
    drawLayers(draw, POSE_LAYERS, pose * PICTURE_BYTES, x, y)
    if (sprite === PACMAN && cornersShow) drawCorners(draw, x, y)
    if (sprite === Name.Blinky && crownShows) drawCrown(draw, x, y)
  }
}
