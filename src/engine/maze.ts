/** A maze as the engine sees it: tables that the build makes from the maze's text. */
import { Direction } from "./geometry"

/**
 * The low four bits of a tile's flags are its set of exits. Ghosts are slow in a slow zone, and may not turn
 * in a red zone.
 */
export const EXITS = 0x0f
export const SLOW_ZONE = 0x10
export const RED_ZONE = 0x20
/** Each horizontal run of red tiles counts as one zone. */
export const MAX_RED_ZONES = 10
/** The top two bits of the flags are the direction of the shortest way to the house. */
export const HOMEWARD_SHIFT = 6

/** @inline */
export function wayHome(flags: number): Direction {
  return flags >> HOMEWARD_SHIFT
}

/**
 * Each value is also the middle column of that food's picture, one bit a pixel, so the video code can copy
 * them directly.
 */
export enum Food {
  None = 0,
  Dot = 0x18,
  Energizer = 0xff,
}

/**
 * This is a Buffer on a board. On a computer it may be an array, since a graph there can have over 255
 * junctions.
 */
export interface Table {
  [index: number]: number
}

/** A corridor's number packs the junction where it starts and the direction in which it leaves. @inline */
export function corridorFrom(junction: number, exit: Direction): number {
  return (junction << 2) | exit
}

/** @inline */
export function startOf(corridor: number): number {
  return corridor >> 2
}

/** @inline */
export function exitOf(corridor: number): Direction {
  return corridor & 3
}

/** The maze as a graph, whose nodes are junctions and whose edges are corridors. */
export interface JunctionGraph {
  junctions: number
  /** The number of columns that you cross in going once around the field through a tunnel. */
  circumference: number
  /**
   * Holds five lists, beginning at `start`. Three are indexed by corridor: its length (0 for a wall), its far
   * end, and the direction that leads back from there. Two are indexed by junction: its column and its row.
   */
  table: Table
  start: number
}

/**
 * Longer corridors are cut in two, because the search's ring of costs must span twice this length plus a
 * U-turn.
 */
export const MAX_CORRIDOR_LENGTH = 50

export interface Maze {
  /** Its index in the firmware's list of mazes. Mazes on a computer have none. */
  id?: number
  /** The exits, zones and way home of each tile. */
  flags: Buffer
  /** Holds the maze's other tables. On a board, several mazes share one such buffer. */
  table: Buffer
  /** The offset in `table` of each tile's Food, as packed columns. See columns.ts. */
  foodStart: number
  foodCount: number
  /** Three positions: the doorstep, which is just above the house's door, Pac-Man's start, and the fruit. */
  doorstep: number
  start: number
  fruit: number
  /** Whether the fruit lies on a corner, where Pac-Man might cut past its exact pixel. */
  fruitIsOnTurn: boolean
  /** Ghosts in the house bob between these two depths, in pixels below the doorstep. */
  bobTop: number
  houseFloor: number
  /** The offsets from the middle of the house to Inky's and Clyde's places. */
  leftHome: number
  rightHome: number
  /**
   * Whether eyes can get home from everywhere by the arcade's greedy turns. If not, they take the shortest
   * way.
   */
  greedyEyes: boolean
  graph: JunctionGraph
  /**
   * The offset in `table` of two lists that are indexed by tile, and which link the tiles to the graph. An
   * open tile lies `along >> 2` steps down the corridor that leaves junction `anchor` in direction `along &
   * 3`. For a wall, `anchor` and `along` are the column and row of the nearest open tile.
   */
  anchorsStart: number
}
