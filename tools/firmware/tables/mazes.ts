/** Mazes as the firmware holds them. */
import { COLUMN_BYTES } from "../../../src/engine/columns"
import {
  centreOf,
  only,
  opposite,
  positionAt,
  TILE_SIZE,
  xOf,
  yOf,
  Direction,
  FIELD_TILES,
  MAZE_COLUMNS,
  PIXEL_STEP,
  tileAt,
  UNSEEN_COLUMNS,
} from "../../../src/engine/geometry"
import { blankMaze, DrawnMaze } from "../../../src/tables/shapes"
import {
  CLEAR_OF_ENERGIZERS,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
} from "../../../src/video/sprites/geometry"
import { packColumns } from "../../content/maze/columns"
import { tilesOf } from "../../content/maze/house"
import { DIRECTIONS } from "../../content/maze/grid"
import { tilesMarked } from "../../content/maze/parse"
import { CompiledMaze } from "../../content/maze/compile"
import { drawWalls, WALL } from "../../content/maze/walls"
import { Bitmap } from "../../support/bitmap"
import { windowHeight } from "./ready"
import { colourIndex } from "../../content/sheets"
import { constants } from "./literals"
import { TableBytes, writeTable } from "./table-writer"

const WALL_COLOURS = ["B", "T", "V", "A", "G"]
const PAST_THE_END = 1 << 24
const LEFT = UNSEEN_COLUMNS * 8
const RIGHT = LEFT + MAZE_COLUMNS * 8

export function wallColourOf(mazeNumber: number): string {
  return WALL_COLOURS[mazeNumber % WALL_COLOURS.length]
}

function clearLanes(maze: CompiledMaze, isObstacle: (x: number, y: number) => boolean): Buffer {
  const { grid, room, width, height } = maze.layout
  const isClear = (position: number, heading: Direction): boolean => {
    const [left, top] = [xOf(position) + WINDOW_LEFT[heading], yOf(position) + WINDOW_TOP[heading]]
    for (let x = left; x < left + WINDOW_WIDTH[heading]; x++) {
      for (let y = top; y < top + windowHeight(heading); y++) if (isObstacle(x, y)) return false
    }
    return true
  }

  const table = Buffer.alloc(FIELD_TILES)
  for (const tile of grid.openTiles()) {
    const exits = grid.exits(tile)
    for (const heading of DIRECTIONS) {
      const stepsFromCentre = [
        ...(exits.includes(opposite(heading)) ? [-4, -3, -2, -1, 0] : []),
        ...(exits.includes(heading) ? [1, 2, 3, 4] : []),
      ]
      const positions = stepsFromCentre.map((steps) => centreOf(tile) + steps * PIXEL_STEP[heading])
      if (positions.every((position) => tileAt(position) !== tile || isClear(position, heading)))
        table[tile] |= only(heading)
    }
  }
  // In the house, only the ways that ghosts bob can be clear.
  const bobbing = [maze.leftSeat, 0, maze.rightSeat].map((aside) => maze.doorstep + aside)
  const hasRoom = bobbing.every(
    (seat) => isClear(seat + maze.bobTop, Direction.Down) && isClear(seat + maze.houseFloor, Direction.Up),
  )
  for (const tile of hasRoom ? tilesOf(grid, room, width, height) : [])
    table[tile] = only(Direction.Up) | only(Direction.Down)
  return table
}

function lanesOf(maze: CompiledMaze, walls: Bitmap): Buffer {
  const isWall = (x: number, y: number): boolean => x < LEFT || x >= RIGHT || walls.at(x, y) === WALL
  const isEnergizer = (x: number, y: number): boolean => maze.layout.marks[tileAt(positionAt(x, y))] === "o"
  const clearOfBoth = clearLanes(maze, (x, y) => isWall(x, y) || isEnergizer(x, y))
  return Buffer.from(
    clearLanes(maze, isWall).map((lanes, tile) => lanes | (clearOfBoth[tile] << CLEAR_OF_ENERGIZERS)),
  )
}

export function mazesSource(mazes: CompiledMaze[], square: boolean, withLanes: boolean): string {
  const maps = new TableBytes()
  const entryOf = (maze: CompiledMaze, id: number, table: TableBytes): DrawnMaze => {
    const walls = drawWalls(maze.layout, square)
    const start = table.add(maze.table)
    return {
      ...maze,
      foodStart: start + maze.foodStart,
      anchorsStart: start + maze.anchorsStart,
      graph: { ...maze.graph, start: table.add(Buffer.from(maze.graph.table)) },
      redZonesStart: table.add(Buffer.from(Uint16Array.from([...maze.redZones, 0]).buffer)),
      id,
      wallColour: colourIndex(wallColourOf(id)),
      doorWidth: maze.layout.doorWidth * TILE_SIZE,
      energizers: tilesMarked(maze.layout, "o"),
      flagsStart: maps.add(maze.flags),
      wallsStart: maps.add(packColumns(walls.mask(WALL).subarray(LEFT * COLUMN_BYTES, RIGHT * COLUMN_BYTES))),
      // Past the end of the table, every lane reads as not clear.
      clearLanesStart: withLanes ? maps.add(lanesOf(maze, walls)) : PAST_THE_END,
    }
  }
  const junctions = Math.max(...mazes.map((maze) => maze.graph.junctions))
  const table = writeTable("mazes", mazes, blankMaze(Buffer.alloc(0)), entryOf, junctions)
  return constants({ MAZE_TABLE: table, MAZE_MAPS: maps.finish("mazes") })
}
