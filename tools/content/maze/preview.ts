import { centreOf, MAZE_COLUMNS, MAZE_ROWS, UNSEEN_COLUMNS } from "../../../src/engine/geometry"
import { RED_ZONE, SLOW_ZONE } from "../../../src/engine/maze"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { SERIES } from "../artwork"
import { colourOf } from "../sheets"
import { pngOf } from "../../support/png"
import { tilesMarked } from "./parse"
import { CompiledMaze } from "./compile"
import { drawWalls, WALL } from "./walls"

const WIDTH = MAZE_COLUMNS * 8

/** A maze as it will look, with its start, fruit, red zones and slow zones. */
export function mazePng(maze: CompiledMaze): Buffer {
  const pixels = new Uint16Array(WIDTH * MAZE_ROWS * 8)
  const draw = (bitmap: Bitmap, position: number): void => {
    const left = (position >> 8) + 1 - (bitmap.width >> 1) - UNSEEN_COLUMNS * 8
    const top = (position & 0xff) - (bitmap.height >> 1)
    bitmap.letters().forEach((letter, index) => {
      const x = left + (index % bitmap.width)
      if (letter !== CLEAR && x >= 0 && x < WIDTH)
        pixels[(top + Math.floor(index / bitmap.width)) * WIDTH + x] = colourOf(letter)
    })
  }
  const block = (width: number, height: number, letter: string): Bitmap =>
    new Bitmap(width, height, () => letter)
  const { layout, flags } = maze
  draw(drawWalls(layout, false).recoloured(WALL, "B"), 0x7f80)
  for (const tile of layout.grid.openTiles()) {
    if (flags[tile] & SLOW_ZONE) draw(block(8, 8, "s"), centreOf(tile))
    if (flags[tile] & RED_ZONE) draw(block(8, 2, "R"), centreOf(tile) - 5)
  }
  for (const tile of tilesMarked(layout, ".:")) draw(block(2, 2, "d"), centreOf(tile))
  for (const tile of tilesMarked(layout, "o")) draw(SERIES.Energizer[0], centreOf(tile))
  draw(block(16, 2, "d"), maze.doorstep + 9)
  draw(SERIES.Fruit[0], maze.fruit)
  draw(SERIES.Portrait[0], maze.doorstep)
  draw(SERIES.Life[0], maze.start)
  return pngOf(pixels, WIDTH)
}
