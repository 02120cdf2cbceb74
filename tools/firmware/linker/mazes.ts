/** Mazes as the firmware holds them. */
import { COLUMN_BYTES } from "../../../src/engine/columns"
import {
  centreOf,
  setOf,
  opposite,
  leftOf,
  topOf,
  TILE_SIZE,
  xOf,
  yOf,
  Direction,
  FIELD_TILES,
  MAZE_COLUMNS,
  PIXEL_STEP,
  tileAt,
  HIDDEN_COLUMNS,
  isHorizontal,
  ONE_X,
} from "../../../src/engine/geometry"
import { blankMaze, DrawnMaze } from "../../../src/tables/shapes"
import {
  CLEAR_OF_ENERGIZERS,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
  windowHeight,
  DOOR_HEIGHT,
  DOOR_TOP,
} from "../../../src/video/sprites/geometry"
import { packColumns } from "../../content/maze/columns"
import { tilesOf } from "../../content/maze/house"
import { DIRECTIONS } from "../../content/maze/grid"
import { tilesMarked } from "../../content/maze/parse"
import { CompiledMaze } from "../../content/maze/compile"
import { drawWalls, WALL } from "../../content/maze/walls"
import { Bitmap } from "../../support/bitmap"
import { wallColourOf } from "../../content/art/pictures"
import type { Sheets } from "../../content/art/sheets"
import { remembered } from "../../support/remember"
import { Tables } from "./image"
import { TableBytes, writeTable } from "./table-writer"

const PAST_THE_END = 1 << 24
const ALL_LANES = 0xff
const FIELD_PIXELS = COLUMN_BYTES * 8
const LEFT = HIDDEN_COLUMNS * 8
const RIGHT = LEFT + MAZE_COLUMNS * 8

/** A byte for each pixel, column by column, which is 1 where a pre-rendered picture must not paint. */
type Obstacles = Uint8Array

/** Whether a pre-rendered picture would touch nothing. */
function isClear(obstacles: Obstacles, position: number, heading: Direction): boolean {
  const [left, top] = [xOf(position) + WINDOW_LEFT[heading], yOf(position) + WINDOW_TOP[heading]]
  const [right, bottom] = [left + WINDOW_WIDTH[heading], top + windowHeight(heading)]
  if (left < LEFT || right > RIGHT) return false
  for (let x = left; x < right; x++) {
    for (let y = Math.max(top, 0); y < bottom && y < FIELD_PIXELS; y++)
      if (obstacles[x * FIELD_PIXELS + y]) return false
  }
  return true
}

function wallObstacles(walls: Bitmap): Obstacles {
  const obstacles = new Uint8Array(FIELD_PIXELS * FIELD_PIXELS)
  for (let x = LEFT; x < RIGHT; x++) {
    for (let y = 0; y < FIELD_PIXELS; y++) if (walls.at(x, y) === WALL) obstacles[x * FIELD_PIXELS + y] = 1
  }
  return obstacles
}

function withTiles(obstacles: Obstacles, tiles: number[]): Obstacles {
  const result = obstacles.slice()
  for (const tile of tiles) {
    for (let x = leftOf(tile); x < leftOf(tile) + TILE_SIZE; x++) {
      const top = x * FIELD_PIXELS + topOf(tile)
      result.fill(1, top, top + TILE_SIZE)
    }
  }
  return result
}

/** Finds, for each tile, the headings in which a pre-rendered picture would touch nothing. */
function clearLanes(maze: CompiledMaze, obstacles: Obstacles): Buffer {
  const { grid, room, width, height } = maze.layout
  const table = Buffer.alloc(FIELD_TILES)
  for (const tile of grid.openTiles()) {
    const exits = grid.exits(tile)
    for (const heading of DIRECTIONS) {
      const stepsFromCentre = [
        ...(exits.includes(opposite(heading)) ? [-4, -3, -2, -1, 0] : []),
        ...(exits.includes(heading) ? [1, 2, 3, 4] : []),
      ]
      const positions = stepsFromCentre.map((steps) => centreOf(tile) + steps * PIXEL_STEP[heading])
      if (positions.every((position) => tileAt(position) !== tile || isClear(obstacles, position, heading)))
        table[tile] |= setOf(heading)
    }
  }
  // In the house, only the ways that ghosts bob can be clear.
  const bobbing = [maze.leftHome, 0, maze.rightHome].map((aside) => maze.doorstep + aside)
  const hasRoom = bobbing.every(
    (seat) =>
      isClear(obstacles, seat + maze.bobTop, Direction.Down) &&
      isClear(obstacles, seat + maze.houseFloor, Direction.Up),
  )
  for (const tile of hasRoom ? tilesOf(grid, room, width, height) : [])
    table[tile] = setOf(Direction.Up) | setOf(Direction.Down)
  return table
}

