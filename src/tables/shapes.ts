/**
 * The fields of each kind of table entry, in the order in which they are stored. The build uses these to
 * write the tables too.
 */
import { FIELD_TILES } from "../engine/geometry"
import { Maze } from "../engine/maze"
import { Temper } from "../engine/setup"

/**
 * A maze, with the extra fields that drawing it needs. The VM cannot index a buffer past 57,344 bytes, so the
 * flags, the walls and the clear lanes are in a second table, MAZE_MAPS. Each field whose name ends in
 * "Start" is an offset into one of the two tables.
 */
export interface DrawnMaze extends Maze {
  id: number
  wallColour: number
  /** The door's width, in pixels. */
  doorWidth: number
  flagsStart: number
  /** The walls, at one bit a pixel, as packed columns. */
  wallsStart: number
  /**
   * For each tile, the headings in which a pre-rendered sprite would touch no wall. See CLEAR_OF_ENERGIZERS.
   */
  clearLanesStart: number
  /** The same for the whole path of a ghost that leaves or enters the house. Either all lanes are clear or none is. */
  doorLanes: number
  /** The first tile and the length of each red zone, as 16-bit numbers, and then a 0. */
  redZonesStart: number
  /** The energizers' tiles, padded with zeros. */
  energizers: number[]
}

export function blankMaze(table: Buffer): DrawnMaze {
  // The VM finds a field by a linear search, so the most used fields come first.
  return {
    greedyEyes: false,
    foodCount: 0,
    doorstep: 0,
    start: 0,
    fruit: 0,
    fruitIsOnTurn: false,
    bobTop: 0,
    houseFloor: 0,
    leftHome: 0,
    rightHome: 0,
    flags: Buffer.alloc(FIELD_TILES),
    table,
    foodStart: 0,
    anchorsStart: 0,
    graph: { junctions: 0, circumference: 0, table, start: 0 },
    id: 0,
    wallColour: 0,
    doorWidth: 0,
    flagsStart: 0,
    wallsStart: 0,
    clearLanesStart: 0,
    doorLanes: 0,
    redZonesStart: 0,
    energizers: [0, 0, 0, 0, 0, 0, 0, 0],
  }
}

export function blankTemper(): Temper {
  return {
    flees: false,
    speed: [0, 0, 0, 0],
    extraScatter: [0, 0, 0, 0],
    frightTime: [0, 0, 0, 0],
    houseFrames: [0, 0, 0, 0],
  }
}
