/** The size of an actor's picture, and of the window that a ready-made one fills. The asset build shares these. */
export const SPRITE_SIZE = 14
/** From an actor's point to its picture's corner. */
export const SPRITE_LEFT = -6
export const SPRITE_TOP = -7

/** A ready-made picture carries this many pixels of the lane behind it, which wipe its last step. */
export const TRAIL = 2
export const READY_BYTES = SPRITE_SIZE * (SPRITE_SIZE + TRAIL) * 2
/** Of the mark in a corner of Pac-Man's square. */
export const CORNER_ROWS = 3

/** By heading. */
export const WINDOW_LEFT = [SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT, SPRITE_LEFT - TRAIL]
export const WINDOW_TOP = [SPRITE_TOP, SPRITE_TOP, SPRITE_TOP - TRAIL, SPRITE_TOP]
export const WINDOW_WIDTH = [SPRITE_SIZE, SPRITE_SIZE + TRAIL, SPRITE_SIZE, SPRITE_SIZE + TRAIL]

/** A pose is a heading and one of eight strides. Strides count pixels, so mouths and skirts move with the ground covered. */
export const POSES = 32
export const STRIDES = 8

/** Where each set of poses starts in the pose tables, in steps of POSES. The first four sets are by ghost. */
export enum SpriteSet {
  Pacman = 128,
  Blue = 160,
  White = 192,
  Eyes = 224,
  Hidden = 256,
}

/** A ready-made picture's number is its pose, plus this many for each unit of the Food in its trail. */
export const POSES_PER_FOOD = 12

/** A tile's clear lanes are a set of headings, and above those the same again for when red zones are drawn. */
export const LANES_AMONG_RED_ZONES = 4
/** The coach draws a red zone as a bar along the top of its lane. */
export const RED_ZONE_HEIGHT = 3
