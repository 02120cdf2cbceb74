import { PackedColumns } from "../../engine/columns"
import { Maze } from "../../engine/maze"

/** A maze, with what the picture needs besides the rules' tables. */
export interface DrawnMaze extends Maze {
  id: number
  wallColour: number
  /** In pixels. */
  doorWidth: number
  /** One bit a pixel, column by column. */
  walls: PackedColumns
  /** By tile, the headings in which a ready-made picture touches no wall. See CLEAR_OF_ENERGIZERS. */
  clearLanes: Buffer
  /** Tiles. Both lists may end in zeros. */
  energizers: number[]
  /** A first tile and a length for each row of red-zone tiles. */
  redZones: number[]
}
