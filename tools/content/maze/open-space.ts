/**
 * Finds the places where a maze's corridors are more than one tile wide, and suggests walls that would narrow
 * them.
 */
import { Grid } from "./grid"

const OFFSETS = [-1, 0, 1]
const STEPS_ROUND_A_TILE = 4

/** Whether this is the top left of a two by two square of open tiles. */
export function startsOpenSpace(grid: Grid, column: number, row: number): boolean {
  return [0, 1].every((x) => grid.isOpen(column + x, row) && grid.isOpen(column + x, row + 1))
}

function isInOpenSpace(grid: Grid, tile: number): boolean {
  const [column, row] = [grid.column(tile), grid.row(tile)]
  return [-1, 0].some((x) => [-1, 0].some((y) => startsOpenSpace(grid, column + x, row + y)))
}

/** Returns the tile and the eight around it. */
function tilesAround(grid: Grid, tile: number): number[] {
  return OFFSETS.flatMap((x) => OFFSETS.map((y) => grid.tile(grid.column(tile) + x, grid.row(tile) + y)))
}

/**
 * Closes a tile if its neighbours would still be within `longestDetour` steps of each other, and returns
 * whether it did.
 */
function closeIfSpare(grid: Grid, tile: number, longestDetour: number): boolean {
  const neighbours = grid.exits(tile).map((exit) => grid.next(tile, exit))
  if (!neighbours.length) return false
  grid.open[tile] = 0
  const distances = grid.distancesFrom(neighbours[0])
  if (neighbours.some((each) => distances[each] < 0 || distances[each] > longestDetour)) grid.open[tile] = 1
  return !grid.open[tile]
}

/**
 * Returns tiles to turn into walls, so that no open space is left and everything else can still be reached.
 * The list is empty if it finds no way. Where it can, it keeps a corridor around each inner wall, so that
 * letters stay visible.
 */
export function wallsForOpenSpace(
  drawn: Grid,
  isInsideBorder: (tile: number) => boolean,
  mustStayOpen: (tile: number) => boolean,
): number[] {
  const grid = new Grid(drawn.width, drawn.height)
  grid.open.set(drawn.open)
  const candidates = drawn
    .openTiles()
    .filter((tile) => isInsideBorder(tile) && isInOpenSpace(drawn, tile) && !mustStayOpen(tile))
  const wallsAround = (tile: number): number[] => tilesAround(drawn, tile).filter((each) => !drawn.open[each])
  const outlinesAShape = (tile: number): boolean => wallsAround(tile).some(isInsideBorder)
  const closeAll = (isWanted: (tile: number) => boolean, longestDetour = Infinity): void => {
    const closed = candidates.filter(
      (tile) => grid.open[tile] && isWanted(tile) && closeIfSpare(grid, tile, longestDetour),
    )
    if (closed.length) closeAll(isWanted, longestDetour)
  }
  closeAll((tile) => !wallsAround(tile).length)
  closeAll((tile) => isInOpenSpace(grid, tile) && !outlinesAShape(tile))
  closeAll((tile) => isInOpenSpace(grid, tile), STEPS_ROUND_A_TILE)
  closeAll((tile) => isInOpenSpace(grid, tile))
  // Narrowing a corridor can leave dead ends where its other lane was.
  closeAll((tile) => grid.exits(tile).length === 1 && !outlinesAShape(tile))
  if (grid.openTiles().some((tile) => isInOpenSpace(grid, tile))) return []
  return candidates.filter((tile) => !grid.open[tile])
}
