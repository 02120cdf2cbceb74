/** Four roles that close different exits. Each closes in on Pac-Man once it has reached its post. */
import { Direction, ONE_COLUMN, squaredDistance, TARGET_ORIGIN, targetAt } from "../geometry"
import { Ghost, Name } from "../ghost"
import { pacman } from "../pacman"
import { maze, tileFlags } from "../setup"
import { corridorThrough } from "./corridors"

/** Squared tiles from its post at which a ghost goes for Pac-Man himself. */
const AT_POST = 9

function junctionTarget(junction: number): number {
  return TARGET_ORIGIN + maze.graph.column[junction] * ONE_COLUMN + maze.graph.row[junction]
}

/** The corridor that Pac-Man is in, taken the way he faces, or round the corner if he faces a wall. */
function corridorAhead(): number {
  const exits = tileFlags[pacman.tile]
  let exit: Direction = pacman.heading
  if (!(exits & (1 << exit))) exit ^= exits & (1 << (exit ^ 1)) ? 1 : exits & (1 << (exit ^ 3)) ? 3 : 2
  return corridorThrough(pacman.tile, exit)
}

/** Blinky chases. Pinky makes for the junction ahead. Inky and Clyde take the junctions on either side of it. */
export function aimByRole(ghost: Ghost): number {
  const prey = targetAt(pacman.tile)
  if (ghost.name === Name.Blinky) return prey
  const graph = maze.graph
  const ahead = corridorAhead()
  let junction = graph.farEnd[ahead]
  if (ghost.name !== Name.Pinky) {
    const side = ghost.name === Name.Inky ? 1 : 3
    let exit = (graph.wayBack[ahead] + side) & 3
    while (!graph.steps[(junction << 2) | exit]) exit = (exit + side) & 3
    junction = graph.farEnd[(junction << 2) | exit]
  }
  const post = junctionTarget(junction)
  return squaredDistance(post, targetAt(ghost.nextTile)) <= AT_POST ? prey : post
}
