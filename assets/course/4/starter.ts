import { Actor, Direction, ghost, hasDot, hasEnergizer, Mode, mode, neighbours, Tile } from "dotcade/brain"

const keyOf = (tile: Tile): string => `${tile.x},${tile.y}`

// The tiles that Pac-Man keeps off: those of the ghosts that are not blue, and the ones next to them.
function unsafeTiles(): Tile[] {
  const hunters = [0, 1, 2, 3].filter((name) => mode(name) !== Mode.Frightened).map(ghost)
  return hunters.flatMap((hunter) => [hunter, ...neighbours(hunter)])
}

// The game calls this each time Pac-Man enters a tile. It is a breadth-first search for the nearest food.
export function steer(me: Actor): Direction {
  const seen = new Set([me, ...unsafeTiles()].map(keyOf))
  const queue = neighbours(me).map((tile) => ({ tile, first: tile.heading }))
  for (const { tile, first } of queue) {
    if (seen.has(keyOf(tile))) continue
    if (hasDot(tile) || hasEnergizer(tile)) return first
    seen.add(keyOf(tile))
    queue.push(...neighbours(tile).map((next) => ({ tile: next, first })))
  }
  // No food can be reached safely.
  return me.heading
}
