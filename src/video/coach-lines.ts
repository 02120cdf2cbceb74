/** The coach's lines, each a row of bars: a ghost's route in its own colour, and Inky's doubled line in dots. */
import { routes } from "../engine/brains/routes"
import { aimByCharacter } from "../engine/brains/targets"
import { MAZE_COLUMNS, TARGET_BIAS, targetAt, TILE_STEP, UNSEEN_COLUMNS } from "../engine/geometry"
import { blinky, Ghost, inky } from "../engine/ghost"
import { EXITS } from "../engine/maze"
import { maze, tileFlags } from "../engine/setup"
import { Colour, GHOST_COLOURS } from "../generated/art"
import { Figure, hide, showBar } from "./figures"

/** More would not be walked, or painted around the sprites, within a frame. */
const MOST_TILES = 30
export const MOST_LEGS = 4
/** The middle one falls on the tile two ahead of Pac-Man. */
export const LINE_DOTS = 7
const FIRST_TILE = UNSEEN_COLUMNS << 5
const END_TILE = (UNSEEN_COLUMNS + MAZE_COLUMNS) << 5

export function hideBarsFrom(bars: Figure[], first: number): void {
  for (let index = first; index < bars.length; index++) hide(bars[index])
}

/** Where its route takes it, as far as its goal, the route's end or the edge of the screen. */
export function showRoute(bars: Figure[], ghost: Ghost, goal: number): void {
  const route = routes[ghost.name]
  const along = maze.along
  let tile = ghost.nextTile
  let heading = ghost.plan
  let corner = tile
  let legs = 0
  for (let steps = 1; legs < MOST_LEGS && heading >= 0 && tile >= FIRST_TILE && tile < END_TILE; steps++) {
    tile += TILE_STEP[heading]
    const onward = tileFlags[tile] & EXITS & ~(1 << (heading ^ 2))
    // Between junctions there is one way on, and its bit is 1, 2, 4 or 8.
    let turn = along[tile] < 4 ? route[maze.anchor[tile]] - 1 : (onward >> 1) - (onward >> 3)
    if (tile === goal || steps === MOST_TILES || tile < FIRST_TILE || tile >= END_TILE) turn = -1
    if (turn === heading) continue
    showLeg(bars[legs++], Math.min(corner, tile), Math.abs(tile - corner), ghost.name)
    corner = tile
    heading = turn
  }
  hideBarsFrom(bars, legs)
}

/** Each ghost has its own track across the lane, so that routes which share one all show. */
function showLeg(figure: Figure, first: number, span: number, name: number): void {
  const track = 2 * name
  showBar(
    figure,
    (first >> 5) * 8 + track,
    (first & 31) * 8 + track,
    (span >> 5) * 8 + 2,
    (span & 31) * 8 + 2,
    GHOST_COLOURS[name],
  )
}

/** From Blinky, through the tile two ahead of Pac-Man, to as far again. */
export function showDoubledLine(bars: Figure[]): void {
  const from = targetAt(blinky.nextTile)
  const to = aimByCharacter(inky)
  const left = ((from >> 8) - TARGET_BIAS) * 8 + 4
  const top = ((from & 0xff) - TARGET_BIAS) * 8 + 4
  const across = ((to >> 8) - (from >> 8)) * 8
  const down = ((to & 0xff) - (from & 0xff)) * 8
  for (let dot = 1; dot <= LINE_DOTS; dot++) {
    const size = dot === (LINE_DOTS + 1) / 2 ? 6 : 4
    const x = left + Math.idiv(across * dot, LINE_DOTS + 1) - (size >> 1)
    const y = top + Math.idiv(down * dot, LINE_DOTS + 1) - (size >> 1)
    showBar(bars[dot - 1], x, y, size, size, Colour.Cyan)
  }
}
