/** A maze's text as a grid of tiles. A tile's row and column are those of the file, so a fault points straight at it. */
import { MAZE_COLUMNS, MAZE_ROWS } from "../../../../../src/engine/geometry"
import type { Cell } from "../paint-grid"

/** A text much larger than a maze is not worth drawing. */
const MAX_TILES_EACH_WAY = 40
/** The start and the fruit. Each marks one tile, or two side by side. */
export const MARKERS = "PF"
/** The walls and the door. */
export const SOLID = "#%|-"

export function rowsOf(text: string): string[] | undefined {
  const lines = text.replace(/(?<!\n)\n+$/, "").split("\n", MAX_TILES_EACH_WAY + 1)
  const width = Math.max(...lines.map((line) => line.length))
  if (!width || Math.max(width, lines.length) > MAX_TILES_EACH_WAY) return undefined
  // Spaces past a maze's widest row are left over from typing, and would put the mirror off centre.
  const inked = Math.max(...lines.map((line) => line.trimEnd().length))
  const kept = width > MAZE_COLUMNS ? Math.max(inked, 1) : width
  return lines.map((line) => line.padEnd(kept).slice(0, kept))
}

export function paintTiles(rows: string[], cells: Cell[], mark: string, isMirrored: boolean): string {
  const tiles = rows.map((row) => row.split(""))
  for (const { x, y } of cells) {
    tiles[y][x] = mark
    if (isMirrored) tiles[y][tiles[y].length - 1 - x] = mark
  }
  return tiles.map((row) => `${row.join("")}\n`).join("")
}

/** Moves a marker to the last of these cells that is free for it. Returns undefined if none is. */
export function moveMarker(
  rows: string[],
  cells: Cell[],
  mark: string,
  isMirrored: boolean,
): string | undefined {
  const isFree = ({ x, y }: Cell): boolean => !(SOLID + MARKERS.replace(mark, "")).includes(rows[y][x])
  const cell = cells.findLast(isFree)
  if (!cell) return undefined
  const opposite = { ...cell, x: rows[cell.y].length - 1 - cell.x }
  const isPair = isMirrored && Math.abs(opposite.x - cell.x) === 1 && isFree(opposite)
  return paintTiles(
    rows.map((row) => row.replaceAll(mark, " ")),
    [cell],
    mark,
    isPair,
  )
}

/** Solid wall to carve corridors in, round a small maze that plays: the house, and a loop of dots. */
export function plainMaze(): string {
  const house = [
    "          ",
    " ###--### ",
    " #      # ",
    " #      # ",
    " #      # ",
    " ######## ",
    "          ",
  ]
  const middle = [...house, ...Array<string>(5).fill(".########."), "o...  ...o"]
  const [top, side] = [11, "#".repeat((MAZE_COLUMNS - middle[0].length) / 2)]
  const rowAt = (y: number): string => side + (middle[y - top] ?? "#".repeat(middle[0].length)) + side
  return Array.from({ length: MAZE_ROWS }, (_, y) => `${rowAt(y)}\n`).join("")
}
