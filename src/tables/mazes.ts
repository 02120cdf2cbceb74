import { unpackColumns } from "../engine/columns"
import { FIELD_COLUMNS } from "../engine/geometry"
import { MAZE_MAPS, MAZE_TABLE } from "../generated/mazes"
import { blankMaze, DrawnMaze } from "./shapes"
import { namesIn, readEntry } from "./table"

export const MAZE_NAMES = namesIn(MAZE_TABLE)

const maze = blankMaze(MAZE_TABLE)
let mazeInHand = -1

/** It is the same object each time, so only one maze is in use at once. */
export function mazeAt(index: number): DrawnMaze {
  if (index === mazeInHand) return maze
  mazeInHand = index
  readEntry(MAZE_TABLE, index, maze)
  // The engine reads the flags so often that they are worth a copy of their own.
  unpackColumns(MAZE_MAPS, maze.flagsStart, FIELD_COLUMNS, maze.flags, 0, FIELD_COLUMNS)
  return maze
}
