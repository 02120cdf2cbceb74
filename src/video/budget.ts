/**
 * The latest millisecond of a frame in which each kind of drawing may begin, so that it ends, with a
 * garbage collection, inside 85% of the frame. Whatever is left waits for the next frame.
 */
export const CLUSTER_BY = 7
export const LONE_SPRITE_BY = 9
export const SCORE_BY = 9
export const READY_BY = 10
export const LOADING_BY = 5

/** Dirty tiles that fit in each millisecond that is left before this one. */
export const BLOCKS_BY = 11
export const TILES_PER_MILLISECOND = 6
