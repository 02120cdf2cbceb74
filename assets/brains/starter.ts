// A ghost brain. Save it as mine.ts, and try it:
//   dotcade play --brain mine.ts       watch it, and see each save at once
//   dotcade compare --brain mine.ts    let a bot play it, and every other brain
//   dotcade brain check mine.ts        see whether it fits on a board
// docs/brains.md has all that it can see and use.
import { ahead, distance, Ghost, Name, pacman, Tile } from "dotcade/brain"

// Asked at each junction while the ghosts chase. The ghost takes the exit nearest this tile.
// To pick the exit yourself, export `turn(me: Ghost): Direction` in its place.
export function target(me: Ghost): Tile {
  const prey = pacman()
  if (me.name === Name.Blinky || distance(me, prey) < 6) return prey
  // Pinky, Inky and Clyde are 1, 2 and 3, so each cuts in further ahead.
  return ahead(prey, prey.heading, 2 * me.name)
}

// Set this to true, and each ghost finds its way to its target by A*.
export const searches = false
