// The arcade's four ghosts, written as a user's brain.
import { ahead, Direction, ghost, Ghost, Name, pacman, Tile } from "dotcade/brain"

// The arcade has an overflow bug: when Pac-Man faces up, "ahead" is also the same distance to the left.
function aheadOfPacman(tiles: number): Tile {
  const prey = pacman()
  const spot = ahead(prey, prey.heading, tiles)
  return prey.heading === Direction.Up ? ahead(spot, Direction.Left, tiles) : spot
}

export function target(me: Ghost): Tile {
  const prey = pacman()
  switch (me.name) {
    case Name.Blinky:
      return prey
    case Name.Pinky:
      return aheadOfPacman(4)
    case Name.Inky: {
      const pivot = aheadOfPacman(2)
      const blinky = ghost(Name.Blinky)
      return { x: 2 * pivot.x - blinky.x, y: 2 * pivot.y - blinky.y }
    }
    case Name.Clyde: {
      const across = prey.x - me.x
      const down = prey.y - me.y
      return across * across + down * down < 64 ? me.corner : prey
    }
  }
}
