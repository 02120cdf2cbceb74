/** The tiles that the arcade's ghosts aim for. */
import { ONE_COLUMN, squaredDistance, TARGET_ORIGIN, targetAt, HIDDEN_COLUMNS } from "../geometry"
import { blinky, Ghost, Name } from "../ghost"
import { pacman } from "../pacman"

const MAZE_ORIGIN = TARGET_ORIGIN + HIDDEN_COLUMNS * ONE_COLUMN

/** The scatter targets, indexed by ghost. They lie four rows above the maze, and just below it. */
export const CORNERS = [
  MAZE_ORIGIN + 25 * ONE_COLUMN - 4,
  MAZE_ORIGIN + 2 * ONE_COLUMN - 4,
  MAZE_ORIGIN + 27 * ONE_COLUMN + 31,
  MAZE_ORIGIN + 31,
]

/**
 * The offset of one tile ahead, indexed by heading. The arcade has an overflow bug, so one tile up is also
 * one tile left.
 */
const ONE_AHEAD = [-ONE_COLUMN - 1, -ONE_COLUMN, 1, ONE_COLUMN]
/** Clyde heads for his corner when he is closer to Pac-Man than this. */
export const CLYDE_RETREAT_TILES = 8

export function aimAtPacman(): number {
  return targetAt(pacman.tile)
}

export function aimByCharacter(ghost: Ghost): number {
  const prey = targetAt(pacman.tile)
  switch (ghost.name) {
    case Name.Pinky:
      return prey + 4 * ONE_AHEAD[pacman.heading]
    case Name.Inky:
      return 2 * (prey + 2 * ONE_AHEAD[pacman.heading]) - targetAt(blinky.nextTile)
    case Name.Clyde: {
      const tooClose =
        squaredDistance(prey, targetAt(ghost.nextTile)) < CLYDE_RETREAT_TILES * CLYDE_RETREAT_TILES
      return tooClose ? CORNERS[Name.Clyde] : prey
    }
    default:
      return prey
  }
}
