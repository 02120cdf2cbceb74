import {
  Actor,
  CENTRE,
  CENTRE_X,
  CENTRE_Y,
  Direction,
  ONE_X,
  PIXEL_STEP,
  POSITION_MASK,
  TILE_CORNER_BITS,
  tileAt,
  WITHIN_TILE_BITS,
} from "./geometry"
import { speedPattern, tierOf } from "./levels"
import { player } from "./player"
import { maze, tileFlags } from "./setup"

export const pacman: Actor = { position: 0, heading: Direction.Left, tile: 0 }

/** From a dot until he is next due a step, which holds the house's idle timer at zero. */
export let chewing = false

let ticksToMiss = 0
/** Each pattern turns by one bit on the ticks that consult it. */
let pattern = 0
let restingPattern = 0
let hunting = false

export function resetPacman(): void {
  const tier = tierOf(player.level)
  pacman.position = maze.start
  pacman.heading = Direction.Left
  pacman.tile = tileAt(maze.start)
  pattern = speedPattern(tier.pacman)
  restingPattern = speedPattern(tier.pacmanInFright)
  hunting = false
  chewing = false
  ticksToMiss = 1
}

/** He has a speed of his own while the ghosts are frightened. */
export function setHunting(on: boolean): void {
  if (on === hunting) return
  hunting = on
  const other = restingPattern
  restingPattern = pattern
  pattern = other
}

export function chew(ticks: number): void {
  ticksToMiss = ticks
  chewing = true
}

/** One tick. Returns whether he moved. */
export function movePacman(stick: number): boolean {
  if (ticksToMiss) {
    ticksToMiss--
    return false
  }
  if (pattern >= 0) {
    pattern <<= 1
    return false
  }
  pattern = (pattern << 1) | 1
  chewing = false

  const from = pacman.position
  const exits = tileFlags[pacman.tile]
  let heading = pacman.heading
  if (exits & (1 << stick)) {
    if (heading !== stick) pacman.heading = heading = stick
  } else if ((from & WITHIN_TILE_BITS) === CENTRE) {
    if (!(exits & (1 << heading))) return false
  }

  let to = (from + PIXEL_STEP[heading]) & POSITION_MASK
  // Cornering: each step also slides him one pixel towards the middle of his lane.
  if (heading & 1) {
    if ((to & 7) !== CENTRE_Y) to += (to & 7) < CENTRE_Y ? 1 : -1
  } else if ((to & 0x700) !== CENTRE_X) {
    to += (to & 0x700) < CENTRE_X ? ONE_X : -ONE_X
  }
  pacman.position = to
  if ((to ^ from) & TILE_CORNER_BITS) pacman.tile = tileAt(to)
  return true
}
