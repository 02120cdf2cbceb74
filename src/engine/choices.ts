/**
 * What is chosen for a game. With the stick's moves, this decides it completely. The setup, the simulator's link
 * and the lines of a saved game all follow this table. A choice is a number in a range, or a place in a list of
 * names or of fixed words.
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
  /** Pac-Man at twice his speed. */
  fast: { arcade: 0, words: ["off", "on"] },
  /** How quickly the frames are shown. The engine plays the same frames at every speed. */
  speed: { arcade: 0, words: ["full", "3/4", "half"] },
  /** Whether the maze changes as the levels go by. See tour.ts. */
  tour: { arcade: 0 },
}

export type Choice = keyof typeof CHOICES
export type Choices = { [Key in Choice]: number }
