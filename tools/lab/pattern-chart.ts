/**
 * Draws a pattern as a printable chart: numbered copies of the maze, each showing one stretch of the route.
 */
import {
  centreOf,
  Direction,
  isHorizontal,
  PIXEL_STEP,
  POSITION_MASK,
  tileAhead,
} from "../../src/engine/geometry"
import { pacman } from "../../src/engine/pacman"
import { SERIES, sprite } from "../content/artwork"
import { HostSetup } from "../content/game-setup"
import { DIRECTIONS } from "../content/maze/grid"
import { block, MAZE_HEIGHT, MAZE_WIDTH, MazeSketch } from "../content/maze/preview"
import { playPattern, Turn } from "../content/pattern"
import { glyph } from "../content/art/font"
import { Bitmap } from "../support/bitmap"
import { pngOf } from "../support/png"

const GAP = 12
const MAX_COLUMNS = 4
const TILES_PER_ARROW = 5

/** A tile, and the direction in which Pac-Man entered it. */
type Step = { tile: number; heading: Direction }

function stepsOf(setup: HostSetup, turns: Turn[]): Step[] {
  const steps: Step[] = []
  playPattern(setup, turns, () => {
    const last = steps.at(-1)?.tile ?? -1
    if (pacman.tile !== last)
      steps.push({
        tile: pacman.tile,
        heading: DIRECTIONS.find((way) => tileAhead(last, way) === pacman.tile) ?? pacman.heading,
      })
  })
  return steps
}

/**
 * Splits a route into stretches that are easy to follow. A stretch may cross itself at right angles, but may
 * not touch itself in any other way. Each starts on the tile where the previous one ended.
 */
function stretchesOf(steps: Step[]): Step[][] {
  const stretches = [[steps[0]]]
  for (const step of steps.slice(1)) {
    const stretch = stretches.at(-1)!
    const last = stretch.at(-1)!
    const earlier = stretch.findIndex(({ tile }) => tile === last.tile)
    const isStraight = (at: number, next = stretch[at + 1] ?? step): boolean =>
      stretch[at].heading === next.heading
    const isClear =
      earlier === stretch.length - 1 ||
      (isStraight(earlier) &&
        isStraight(stretch.length - 1) &&
        isHorizontal(stretch[earlier].heading ^ step.heading))
    if (isClear && step.tile !== stretch.at(-2)?.tile) stretch.push(step)
    else stretches.push([last, step])
  }
  return stretches
}

function numeral(value: number): Bitmap {
  const digits = [...String(value)].map(glyph).reduce((left, right) => left.beside(right, 0))
  return new Bitmap(2 * digits.width, 2 * digits.height, (x, y) => digits.at(x >> 1, y >> 1))
}

export function patternChart(setup: HostSetup, turns: Turn[]): Buffer {
  const stretches = stretchesOf(stepsOf(setup, turns))
  const across = Math.min(stretches.length, MAX_COLUMNS)
  const [width, height] = [
    across * (MAZE_WIDTH + GAP) + GAP,
    Math.ceil(stretches.length / across) * (MAZE_HEIGHT + GAP) + GAP,
  ]
  const pixels = new Uint16Array(width * height)
  const eaten = new Set<number>()
  stretches.forEach((stretch, index) => {
    const sketch = new MazeSketch(setup.maze)
    for (const { tile } of stretch) eaten.add(tile)
    sketch.drawFood((tile) => !eaten.has(tile))
    stretch.slice(1).forEach(({ tile, heading }, count) => {
      const line = isHorizontal(heading) ? block(10, 2, "Y") : block(2, 10, "Y")
      const middle = (centreOf(tile) - 4 * PIXEL_STEP[heading]) & POSITION_MASK
      sketch.draw(line, middle)
      if (count % TILES_PER_ARROW === 2) sketch.draw(SERIES.Turn[heading], middle)
    })
    sketch.draw(block(6, 6, "R"), centreOf(stretch.at(-1)!.tile))
    sketch.draw(sprite("hero-wide").facings()[(stretch[1] ?? stretch[0]).heading], centreOf(stretch[0].tile))
    sketch.draw(numeral(index + 1), setup.maze.doorstep + 25)
    const corner =
      (GAP + Math.floor(index / across) * (MAZE_HEIGHT + GAP)) * width +
      GAP +
      (index % across) * (MAZE_WIDTH + GAP)
    for (let y = 0; y < MAZE_HEIGHT; y++)
      pixels.set(sketch.pixels.subarray(y * MAZE_WIDTH, (y + 1) * MAZE_WIDTH), corner + y * width)
  })
  return pngOf(pixels, width)
}
