/** Ways to choose among a tile's exits without a search. */
import { columnOf, Direction, has, rowOf, targetAt, targetColumn, targetRow } from "../geometry"
import { Ghost } from "../ghost"
import { pacman } from "../pacman"
import { nextRandom } from "../random"

const WORST = -1000

/**
 * The exit whose next tile is nearest the target as the crow flies. A step changes the squared distance
 * by 1 less twice its progress along the offset, so the greatest progress wins, with no multiplying.
 */
export function nearestExit(tile: number, exits: number, target: number): Direction {
  const right = targetColumn(target) - columnOf(tile)
  const down = targetRow(target) - rowOf(tile)
  let best = Direction.Up
  let progress = has(exits, Direction.Up) ? -down : WORST
  if (has(exits, Direction.Left) && -right > progress) {
    best = Direction.Left
    progress = -right
  }
  if (has(exits, Direction.Down) && down > progress) {
    best = Direction.Down
    progress = down
  }
  if (has(exits, Direction.Right) && right > progress) best = Direction.Right
  return best
}

export function greedyTurn(ghost: Ghost, exits: number, target: number): Direction {
  return nearestExit(ghost.nextTile, exits, target)
}

/** Towards the mirror image of Pac-Man, which is the exit that gains the most distance. */
export function fleeingTurn(ghost: Ghost, exits: number): Direction {
  return nearestExit(ghost.nextTile, exits, 2 * targetAt(ghost.nextTile) - targetAt(pacman.tile))
}

/** A first try in the arcade's proportions, turned clockwise until it is open. */
export function blueTurn(exits: number): Direction {
  const roll = nextRandom()
  let turn =
    roll < 258 ? Direction.Right : roll < 550 ? Direction.Down : roll < 857 ? Direction.Left : Direction.Up
  while (!has(exits, turn)) turn = (turn + 3) & 3
  return turn
}

/** Every open exit is as likely as any other. */
export function randomTurn(exits: number): Direction {
  let turn = nextRandom() & 3
  while (!has(exits, turn)) turn = nextRandom() & 3
  return turn
}
