/** The arcade's targets. */
import { ONE_COLUMN, squaredDistance, TARGET_ORIGIN, targetAt, UNSEEN_COLUMNS } from "../geometry"
import { blinky, Ghost, Name } from "../ghost"
import { pacman } from "../pacman"

const MAZE_ORIGIN = TARGET_ORIGIN + UNSEEN_COLUMNS * ONE_COLUMN

/** By ghost. They lie four rows above the maze and just below it. */
export const CORNERS = [
  MAZE_ORIGIN + 25 * ONE_COLUMN - 4,
  MAZE_ORIGIN + 2 * ONE_COLUMN - 4,
  MAZE_ORIGIN + 27 * ONE_COLUMN + 31,
  MAZE_ORIGIN + 31,
]

/** By heading. The arcade's arithmetic overflows, so a tile up is also a tile left. */
const ONE_AHEAD = [-ONE_COLUMN - 1, -ONE_COLUMN, 1, ONE_COLUMN]
export const CLYDE_SHYNESS = 8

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
      const tooClose = squaredDistance(prey, targetAt(ghost.nextTile)) < CLYDE_SHYNESS * CLYDE_SHYNESS
      return tooClose ? CORNERS[Name.Clyde] : prey
    }
    default:
      return prey
  }
}
