/**
 * A versus match is two games, with the players swapping places between them. Each is a whole game of its
 * own, so the rules never read this. It is here for the screens and the video to share.
 * @record
 */
export const match = {
  /** Whether this is the second game, in which player two is Pac-Man. */
  isSwapped: false,
  firstScore: 0,
  /** Whether the players have yet to be told who plays what. */
  needsIntroduction: false,
}
