/**
 * The settings of a game. These and the player's moves determine the game completely. The engine's setup, the
 * simulator's messages and the header of a saved game are all derived from this table.
 *
 * Every choice is stored as a number: either a value from `least` to `most`, or an index into a list of names
 * or `words`. The exception is `tour`, which is 1 if the game has a list of further mazes. `arcade` is a
 * choice's value in the original game.
 */
export const CHOICES = {
  level: { arcade: 1, least: 1, most: 1000000 },
  ghosts: { arcade: "arcade" },
  maze: { arcade: "arcade" },
  temper: { arcade: "arcade" },
  seed: { arcade: 0, least: 0, most: 0x7fffffff },
  players: { arcade: 1, least: 1, most: 2 },
  lives: { arcade: 3, least: 1, most: 5 },
  /** The score that earns the extra life, or 0 for none. */
  bonus: { arcade: 10000, least: 0, most: 1000000 },
  /** The arcade's hard setting, which leaves five levels out. */
  hard: { arcade: 0, words: ["off", "on"] },
  /** Whether Pac-Man moves at twice his speed. */
  fast: { arcade: 0, words: ["off", "on"] },
  /** How fast the frames are shown. The engine plays the same frames at every speed. */
  speed: { arcade: 0, words: ["full", "3/4", "half"] },
  /** Whether the maze changes every few levels. See tour.ts. */
  tour: { arcade: 0 },
  /** Whether a second stick steers Blinky. See versus.ts. */
  versus: { arcade: 0, words: ["off", "on"] },
}

export type Choice = keyof typeof CHOICES
export type Choices = { [Key in Choice]: number }
