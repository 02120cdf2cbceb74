import { Direction, exits, Ghost, neighbours, pacman, Tile } from "dotcade/brain"

// Replace this straight-line guess with the real number of steps.
function stepsToPacman(from: Tile): number {
  return Math.hypot(pacman().x - from.x, pacman().y - from.y)
}

export function turn(me: Ghost): Direction {
  const ways = neighbours(me).filter((tile) => exits(me).includes(tile.heading))
  return ways.sort((a, b) => stepsToPacman(a) - stepsToPacman(b))[0].heading
}