function lanesOf(maze: CompiledMaze, walls: Obstacles): Buffer {
  const clearOfBoth = clearLanes(maze, withTiles(walls, tilesMarked(maze.layout, "o")))
  return Buffer.from(
    clearLanes(maze, walls).map((lanes, tile) => lanes | (clearOfBoth[tile] << CLEAR_OF_ENERGIZERS)),
  )
}

/**
 * Whether a ghost that leaves or enters the house never touches walls or food. It may cross the door, but only going
 * up or down, and only if the door is at least as wide as it is.
 */
function isDoorClear(maze: CompiledMaze, walls: Obstacles): boolean {
  const { layout, doorstep, bobTop, houseFloor, leftHome, rightHome } = maze
  const obstacles = withTiles(walls, [...tilesMarked(layout, "."), ...tilesMarked(layout, "o")])
  const isClearAt = (offset: number, headings: Direction[]): boolean =>
    headings.every((heading) => isClear(obstacles, doorstep + offset, heading))
  const across = DIRECTIONS.filter(isHorizontal)
  let clear = layout.doorWidth * TILE_SIZE >= WINDOW_WIDTH[Direction.Up] && isClearAt(0, across)
  clear &&= bobTop + WINDOW_TOP[Direction.Left] >= DOOR_TOP + DOOR_HEIGHT
  for (let depth = 1; depth <= houseFloor; depth++) {
    clear &&= isClearAt(depth, [Direction.Up, Direction.Down])
    for (let aside = leftHome; depth >= bobTop && aside <= rightHome; aside += ONE_X)
      clear &&= isClearAt(aside + depth, DIRECTIONS)
  }
  return clear
}

export interface MazeFormat {
  /** Whether the panel is square, and so crops the top and bottom walls. */
  square: boolean
  /** Only pre-rendered pictures need the table of clear lanes. */
  hasLanes: boolean
}

function drawMaps(maze: CompiledMaze, square: boolean): { walls: Buffer; lanes: Buffer; doorLanes: number } {
  const walls = drawWalls(maze.layout, square)
  const obstacles = wallObstacles(walls)
  return {
    walls: packColumns(walls.mask(WALL).subarray(LEFT * COLUMN_BYTES, RIGHT * COLUMN_BYTES)),
    lanes: lanesOf(maze, obstacles),
    doorLanes: isDoorClear(maze, obstacles) ? ALL_LANES : 0,
  }
}

/** Each maze is drawn only once, because drawing walls takes most of a link's time. */
const squareMaps = remembered((maze: CompiledMaze) => drawMaps(maze, true))
const tallMaps = remembered((maze: CompiledMaze) => drawMaps(maze, false))

export function mazeTables(mazes: CompiledMaze[], sheets: Sheets, format: MazeFormat): Tables {
  const maps = new TableBytes()
  const entryOf = (maze: CompiledMaze, id: number, table: TableBytes): DrawnMaze => {
    const { walls, lanes, doorLanes } = format.square ? squareMaps(maze) : tallMaps(maze)
    const start = table.add(maze.table)
    return {
      ...maze,
      foodStart: start + maze.foodStart,
      anchorsStart: start + maze.anchorsStart,
      graph: { ...maze.graph, start: table.add(Buffer.from(maze.graph.table)) },
      redZonesStart: table.add(Buffer.from(Uint16Array.from([...maze.redZones, 0]).buffer)),
      id,
      wallColour: sheets.colourIndex(wallColourOf(sheets, id)),
      doorWidth: maze.layout.doorWidth * TILE_SIZE,
      energizers: tilesMarked(maze.layout, "o"),
      flagsStart: maps.add(packColumns(maze.flags)),
      wallsStart: maps.add(walls),
      doorLanes,
      // Past the end of the table, every lane reads as not clear.
      clearLanesStart: format.hasLanes ? maps.add(lanes) : PAST_THE_END,
    }
  }
  const junctions = Math.max(...mazes.map((maze) => maze.graph.junctions))
  const table = writeTable("mazes", mazes, blankMaze(Buffer.alloc(0)), entryOf, junctions)
  return { MAZE_TABLE: table, MAZE_MAPS: maps.finish("mazes") }
}
