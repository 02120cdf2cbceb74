/** Places a maze's rows on the engine's field, and checks them. docs/mazes.md describes the notation. */
import { FIELD_COLUMNS, MAZE_COLUMNS, MAZE_ROWS, HIDDEN_COLUMNS } from "../../../src/engine/geometry"
import { errorAt, Fault, FileError, quoted, UserError } from "../../support/errors"
import { Grid } from "./grid"
import { findHouses, House, HOUSE_RULE, tilesOf } from "./house"
import { readRows } from "./notation"
import { startsOpenSpace, wallsForOpenSpace } from "./open-space"
import { unevenRowsToBlame } from "./uneven-rows"

export const MAX_ENERGIZERS = 8
const WALKABLE = " .o=:~PFG"
const OPEN_SPACE: Problem = {
  kind: "open space",
  cause: "open space: corridors must be one tile wide",
  remedy: "put a # in every square of two by two open tiles",
}
const NAMES: Record<string, string> = { ".": "dot", ":": "dot", o: "energizer", P: "start", F: "fruit" }

/** A checked maze, centred on the engine's field of 32 by 32 tiles. */
export interface Layout extends House {
  /** Only the tiles that Pac-Man can reach are open. */
  grid: Grid
  /** The character of each tile. Tiles outside the text are `#`. */
  marks: string[]
  /** Makes an error that points at a tile's line and column in the file. */
  errorAt: (tile: number, problem: Problem | string) => FileError
}

type Problem = Pick<Fault, "kind" | "cause" | "remedy">
type TileFault = [tile: number, problem: Problem | string]

/** A maze that is still being checked, and the columns and rows of the field that its text covers. */
interface Draft {
  grid: Grid
  marks: string[]
  left: number
  right: number
  top: number
  bottom: number
}

export function tilesMarked({ marks }: { marks: string[] }, wanted: string): number[] {
  return [...marks.keys()].filter((tile) => wanted.includes(marks[tile]))
}

/**
 * Returns the layout and its faults, from top to bottom. The layout is usable only if there are no faults.
 */
function examine(text: string, source: string): { layout: Layout; faults: TileFault[]; draft: Draft } {
  const { rows, width, firstLine, indent } = readRows(text, source)
  const left = HIDDEN_COLUMNS + ((MAZE_COLUMNS - width) >> 1)
  const top = (MAZE_ROWS - rows.length) >> 1
  const grid = new Grid(FIELD_COLUMNS, FIELD_COLUMNS)
  const marks = Array<string>(grid.open.length).fill("#")
  const draft = { grid, marks, left, top, right: left + width - 1, bottom: top + rows.length - 1 }
  const faults = [...layOut(draft, rows)]

  const houses = findHouses(grid, marks)
  const [house] = houses
  if (!house)
    faults.push([
      tilesMarked(draft, "-")[0] ?? grid.tile(left, top),
      { kind: "no house", cause: `no house: it needs ${HOUSE_RULE}` },
    ])
  else if (houses.length > 1)
    faults.push([
      houses[1].door,
      {
        kind: "two doors",
        cause: "two rooms could be the house",
        remedy: "keep one door (--), on the right one",
      },
    ])
  else faults.push(...fitHouse(draft, house))
  marks.forEach((mark, tile) => mark === "G" && (marks[tile] = " "))
  if (houses.length === 1) faults.push(...corridorFaults(draft, house))
  faults.push(...markFaults(draft))

  const errorAtTile = (at: number, problem: Problem | string): FileError => {
    const tile = { x: indent + grid.column(at) - left, y: firstLine - 1 + grid.row(at) - top }
    const place = { file: source, line: tile.y + 1, column: tile.x + 1, tile }
    return new FileError([{ ...place, ...(typeof problem === "string" ? { cause: problem } : problem) }])
  }
  faults.sort(([a], [b]) => grid.row(a) - grid.row(b) || a - b)
  return { layout: { ...house, grid, marks, errorAt: errorAtTile }, faults, draft }
}

/** A missing house counts as very many faults, because the corridors cannot be checked without one. */
function countFaults(text: string): number {
  try {
    const { layout, faults } = examine(text, "")
    return faults.length + (layout.door === undefined ? FIELD_COLUMNS ** 2 : 0)
  } catch (error) {
    if (error instanceof UserError) return Infinity
    throw error
  }
}

/** Throws one error that lists all of the maze's faults, if it has any. */
export function parseMaze(text: string, source: string): Layout {
  const { layout, faults, draft } = examine(text, source)
  if (!faults.length) return layout
  const uneven = unevenRowsToBlame(text, countFaults).map(({ line, length, usualLength }) => {
    const cause = `this row is too ${length > usualLength ? "long" : "short"}: it has ${length} characters, and most rows have ${usualLength}`
    return errorAt(source, line, Math.min(length, usualLength) + 1, cause)
  })
  const errors = uneven.length ? uneven : faults.map((fault) => layout.errorAt(...fault))
  const all = errors.flatMap((error) => error.faults)
  const openSpace = all.find(({ kind }) => kind === "open space")
  if (openSpace) openSpace.repair = repairOfOpenSpace(draft, layout, readRows(text, source))
  throw new FileError(all)
}

