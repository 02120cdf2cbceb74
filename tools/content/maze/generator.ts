/**
 * Generates a symmetric maze with no dead ends. It starts from a full lattice of corridors, three tiles apart
 * so that walls are at least two thick. Then it removes corridors at random, as long as the maze stays
 * connected and gains no dead end or oversized wall.
 */
import { Direction, MAZE_COLUMNS, MAZE_ROWS } from "../../../src/engine/geometry"
import { pickerFrom, seededRandom } from "../../support/random"
import { DIRECTIONS, Grid } from "./grid"

const HOUSE = ["###--###", "#      #", "#      #", "#      #", "########"]

/** The lattice of the maze's left half. Its last column links to its own mirror image. */
interface Lattice {
  width: number
  height: number
  columns: number[]
  rows: number[]
}

type Point = [column: number, row: number]
type Link = [Point, Point]

/** The most tiles that one block of wall may have. */
const LARGEST_BLOCK = 36
const MAX_REMOVED = 0.36

function linksOf({ width, columns, rows }: Lattice): Link[] {
  return columns.flatMap((column, x) =>
    rows.flatMap((row, y): Link[] => {
      const across: Link = [
        [column, row],
        [columns[x + 1] ?? width - 1 - column, row],
      ]
      return y + 1 < rows.length
        ? [
            across,
            [
              [column, row],
              [column, rows[y + 1]],
            ],
          ]
        : [across]
    }),
  )
}

/**
 * Opens the tiles along the links and their mirror images. The grid has four extra columns for the hidden
 * part of the tunnel.
 */
function carve(lattice: Lattice, links: Link[]): Grid {
  const grid = new Grid(lattice.width + 4, lattice.height)
  for (const [[left, top], [right, bottom]] of links) {
    for (let column = left; column <= right; column++) {
      for (let row = top; row <= bottom; row++) {
        grid.open[grid.tile(column, row)] = grid.open[grid.tile(lattice.width - 1 - column, row)] = 1
      }
    }
  }
  return grid
}

function isConnected(grid: Grid): boolean {
  const open = grid.openTiles()
  const distances = grid.distancesFrom(open[0])
  return open.every((tile) => distances[tile] >= 0)
}

/**
 * Whether the block of wall that contains a tile is small enough. The border does not count as part of it.
 */
function isSmallBlock(grid: Grid, lattice: Lattice, tile: number): boolean {
  const block = new Set([tile])
  for (const wall of block) {
    for (const next of DIRECTIONS.map((direction) => grid.next(wall, direction))) {
      const [column, row] = [grid.column(next), grid.row(next)]
      if (!grid.open[next] && column > 0 && column < lattice.width - 1 && row > 0 && row < lattice.height - 1)
        block.add(next)
    }
    if (block.size > LARGEST_BLOCK) return false
  }
  return true
}

/** Removes corridors at random. Those in `kept` are always present, and those that are `barred` never are. */
function thinLattice(
  lattice: Lattice,
  random: () => number,
  kept: Link[],
  barred: (link: Link) => boolean,
): Grid {
  let links = linksOf(lattice).filter((link) => !barred(link))
  const order = links.map((link) => ({ link, rank: random() })).sort((a, b) => a.rank - b.rank)
  const fewest = links.length * (1 - MAX_REMOVED)
  for (const { link } of order) {
    const fewer = links.filter((other) => other !== link)
    if (fewer.length < fewest) break
    const grid = carve(lattice, [...fewer, ...kept])
    const [from, to] = link.map((point) => grid.tile(...point))
    const gap = grid.next(from, link[0][1] === link[1][1] ? Direction.Right : Direction.Down)
    if (grid.open[gap] || grid.exits(from).length < 2 || grid.exits(to).length < 2) continue
    if (isSmallBlock(grid, lattice, gap) && isConnected(grid)) links = fewer
  }
  return carve(lattice, [...links, ...kept])
}

const ARCADE_SIZED: Lattice = {
  width: MAZE_COLUMNS,
  height: MAZE_ROWS,
  columns: [1, 6, 9, 12],
  rows: [1, 5, 8, 11, 14, 17, 20, 23, 26, 29],
}
const RING = { left: 9, right: 18, top: 11, bottom: 17 }
const START_ROW = 23

export function generateMaze(seed: number): string {
  const random = seededRandom(seed)
  const pick = pickerFrom(random)
  const lattice = {
    ...ARCADE_SIZED,
    columns: [1, pick([4, 5, 6]), 9, 12],
    rows: [1, pick([4, 5]), ...ARCADE_SIZED.rows.slice(2)],
  }
  const tunnelRow = pick([8, 11, 14, 17, 20])
  const { left, right, top, bottom } = RING
  const kept: Link[] = [
    [
      [left, top],
      [right, top],
    ],
    [
      [left, bottom],
      [right, bottom],
    ],
    [
      [left, top],
      [left, bottom],
    ],
    [
      [9, START_ROW],
      [18, START_ROW],
    ],
    [
      [-2, tunnelRow],
      [1, tunnelRow],
    ],
    [
      [1, 1],
      [1, lattice.rows[1]],
    ],
    [
      [1, 26],
      [1, 29],
    ],
  ]
  const inRing = ([column, row]: Point): boolean =>
    column > left && column < right && row > top && row < bottom
  const grid = thinLattice(lattice, random, kept, (link) => link.some(inRing))

  const markAt = (column: number, row: number): string => {
    const half = Math.min(column, MAZE_COLUMNS - 1 - column)
    if (inRing([column, row])) return HOUSE[row - top - 1][column - left - 1]
    if (!grid.isOpen(column, row)) return "#"
    if (half === 1 && (row === 3 || row === 27)) return "o"
    const aroundHouse = half >= left && row >= top && row <= bottom
    const inTunnel = row === tunnelRow && half === 0
    return aroundHouse || inTunnel || (row === START_ROW && half === 13) ? " " : "."
  }
  const line = (row: number): string =>
    Array.from({ length: MAZE_COLUMNS }, (_, column) => markAt(column, row)).join("")
  return Array.from({ length: MAZE_ROWS }, (_, row) => `${line(row)}\n`).join("")
}

/**
 * Generates a grid with ten times as many tiles as the arcade's, for comparing searches. It has no house, and
 * cannot be played.
 */
export function generateLargeGrid(seed: number): Grid {
  const every3 = (count: number): number[] => Array.from({ length: count }, (_, index) => 1 + 3 * index)
  const lattice: Lattice = { width: 90, height: 99, columns: every3(15), rows: every3(33) }
  return thinLattice(
    lattice,
    seededRandom(seed),
    [
      [
        [-2, 49],
        [1, 49],
      ],
    ],
    () => false,
  )
}
