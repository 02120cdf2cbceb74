// A Pac-Man bot. Save it as my-pacman.ts, and try it:
//   dotcade play --bot my-pacman.ts                                     watch it play
//   dotcade compare --bot my-pacman.ts --ghosts arcade --maze arcade    measure it
// docs/brains.md lists everything that a bot can see and use.
import {
  Actor,
  Direction,
  ghost,
  hasDot,
  hasEnergizer,
  Mode,
  mode,
  Name,
  neighbours,
  Tile,
} from "dotcade/brain"

const keyOf = (tile: Tile): string => `${tile.x},${tile.y}`

// The game calls this each time Pac-Man enters a tile. It does a breadth-first search for the nearest food,
// and avoids the tiles next to a dangerous ghost.
export function steer(me: Actor): Direction {
  const dangerous = [Name.Blinky, Name.Pinky, Name.Inky, Name.Clyde].filter(
    (name) => mode(name) !== Mode.Frightened,
  )
  const closed = new Set(
    [me, ...dangerous.map(ghost).flatMap((each) => [each, ...neighbours(each)])].map(keyOf),
  )
  const queue = neighbours(me).map((tile) => ({ tile, firstStep: tile.heading }))
  for (const { tile, firstStep } of queue) {
    if (closed.has(keyOf(tile))) continue
    if (hasDot(tile) || hasEnergizer(tile)) return firstStep
    closed.add(keyOf(tile))
    for (const next of neighbours(tile)) queue.push({ tile: next, firstStep })
  }
  return me.heading
}
