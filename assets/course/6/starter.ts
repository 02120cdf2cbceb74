import { Actor, clone, Direction, distance, dots, energizers, Future, neighbours, Tile } from "dotcade/brain"

// How many moves it looks ahead, and the frames in each. Eight frames are about one tile.
const DEPTH = 1
const FRAMES = 8

// How good a position is for Pac-Man.
function worth(game: Future, goal: Tile): number {
  return game.score + 5000 * game.lives - distance(game.pacman(), goal)
}

// The worth of the best position that he can reach, if his first move is this way.
function search(game: Future, way: Direction, goal: Tile, depth: number): number {
  const next = game.clone().step(way, FRAMES)
  if (depth === 1 || next.round !== game.round || next.isOver) return worth(next, goal)
  return Math.max(...next.exits(next.pacman()).map((onward) => search(next, onward, goal, depth - 1)))
}

let goal: Tile | undefined

export function steer(me: Actor): Direction {
  const game = clone()
  // Once his goal is eaten, he picks the food that looks nearest.
  if (!goal || !(game.hasDot(goal) || game.hasEnergizer(goal))) {
    const gap = ({ x, y }: Tile): number => Math.abs(x - me.x) + Math.abs(y - me.y)
    goal = [...dots(), ...energizers()].reduce((one, other) => (gap(other) < gap(one) ? other : one))
  }
  const ways = neighbours(me).map((tile) => tile.heading)
  const worths = ways.map((way) => search(game, way, goal!, DEPTH))
  return ways[worths.indexOf(Math.max(...worths))]
}
