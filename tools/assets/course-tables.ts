/** Mazes as the firmware holds them. */
import { COLUMN_BYTES } from "../../src/engine/columns"
import {
  Direction,
  FIELD_TILES,
  MAZE_COLUMNS,
  PIXEL_STEP,
  tileAt,
  UNSEEN_COLUMNS,
} from "../../src/engine/geometry"
import { EXITS } from "../../src/engine/maze"
import { Course } from "../../src/video/course"
import { WINDOW_LEFT, WINDOW_TOP, WINDOW_WIDTH } from "../../src/video/sprite-geometry"
import { packColumns } from "../maze/columns"
import { DIRECTIONS } from "../maze/grid"
import { tilesMarked } from "../maze/parse"
import { centreOf, CompiledMaze } from "../maze/tables"
import { drawWalls, WALL } from "../maze/walls"
import { Bitmap } from "./bitmap"
import { windowHeight } from "./ready-tables"
import { colourIndex } from "./sheets"
import { chooser, constants } from "./source"

const WALL_COLOURS = ["B", "T", "V", "A", "G"]
const LEFT = UNSEEN_COLUMNS * 8
const RIGHT = LEFT + MAZE_COLUMNS * 8

export function wallColourOf(mazeNumber: number): string {
  return WALL_COLOURS[mazeNumber % WALL_COLOURS.length]
}

function clearways(maze: CompiledMaze, walls: Bitmap): Buffer {
  const { grid, door, marks } = maze.layout
  const isClear = (position: number, heading: Direction): boolean => {
    const [left, top] = [(position >> 8) + WINDOW_LEFT[heading], (position & 0xff) + WINDOW_TOP[heading]]
    for (let x = left; x < left + WINDOW_WIDTH[heading]; x++) {
      for (let y = top; y < top + windowHeight(heading); y++) {
        if (x < LEFT || x >= RIGHT || walls.at(x, y) === WALL) return false
        if (marks[tileAt((x << 8) | y)] === "o") return false
      }
    }
    return true
  }

  // No sprite is ever in a wall, so calling walls clear costs nothing, and makes most columns alike.
  const table = Buffer.alloc(FIELD_TILES, EXITS)
  for (const tile of grid.openTiles()) {
    const exits = grid.exits(tile)
    for (const heading of DIRECTIONS) {
      const stepsFromCentre = [
        ...(exits.includes(heading ^ 2) ? [-4, -3, -2, -1, 0] : []),
        ...(exits.includes(heading) ? [1, 2, 3, 4] : []),
      ]
      const positions = stepsFromCentre.map((steps) => centreOf(tile) + steps * PIXEL_STEP[heading])
      if (positions.some((position) => tileAt(position) === tile && !isClear(position, heading)))
        table[tile] ^= 1 << heading
    }
  }
  // Ghosts that bob in the house are clear of it. One that has just left still has its tile there.
  for (let column = -2; column <= 3; column++) {
    for (let row = 1; row <= 3; row++)
      table[door + column * grid.height + row] = (1 << Direction.Up) | (1 << Direction.Down)
  }
  return table
}

function course(maze: CompiledMaze, mazeNumber: number, square: boolean): Course {
  const walls = drawWalls(maze.layout, square)
  const { graph, flags, food, foodCount, doorstep, start, fruit, greedyEyes, anchor, along } = maze
  return {
    ...{ doorstep, anchor, along, greedyEyes, foodCount, flags, food, start, fruit },
    graph: {
      farEnd: Buffer.from(graph.farEnd),
      wayBack: Buffer.from(graph.wayBack),
      steps: Buffer.from(graph.steps),
      column: Buffer.from(graph.column),
      row: Buffer.from(graph.row),
      junctions: graph.junctions,
      circumference: graph.circumference,
    },
    id: mazeNumber,
    wallColour: colourIndex(wallColourOf(mazeNumber)),
    walls: packColumns(walls.mask(WALL).subarray(LEFT * COLUMN_BYTES, RIGHT * COLUMN_BYTES)),
    clearways: packColumns(clearways(maze, walls)),
    energizers: tilesMarked(maze.layout, "o"),
    redZones: maze.redZones,
  }
}

export function coursesSource(mazes: CompiledMaze[], square: boolean): string {
  const courses = mazes.map((maze, mazeNumber) => course(maze, mazeNumber, square))
  for (const key of ["energizers", "redZones"] as const) {
    const length = Math.max(...courses.map((each) => each[key].length))
    for (const each of courses) each[key] = Array.from({ length }, (_, index) => each[key][index] ?? 0)
  }
  const names = constants({
    COURSE_NAMES: mazes.map((maze) => maze.name.toUpperCase()),
    MOST_JUNCTIONS: Math.max(...mazes.map((maze) => maze.graph.junctions)),
  })
  return `import { Course } from "../video/course"\n${names}${chooser("courseAt", "Course", courses)}`
}
