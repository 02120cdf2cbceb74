/** The words of the coach's note on the ghosts' mode. The build also uses these, to pre-render them. */

/** Indexed by Mode. */
export const MODE_NAMES = ["SCATTER", "CHASE", "FRIGHT"]
/** The note has a fixed width, so that it always covers the previous one. */
export const MODE_LETTERS = 10
