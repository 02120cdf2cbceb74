/**
 * Finds the ghost house in a maze: an empty rectangle with walls all round, and a door or a gap in its top
 * wall.
 */
import { Grid } from "./grid"

const LEAST_WIDTH = 3
export const WIDEST_DOOR = 3

export interface House {
  /** The left tile of the door. */
  door: number
  doorWidth: number
  /** The top left tile of the house's inside, and its size in tiles. */
  room: number
  width: number
  height: number
}

export const HOUSE_RULE =
  "a walled, empty room of at least 3 by 1 tiles, with a door (--) or a gap of 1 to 3 tiles in its top wall"

export function tilesOf(grid: Grid, corner: number, width: number, height: number): number[] {
  return Array.from({ length: width * height }, (_, at) =>
    grid.tile(grid.column(corner) + (at % width), grid.row(corner) + Math.floor(at / width)),
  )
}

/** Returns the house whose inside has this top left tile, if there is one. */
function houseAt(grid: Grid, marks: string[], room: number): House | undefined {
  const [left, top] = [grid.column(room), grid.row(room)]
  const read = (x: number, y: number, width: number, height: number): string =>
    y < 0 || y + height > grid.height
      ? "?"
      : tilesOf(grid, grid.tile(x, y), width, height)
          .map((tile) => marks[tile])
          .join("")
  const emptyRun = (text: string): number => /^[ G]*/.exec(text)![0].length
  const width = emptyRun(read(left, top, grid.width - left, 1))
  const height = emptyRun(read(left, top, 1, grid.height - top))
  if (width < LEAST_WIDTH || emptyRun(read(left, top, width, height)) < width * height) return undefined
  const walls =
    read(left - 1, top, 1, height) + read(left + width, top, 1, height) + read(left, top + height, width, 1)
  const roof = /^(#*)(-+|[ G]+)#*$/.exec(read(left, top - 1, width, 1))
  if (/[^#]/.test(walls) || !roof || roof[2].length > WIDEST_DOOR) return undefined
  return { door: grid.tile(left + roof[1].length, top - 1), doorWidth: roof[2].length, room, width, height }
}

/**
 * Returns every room that could be the house. Rooms with a door are preferred, and then rooms with ghosts
 * marked in them.
 */
export function findHouses(grid: Grid, marks: string[]): House[] {
  const houses = [...marks.keys()]
    .filter((tile) => " G".includes(marks[tile]))
    .flatMap((tile) => houseAt(grid, marks, tile) ?? [])
  if (marks.includes("-")) return houses.filter(({ door }) => marks[door] === "-")
  const withGhosts = houses.filter(({ room, width, height }) =>
    tilesOf(grid, room, width, height).some((tile) => marks[tile] === "G"),
  )
  return withGhosts.length ? withGhosts : houses
}
