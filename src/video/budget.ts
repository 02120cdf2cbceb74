/**
 * The latest millisecond of a frame in which each kind of drawing may begin, so that it ends, with a
 * garbage collection, inside the frame. Whatever is left waits for the next frame.
 */
export const CROWD_BY = 5
export const PAIR_BY = 7
export const LONE_SPRITE_BY = 8
export const SCORE_BY = 9
export const READY_BY = 10
export const LOADING_BY = 8

/** Dirty tiles that fit in each millisecond that is left before this one. */
export const BLOCKS_BY = 11
/** In play a block has sprites to compose, and costs about as much as a cluster. */
export const BLOCKS_IN_PLAY_BY = 7
export const TILES_PER_MILLISECOND = 6
