/**
 * The `team` brain: each ghost heads for a different post, to cut off Pac-Man's exits, and attacks once it is
 * there.
 */
import { Direction, has, opposite, positionAt, squaredDistance, TARGET_ORIGIN, targetAt } from "../geometry"
import { farEndOf, junctionColumn, junctionRow, lengthOf, wayBackOf } from "../graph"
import { Ghost, Name } from "../ghost"
import { corridorFrom } from "../maze"
import { pacman } from "../pacman"
import { tileFlags } from "../setup"
import { corridorThrough } from "./corridors"

/** A ghost counts as being at its post within three tiles. This is that distance squared. */
const AT_POST = 9

/**
 * Returns the corridor that Pac-Man is heading along. If he faces a wall, it is the one around the corner.
 * @inline
 */
function corridorAhead(): number {
  const exits = tileFlags[pacman.tile]
  let exit = pacman.heading
  if (!has(exits, exit)) {
    const aside: Direction = exit ^ 1
    exit = has(exits, aside) ? aside : has(exits, opposite(aside)) ? opposite(aside) : opposite(exit)
  }
  return corridorThrough(pacman.tile, exit)
}

/** Blinky chases. Pinky makes for the junction ahead. Inky and Clyde take the junctions on either side of it. */
export function aimByRole(ghost: Ghost): number {
  const prey = targetAt(pacman.tile)
  if (ghost.name === Name.Blinky) return prey
  const ahead = corridorAhead()
  let junction = farEndOf(ahead)
  if (ghost.name !== Name.Pinky) {
    const quarterTurns = ghost.name === Name.Inky ? 1 : 3
    let exit = (wayBackOf(ahead) + quarterTurns) & 3
    while (!lengthOf(corridorFrom(junction, exit))) exit = (exit + quarterTurns) & 3
    junction = farEndOf(corridorFrom(junction, exit))
  }
  const post = TARGET_ORIGIN + positionAt(junctionColumn(junction), junctionRow(junction))
  return squaredDistance(post, targetAt(ghost.nextTile)) <= AT_POST ? prey : post
}
