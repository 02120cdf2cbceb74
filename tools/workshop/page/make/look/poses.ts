/** How a stroke changes the poses of one character. */
import { SPRITE_SIZE } from "../../../../../src/video/sprites/geometry"
import {
  DYING_NAMES,
  HERO_NAMES,
  OWN_BODIES,
  SHARED_BODY,
  SPRITE_NAMES,
} from "../../../../content/art/sprites"
import { Bitmap } from "../../../../support/bitmap"

/** These poses take turns as a character moves, so anything that is on only one of them flickers. */
const MOVING_SETS = [HERO_NAMES, SHARED_BODY, ...OWN_BODIES]
const OTHER_SETS = [DYING_NAMES, SPRITE_NAMES.filter((name) => name.startsWith("eyes-"))]

/** This picture, and the other poses of the same character. */
export function poseNamesOf(name: string): string[] {
  return [...MOVING_SETS, ...OTHER_SETS].find((names) => names.includes(name)) ?? [name]
}

export function isMovingPose(name: string): boolean {
  return MOVING_SETS.some((names) => names.includes(name))
}

/**
 * Paints on `pose` a stroke that was made on `open`. A pixel in which the two differ is left alone, so that a mouth
 * still opens and a skirt still flutters.
 */
export function withStroke(
  pose: Bitmap,
  open: Bitmap,
  isPainted: (x: number, y: number) => boolean,
  ink: string,
): Bitmap {
  return new Bitmap(SPRITE_SIZE, SPRITE_SIZE, (x, y) =>
    isPainted(x, y) && pose.at(x, y) === open.at(x, y) ? ink : pose.at(x, y),
  )
}
