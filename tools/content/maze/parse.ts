/** Reads a maze's text and checks it. docs/mazes.md describes the notation. */
import { FIELD_COLUMNS, MAZE_COLUMNS, MAZE_ROWS, UNSEEN_COLUMNS } from "../../../src/engine/geometry"
import { errorAt, quoted, UserError } from "../../support/errors"
import { Grid } from "./grid"

const MOST_ENERGIZERS = 8
const WALKABLE = " .o=:~PF"
export const HOUSE = ["###--###", "#      #", "#      #", "#      #", "########"]
export const HOUSE_HEIGHT = HOUSE.length
const DOOR_OFFSET = HOUSE[0].indexOf("-")

/** A checked maze, centred on the engine's field of 32 by 32 tiles. */
export interface Layout {
  /** Only what Pac-Man can reach is open. */
  grid: Grid
  /** By tile: its character, or `#` outside the text. */
  marks: string[]
  /** The left tile of the door. */
  door: number
  /** An error that points at a tile's place in the file. */
  errorAt: (tile: number, cause: string) => UserError
}

export function tilesMarked(layout: Layout, marks: string): number[] {
  return [...layout.marks.keys()].filter((tile) => marks.includes(layout.marks[tile]))
}

export function parseMaze(text: string, source: string): Layout {
  const { rows, width, firstLine, indent } = readRows(text, source)
  const left = UNSEEN_COLUMNS + ((MAZE_COLUMNS - width) >> 1)
  const top = (MAZE_ROWS - rows.length) >> 1
  const grid = new Grid(FIELD_COLUMNS, FIELD_COLUMNS)
  const layout: Layout = {
    grid,
    marks: Array<string>(grid.open.length).fill("#"),
    door: 0,
    errorAt: (tile, cause) =>
      errorAt(source, firstLine + grid.row(tile) - top, indent + grid.column(tile) - left + 1, cause),
  }
  rows.forEach((row, y) => {
    ;[...row.padEnd(width)].forEach((mark, x) => {
      const tile = grid.tile(left + x, top + y)
      if (!`#-${WALKABLE}`.includes(mark)) {
        throw layout.errorAt(tile, `${quoted(mark)} is not a maze character; use # . o - or a space`)
      }
      layout.marks[tile] = mark
      grid.open[tile] = WALKABLE.includes(mark) ? 1 : 0
    })
  })
  if (!layout.marks.includes("-"))
    throw errorAt(source, firstLine, indent + 1, "no house: the maze has no door (--)")
  layout.door = findHouse(layout)

  const isTunnel = (row: number): boolean => grid.isOpen(left, row) && grid.isOpen(left + width - 1, row)
  for (let row = top; row < top + rows.length; row++) {
    if (!isTunnel(row)) continue
    for (let column = left + width; column < left + grid.width; column++)
      grid.open[grid.tile(column, row)] = 1
  }
  closeUnreachable(layout)

  const inText = (tile: number): boolean => grid.column(tile) >= left && grid.column(tile) < left + width
  for (const tile of grid.openTiles().filter(inText)) {
    const [column, row] = [grid.column(tile), grid.row(tile)]
    if ((column === left || column === left + width - 1) && !isTunnel(row)) {
      throw layout.errorAt(tile, "unmatched tunnel: the other end of this row is closed")
    }
    if (row === top || row === top + rows.length - 1) {
      throw layout.errorAt(
        tile,
        "unmatched tunnel: the top and bottom rows must be closed; tunnels run sideways",
      )
    }
    if (grid.isOpen(column + 1, row) && grid.isOpen(column, row + 1) && grid.isOpen(column + 1, row + 1)) {
      throw layout.errorAt(tile, "open space: corridors must be one tile wide")
    }
  }
  checkFood(layout)
  return layout
}

function readRows(
  text: string,
  source: string,
): { rows: string[]; width: number; firstLine: number; indent: number } {
  const lines = text
    .replace(/^\uFEFF/, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd())
  const first = lines.findIndex(Boolean)
  if (first < 0) throw errorAt(source, 1, 1, "the file is empty")
  const body = lines.slice(first, lines.findLastIndex(Boolean) + 1)
  if (body.length > MAZE_ROWS) {
    throw errorAt(
      source,
      first + MAZE_ROWS + 1,
      1,
      `too large: ${body.length} rows, and the limit is ${MAZE_ROWS}`,
    )
  }
  const indent = Math.min(...body.filter(Boolean).map((line) => line.search(/[^ ]/)))
  const rows = body.map((line) => line.slice(indent))
  const wide = rows.findIndex((row) => row.length > MAZE_COLUMNS)
  if (wide >= 0) {
    const cause = `too large: ${rows[wide].length} columns, and the limit is ${MAZE_COLUMNS}`
    throw errorAt(source, first + wide + 1, indent + MAZE_COLUMNS + 1, cause)
  }
  return { rows, width: Math.max(...rows.map((row) => row.length)), firstLine: first + 1, indent }
}

function findHouse(layout: Layout): number {
  const { grid, marks } = layout
  const doors = tilesMarked(layout, "-")
  const door = doors[0]
  const [column, row] = [grid.column(door), grid.row(door)]
  if (doors.length > 2) throw layout.errorAt(doors[2], "a maze has one door, two tiles wide")
  HOUSE.forEach((line, y) => {
    ;[...line].forEach((mark, x) => {
      const tile = grid.tile(column - DOOR_OFFSET + x, row + y)
      if (marks[tile] === mark) return
      throw layout.errorAt(
        door,
        "no house: the door needs a walled, empty room of 6 by 3 tiles centred below it",
      )
    })
  })
  if ([-1, 0, 1, 2].some((x) => !grid.isOpen(column + x, row - 1))) {
    throw layout.errorAt(door, "the door needs four open tiles in the row above it")
  }
  return door
}

function closeUnreachable(layout: Layout): void {
  const distances = layout.grid.distancesFrom(layout.door - 1)
  const names: Record<string, string> = { ".": "dot", ":": "dot", o: "energizer", P: "start", F: "fruit" }
  const { grid } = layout
  for (const tile of grid.openTiles().sort((a, b) => grid.row(a) - grid.row(b))) {
    if (distances[tile] >= 0) continue
    const name = names[layout.marks[tile]]
    if (name) throw layout.errorAt(tile, `unreachable ${name}`)
    grid.open[tile] = 0
  }
}

function checkFood(layout: Layout): void {
  const energizers = tilesMarked(layout, "o")
  if (energizers.length > MOST_ENERGIZERS) {
    throw layout.errorAt(energizers[MOST_ENERGIZERS], `too many energizers: the limit is ${MOST_ENERGIZERS}`)
  }
  if (!tilesMarked(layout, ".:o").length) throw layout.errorAt(layout.door, "the maze has no dots")
}
