/** The size of a sprite, and of the window that a ready-made one fills. The build's tables share these. */
import { Direction, positionAt, xOf } from "../../engine/geometry"

export const SPRITE_SIZE = 14
/** From an actor's position to the corner of its sprite. */
export const SPRITE_LEFT = -6
export const SPRITE_TOP = -7

/**
 * A picture is drawn one colour at a time, and this many of its colours have shapes that are ready to draw. Any others
 * are extra layers, each of which is a colour and the bits of a whole sprite. Their offsets start above 0, which means none.
 */
export const MOST_QUICK_COLOURS = 3
export const EXTRA_LAYER_BYTES = 1 + 2 * SPRITE_SIZE
export const FIRST_EXTRA_LAYER = 256

/** No sprite moves further in a frame. A ready-made picture has a trail of this many pixels, which erases its last step. */
export const TRAIL = 2
export const READY_BYTES = SPRITE_SIZE * (SPRITE_SIZE + TRAIL) * 2

/** By heading: the window's corner, from the actor's position, and its width. */
export const WINDOW_LEFT = [SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT - TRAIL]
export const WINDOW_TOP = [SPRITE_TOP, SPRITE_TOP, SPRITE_TOP - TRAIL, SPRITE_TOP]
export const WINDOW_WIDTH = [SPRITE_SIZE, SPRITE_SIZE + TRAIL, SPRITE_SIZE, SPRITE_SIZE + TRAIL]

/** The coach's mark in a corner of Pac-Man's square. */
export const CORNER_WIDTH = 4
export const CORNER_HEIGHT = 3

/** A pose is a heading and one of eight strides. Strides count pixels, so mouths and skirts move with the ground covered. */
export const POSES = 32
export const STRIDES = 8

/** @inline */
export function strideAt(position: number): number {
  return (position + xOf(position)) & (STRIDES - 1)
}

/** @inline */
export function poseOf(heading: Direction, stride: number): number {
  return heading * STRIDES + stride
}

/** Where each set of poses starts in the pose tables, in steps of POSES. The first four sets are by ghost. */
export enum SpriteSet {
  Pacman = 128,
  Blue = 160,
  White = 192,
  Eyes = 224,
  Hidden = 256,
}

/** The ready-made pictures that have a dot in their trail start this far on in the table. */
export const POSES_WITH_A_DOT = 256

/** A tile's clear lanes are two sets of headings: those clear of walls, and above them those also clear of energizers. */
export const CLEAR_OF_ENERGIZERS = 4

/** From a position to the bottom right of the area that is near it. */
export const NEAR_CORNER = positionAt(16, 16)

/** @inline Whether a position lies in the 32 by 32 pixels whose bottom right is `corner`. */
export function isWithinReach(corner: number, position: number): boolean {
  return !((corner - position) & positionAt(0xe0, 0xe0))
}

/** @inline Whether `b` is from 15 pixels before `a` to 16 after it, on both axes. Two sprites that touch always are. */
export function isNear(a: number, b: number): boolean {
  return isWithinReach(a + NEAR_CORNER, b)
}
