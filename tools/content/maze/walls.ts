/**
 * Draws a maze's walls. Each is a rounded outline, or tube, that stays half a tile away from every corridor.
 */
import { MAZE_ROWS } from "../../../src/engine/geometry"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { Grid } from "./grid"
import { Layout } from "./parse"

export const WALL = "#"
const SIZE = 256
const CLEARANCE = 4
const CORNER_RADIUS = 3.95
const TUBE_WIDTH = 2.3
/** A square panel cuts this many rows of pixels off the top and the bottom of the maze. */
const SQUARE_CROP = 4

type Mask = Uint8Array

function maskOf(test: (x: number, y: number) => boolean): Mask {
  const mask = new Uint8Array(SIZE * SIZE)
  for (let index = 0; index < mask.length; index++) mask[index] = test(index & 255, index >> 8) ? 1 : 0
  return mask
}

function has(mask: Mask, x: number, y: number): boolean {
  return y >= 0 && y < SIZE && mask[(y << 8) | (x & 255)] === 1
}

/**
 * Dilates a mask by a disc. Each row of the disc is a horizontal smear of the mask, and the smears are
 * combined four pixels at a time.
 */
function dilated(mask: Mask, radius: number): Mask {
  const reach = Math.floor(radius)
  const smears = [mask]
  for (let dx = 1; dx <= reach; dx++) {
    const smear = smears[dx - 1].slice()
    for (let at = 0; at < smear.length; at++)
      smear[at] |= mask[(at & ~255) | ((at + dx) & 255)] | mask[(at & ~255) | ((at - dx) & 255)]
    smears.push(smear)
  }
  const words = new Uint32Array(mask.length / 4)
  for (let dy = -reach; dy <= reach; dy++) {
    const smear = new Uint32Array(smears[Math.floor(Math.sqrt(radius ** 2 - dy ** 2))].buffer)
    const shift = (dy * SIZE) / 4
    for (let at = Math.max(-shift, 0); at < words.length - Math.max(shift, 0); at++)
      words[at] |= smear[at + shift]
  }
  return new Uint8Array(words.buffer)
}

function inverse(mask: Mask): Mask {
  return mask.map((value) => value ^ 1)
}

/** The x and y of one step in each direction. */
const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
]

/** Returns the steps from a tile along which its wall continues only one tile thick. */
function thinWallsFrom(grid: Grid, column: number, row: number): number[][] {
  if (grid.isOpen(column, row)) return []
  const isClosed = (dx: number, dy: number): boolean => !grid.isOpen(column + dx, row + dy)
  return STEPS.filter(
    ([dx, dy]) =>
      isClosed(dx, dy) &&
      ![-1, 1].some((side) => isClosed(side * dy, side * dx) && isClosed(dx + side * dy, dy + side * dx)),
  )
}

/**
 * A wall that is one tile thick has no room for a tube, so it is drawn as a line through the middles of its
 * tiles.
 */
function isOnThinWall(grid: Grid, x: number, y: number): boolean {
  const [column, row] = [x >> 3, y >> 3]
  const [dx, dy] = [x & 7, y & 7].map((offset) => (offset < 3 ? -1 : offset > 4 ? 1 : 0))
  if ((dx && dy) || grid.isOpen(column, row)) return false
  const steps = thinWallsFrom(grid, column, row)
  if (dx || dy) return steps.some(([across, down]) => across === dx && down === dy)
  const standsAlone = STEPS.every(([across, down]) => grid.isOpen(column + across, row + down))
  return steps.length > 0 || standsAlone
}

/** Returns a picture of the walls that covers the whole field, which is 256 by 256 pixels. */
export function drawWalls({ grid, door, doorWidth }: Layout, square: boolean): Bitmap {
  const openAt = (x: number, y: number): boolean => grid.isOpen(x >> 3, y >> 3)
  const corridors = maskOf((x, y) => {
    const [left, right, top, bottom] = [x - CLEARANCE, x + CLEARANCE, y - CLEARANCE, y + CLEARANCE]
    return openAt(left, top) || openAt(right, top) || openAt(left, bottom) || openAt(right, bottom)
  })
  const rounded = dilated(inverse(dilated(corridors, CORNER_RADIUS)), CORNER_RADIUS)
  // A corner stays square where a thin wall leaves it, so that the two meet.
  const isJoint = [...grid.open.keys()].map(
    (tile) => thinWallsFrom(grid, grid.column(tile), grid.row(tile)).length > 0,
  )
  const solid = maskOf((x, y) =>
    isJoint[grid.tile(x >> 3, y >> 3)] ? !has(corridors, x, y) : has(rounded, x, y),
  )
  const nearAir = dilated(inverse(solid), TUBE_WIDTH)

  const [doorX, doorY] = [grid.column(door) * 8, grid.row(door) * 8]
  const inDoor = (x: number, y: number): boolean =>
    x >= doorX && x < doorX + 8 * doorWidth && y >> 3 === doorY >> 3
  const isTube = (x: number, y: number): boolean => has(solid, x, y) && has(nearAir, x, y)
  const lastRow = MAZE_ROWS * 8 - 1 - SQUARE_CROP
  const isCropLine = (x: number, y: number): boolean =>
    square && ((y === SQUARE_CROP && isTube(x, y - 1)) || (y === lastRow && isTube(x, y + 1)))

  const walls = maskOf((x, y) => {
    if (y >= MAZE_ROWS * 8 || inDoor(x, y)) return false
    return isTube(x, y) || isCropLine(x, y) || (!has(solid, x, y) && isOnThinWall(grid, x, y))
  })
  return new Bitmap(SIZE, SIZE, (x, y) => (has(walls, x, y) ? WALL : CLEAR))
}
