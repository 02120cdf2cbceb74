import { unpackColumns } from "../engine/columns"
import { FIELD_COLUMNS } from "../engine/geometry"
import { MAZE_MAPS, MAZE_TABLE } from "../generated/mazes"
import { blankMaze, DrawnMaze } from "./shapes"
import { namesIn, readEntry } from "./table"

export const MAZE_NAMES = namesIn(MAZE_TABLE)

const maze = blankMaze(MAZE_TABLE)
let loadedIndex = -1

/**
 * Returns a maze from the firmware's table. The same object is refilled each time, so only one maze can be in
 * use at once.
 */
export function mazeAt(index: number): DrawnMaze {
  if (index === loadedIndex) return maze
  loadedIndex = index
  readEntry(MAZE_TABLE, index, maze)
  // The engine reads the flags so often that it is worth copying them to a buffer of their own.
  unpackColumns(MAZE_MAPS, maze.flagsStart, FIELD_COLUMNS, maze.flags, 0, FIELD_COLUMNS)
  return maze
}
