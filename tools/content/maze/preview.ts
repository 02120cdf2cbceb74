import {
  centreOf,
  MAZE_COLUMNS,
  MAZE_ROWS,
  positionAt,
  TILE_SIZE,
  HIDDEN_COLUMNS,
  xOf,
  yOf,
} from "../../../src/engine/geometry"
import { RED_ZONE, SLOW_ZONE } from "../../../src/engine/maze"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { pngOf } from "../../support/png"
import { colourOf, SERIES } from "../artwork"
import { CompiledMaze } from "./compile"
import { tilesMarked } from "./parse"
import { drawWalls, WALL } from "./walls"

export const MAZE_WIDTH = MAZE_COLUMNS * TILE_SIZE
export const MAZE_HEIGHT = MAZE_ROWS * TILE_SIZE

export function block(width: number, height: number, letter: string): Bitmap {
  return new Bitmap(width, height, () => letter)
}

/** A picture of a maze's walls and door, on which more can be drawn. */
export class MazeSketch {
  readonly pixels = new Uint16Array(MAZE_WIDTH * MAZE_HEIGHT)

  constructor(private readonly maze: CompiledMaze) {
    this.draw(drawWalls(maze.layout, false).recoloured(WALL, "B"), positionAt(127, 128))
    this.draw(block(TILE_SIZE * maze.layout.doorWidth, 2, "d"), maze.doorstep + 9)
  }

  /** Draws a bitmap centred on a position, as an actor's sprite is. */
  draw(bitmap: Bitmap, position: number): void {
    const left = xOf(position) + 1 - (bitmap.width >> 1) - HIDDEN_COLUMNS * TILE_SIZE
    const top = yOf(position) - (bitmap.height >> 1)
    bitmap.letters().forEach((letter, index) => {
      const x = left + (index % bitmap.width)
      if (letter !== CLEAR && x >= 0 && x < MAZE_WIDTH)
        this.pixels[(top + Math.floor(index / bitmap.width)) * MAZE_WIDTH + x] = colourOf(letter)
    })
  }

  drawFood(isLeft: (tile: number) => boolean = () => true): void {
    for (const tile of tilesMarked(this.maze.layout, ".:").filter(isLeft))
      this.draw(block(2, 2, "d"), centreOf(tile))
    for (const tile of tilesMarked(this.maze.layout, "o").filter(isLeft))
      this.draw(SERIES.Energizer[0], centreOf(tile))
  }
}

/** Draws a maze as it will look in play, with its start, fruit, red zones and slow zones marked. */
export function mazePng(maze: CompiledMaze): Buffer {
  const sketch = new MazeSketch(maze)
  for (const tile of maze.layout.grid.openTiles()) {
    if (maze.flags[tile] & SLOW_ZONE) sketch.draw(block(8, 8, "s"), centreOf(tile))
    if (maze.flags[tile] & RED_ZONE) sketch.draw(block(8, 2, "R"), centreOf(tile) - 5)
  }
  sketch.drawFood()
  sketch.draw(SERIES.Fruit[0], maze.fruit)
  sketch.draw(SERIES.Portrait[0], maze.doorstep)
  sketch.draw(SERIES.Life[0], maze.start)
  return pngOf(sketch.pixels, MAZE_WIDTH)
}
