/** From tiles to the junction graph. */
import { Direction, TARGET_BIAS, TILE_MASK, TILE_STEP, tileNear } from "../geometry"
import { EXITS } from "../maze"
import { reversed } from "../search"
import { maze, tileFlags } from "../setup"

/** The corridor that a step from an open tile, through one of its exits, is part of. */
export function corridorThrough(tile: number, exit: Direction): number {
  const here = maze.along[tile]
  if (here < 4) return (maze.anchor[tile] << 2) | exit
  const next = (tile + TILE_STEP[exit]) & TILE_MASK
  const there = maze.along[next]
  if (there < 4) return reversed((maze.anchor[next] << 2) | (exit ^ 2))
  const corridor = (maze.anchor[tile] << 2) | (here & 3)
  return there > here ? corridor : reversed(corridor)
}

/** A target in a wall or off the board snaps to the nearest tile that can be reached. */
export function reachableTile(target: number): number {
  const column = (target >> 8) - TARGET_BIAS
  const row = (target & 0xff) - TARGET_BIAS
  if (!((column | row) & ~31) && tileFlags[(column << 5) | row] & EXITS) return (column << 5) | row
  const tile = tileNear(target)
  return tileFlags[tile] & EXITS ? tile : (maze.anchor[tile] << 5) | maze.along[tile]
}
