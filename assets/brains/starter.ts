// A ghost brain. Save it as mine.ts, and try it:
//   dotcade play --brain mine.ts       watch it; the game restarts each time you save
//   dotcade compare --brain mine.ts    rank it against the built-in brains
//   dotcade brain check mine.ts        see whether it can run on a board
// docs/brains.md lists everything that a brain can see and use.
import { ahead, distance, Ghost, Name, pacman, Tile } from "dotcade/brain"

// The game calls this when a chasing ghost comes to a junction. The ghost takes the exit nearest the tile
// that you return. To pick the exit yourself, export `turn(me: Ghost): Direction` instead.
export function target(me: Ghost): Tile {
  const prey = pacman()
  if (me.name === Name.Blinky || distance(me, prey) < 6) return prey
  // Pinky, Inky and Clyde are the numbers 1, 2 and 3, so each aims further ahead of Pac-Man.
  return ahead(prey, prey.heading, 2 * me.name)
}

// Set this to true, and each ghost follows the shortest route to its target, found by A*.
export const searches = false