/** Returns the rows that have open space, redrawn without it and ready to paste. */
function repairOfOpenSpace(
  { grid, marks, left, right, top, bottom }: Draft,
  { door, doorWidth }: House,
  { rows, width, firstLine, indent }: ReturnType<typeof readRows>,
): Fault["repair"] {
  const aboveDoor = tilesOf(grid, door - 1 - grid.height, doorWidth + 2, 1)
  const walls = wallsForOpenSpace(
    grid,
    (tile) =>
      grid.column(tile) > left &&
      grid.column(tile) < right &&
      grid.row(tile) > top &&
      grid.row(tile) < bottom,
    (tile) => "oPF".includes(marks[tile]) || aboveDoor.includes(tile),
  )
  if (!walls.length) return undefined
  const changedRows = walls.map((tile) => grid.row(tile) - top)
  const [first, last] = [Math.min(...changedRows), Math.max(...changedRows)]
  const mended = rows.map((row, y) =>
    [...row.padEnd(width)]
      .map((mark, x) => (walls.includes(grid.tile(left + x, top + y)) ? "#" : mark))
      .join(""),
  )
  return {
    line: firstLine + first,
    lines: mended.slice(first, last + 1).map((row) => " ".repeat(indent) + row),
  }
}

/**
 * Each unknown character is reported once. For the other checks it counts as a wall, unless it lies between
 * two open tiles.
 */
function* layOut({ grid, marks, left, right, top }: Draft, rows: string[]): Generator<TileFault> {
  const unknownMarks = new Map<string, number[]>()
  rows.forEach((row, y) =>
    [...row.padEnd(right - left + 1)].forEach((mark, x) => {
      const tile = grid.tile(left + x, top + y)
      if (`#-${WALKABLE}`.includes(mark)) marks[tile] = mark
      else unknownMarks.set(mark, [...(unknownMarks.get(mark) ?? []), tile])
      grid.open[tile] = Number(WALKABLE.includes(mark))
    }),
  )
  for (const [mark, tiles] of unknownMarks) {
    yield [
      tiles[0],
      {
        kind: "unknown mark",
        cause: `${quoted(mark)} is not a maze character`,
        remedy: "use # . o - or a space",
      },
    ]
    for (const tile of tiles)
      grid.open[tile] = Number([0, 1, 2, 3].filter((way) => grid.open[grid.next(tile, way)]).length > 1)
  }
}

function* fitHouse({ grid, marks }: Draft, { door, doorWidth }: House): Generator<TileFault> {
  const doorway = tilesOf(grid, door, doorWidth, 1)
  for (const tile of doorway) [marks[tile], grid.open[tile]] = ["-", 0]
  const stray = tilesMarked({ marks }, "-").find((tile) => !doorway.includes(tile))
  if (stray !== undefined) yield [stray, "a maze has one door, in the top wall of its house"]
  if (!tilesOf(grid, door - 1 - grid.height, doorWidth + 2, 1).every((tile) => grid.open[tile]))
    yield [door, "a corridor must run along the row above the door, and a tile beyond it each way"]
}

/**
 * Checks the corridors. It also opens the hidden part of each tunnel, and closes the tiles that cannot be
 * reached.
 */
function* corridorFaults(
  { grid, marks, left, right, top, bottom }: Draft,
  { door }: House,
): Generator<TileFault> {
  const isTunnel = (row: number): boolean => grid.isOpen(left, row) && grid.isOpen(right, row)
  for (let row = top; row <= bottom; row++) {
    if (isTunnel(row))
      for (let column = right + 1; column < left + grid.width; column++) grid.open[grid.tile(column, row)] = 1
  }
  if (!grid.open[door - 1]) return
  const reached = grid.distancesFrom(door - 1)
  for (const tile of grid.openTiles().sort((a, b) => grid.row(a) - grid.row(b))) {
    if (reached[tile] >= 0 || !grid.open[tile] || !NAMES[marks[tile]]) continue
    yield [
      tile,
      {
        kind: "unreachable",
        cause: `unreachable ${NAMES[marks[tile]]}`,
        remedy: "join its corridor to the rest of the maze",
      },
    ]
    grid.distancesFrom(tile).forEach((distance, each) => distance >= 0 && (grid.open[each] = 0))
  }
  reached.forEach((distance, tile) => distance < 0 && (grid.open[tile] = 0))

  const isSpace = (column: number, row: number): boolean => startsOpenSpace(grid, column, row)
  for (const tile of grid.openTiles()) {
    const [column, row] = [grid.column(tile), grid.row(tile)]
    if (column < left || column > right) continue
    if ((column === left || column === right) && !isTunnel(row))
      yield [
        tile,
        { kind: "one-ended tunnel", cause: "unmatched tunnel: the other end of this row is closed" },
      ]
    else if (row === top || row === bottom)
      yield [
        tile,
        {
          kind: "upright tunnel",
          cause: "unmatched tunnel: the top and bottom rows must be closed; tunnels run sideways",
        },
      ]
    else if (
      isSpace(column, row) &&
      !(column > left && isSpace(column - 1, row)) &&
      !isSpace(column, row - 1)
    )
      yield [tile, OPEN_SPACE]
  }
}

function* markFaults(draft: Draft): Generator<TileFault> {
  const { grid, left, top } = draft
  const energizers = tilesMarked(draft, "o")
  if (energizers.length > MAX_ENERGIZERS)
    yield [energizers[MAX_ENERGIZERS], `too many energizers: the limit is ${MAX_ENERGIZERS}`]
  if (!tilesMarked(draft, ".:o").length)
    yield [grid.tile(left, top), { kind: "no dots", cause: "the maze has no dots" }]
  for (const mark of "PF") {
    const tiles = tilesMarked(draft, mark)
    if (tiles.length > 2 || (tiles.length === 2 && tiles[1] !== tiles[0] + grid.height))
      yield [
        tiles[tiles.length - 1],
        {
          kind: mark === "P" ? "wide start" : "wide fruit",
          cause: `${mark} marks one tile, or two side by side`,
        },
      ]
  }
}
