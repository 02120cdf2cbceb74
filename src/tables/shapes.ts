/** The fields of each kind of entry, in their order in a table. The build writes tables by these too. */
import { FIELD_TILES } from "../engine/geometry"
import { Maze } from "../engine/maze"
import { Temper } from "../engine/setup"

/**
 * A maze with what the picture needs. The VM cannot index past 57,344 bytes, so the flags, the walls and the clear lanes
 * are in a second table, MAZE_MAPS. Each field that ends in "Start" is an offset in one of the two.
 */
export interface DrawnMaze extends Maze {
  id: number
  wallColour: number
  /** In pixels. */
  doorWidth: number
  flagsStart: number
  /** The walls at one bit a pixel, as packed columns. */
  wallsStart: number
  /** By tile, the headings in which a ready-made picture touches no wall. See CLEAR_OF_ENERGIZERS. */
  clearLanesStart: number
  /** A first tile and a length for each row of red-zone tiles, and then a 0. Each takes 16 bits. */
  redZonesStart: number
  /** Their tiles, and then zeros. */
  energizers: number[]
}

export function blankMaze(table: Buffer): DrawnMaze {
  // The VM finds a field by walking the list, so the busiest come first.
  return {
    greedyEyes: false,
    foodCount: 0,
    doorstep: 0,
    start: 0,
    fruit: 0,
    fruitIsOnTurn: false,
    bobTop: 0,
    houseFloor: 0,
    leftSeat: 0,
    rightSeat: 0,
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
