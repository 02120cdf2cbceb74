/**
 * The size of a sprite, and of the window that a pre-rendered sprite fills. The build also uses these to make
 * its tables.
 */
import { Direction, positionAt, xOf } from "../../engine/geometry"

export const SPRITE_SIZE = 14
/** The offset from an actor's position to the top left corner of its sprite. */
export const SPRITE_LEFT = -6
export const SPRITE_TOP = -7

/**
 * A picture is drawn one colour at a time. If it has up to this many colours, each has a shape that is ready to draw.
 * Otherwise only its first does, and the rest are extra layers, each of which is a colour and the bits of a whole
 * sprite. The offsets of extra layers start above 0, because 0 means that there are none.
 */
export const MAX_QUICK_COLOURS = 3
export const EXTRA_LAYER_BYTES = 1 + 2 * SPRITE_SIZE
export const FIRST_EXTRA_LAYER = 256

/**
 * No sprite moves further than this in a frame. A pre-rendered picture includes a trail of this many pixels
 * behind the sprite, which erases its previous position.
 */
export const TRAIL = 2
export const PRERENDERED_BYTES = SPRITE_SIZE * (SPRITE_SIZE + TRAIL) * 2

/** Indexed by heading: the offset from the actor's position to the window's corner, and the window's width. */
export const WINDOW_LEFT = [SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT - TRAIL]
export const WINDOW_TOP = [SPRITE_TOP, SPRITE_TOP, SPRITE_TOP - TRAIL, SPRITE_TOP]
export const WINDOW_WIDTH = [SPRITE_SIZE, SPRITE_SIZE + TRAIL, SPRITE_SIZE, SPRITE_SIZE + TRAIL]

/** @inline */
export function windowHeight(heading: Direction): number {
  return 2 * SPRITE_SIZE + TRAIL - WINDOW_WIDTH[heading]
}

/** The house's door is a stripe that starts this far below the doorstep. */
export const DOOR_TOP = 8
export const DOOR_HEIGHT = 2

/** The size of the coach's mark in a corner of Pac-Man's sprite. */
export const CORNER_WIDTH = 4
export const CORNER_HEIGHT = 3
/** The rows of the steered ghost that its crown replaces. */
export const CROWN_HEIGHT = 3

export const FRAMES_PER_DYING_PICTURE = 11

/**
 * A pose is a heading and one of eight walk steps. The step comes from the position, so mouths and skirts move
 * in step with the distance covered.
 */
export const POSES = 32
export const WALK_STEPS = 8

/** @inline */
export function walkStepAt(position: number): number {
  return (position + xOf(position)) & (WALK_STEPS - 1)
}

/** @inline */
export function poseOf(heading: Direction, walkStep: number): number {
  return heading * WALK_STEPS + walkStep
}

/**
 * The index at which each set of poses starts in the pose tables. The four ghosts' own sets come first, at
 * multiples of POSES.
 */
export enum SpriteSet {
  Pacman = 128,
  Blue = 160,
  White = 192,
  Eyes = 224,
  Hidden = 256,
}

/** The pre-rendered pictures that have a dot in their trail start at this offset in the table. */
export const POSES_WITH_A_DOT = 256
/** The table ends with eight walk steps that have no picture, for a sprite whose lane is not clear. */
export const NOT_CLEAR = 2 * POSES_WITH_A_DOT
/** The number of the picture of a pose that is not pre-rendered. It is past the end of any list of pictures. */
export const NO_PICTURE = 255

/**
 * A tile's clear lanes are two sets of headings in one byte. The low four bits are those that are clear of
 * walls, and the bits from this one up are those that are also clear of energizers.
 */
export const CLEAR_OF_ENERGIZERS = 4

/** The offset from a position to the bottom right corner of the square that counts as near it. */
export const NEAR_CORNER = positionAt(16, 16)
/** These bits are 0 in any offset that lies within that square. */
export const NEAR_MASK = positionAt(0xe0, 0xe0)

/** Whether a position lies in the 32 by 32 square whose bottom right is `corner`. @inline */
export function isWithinReach(corner: number, position: number): boolean {
  return !((corner - position) & NEAR_MASK)
}

/**
 * Whether `b` is between 15 pixels before `a` and 16 after it, on both axes. That is always true of two
 * sprites that touch.
 * @inline
 */
export function isNear(a: number, b: number): boolean {
  return isWithinReach(a + NEAR_CORNER, b)
}

/**
 * The same for a square that is twice as wide. A sprite that is outside it cannot touch a tile at the point before it
 * next checks its lane.
 * @inline
 */
export function mayReach(point: number, position: number): boolean {
  return !((point + 2 * NEAR_CORNER - position) & positionAt(0xc0, 0xc0))
}
