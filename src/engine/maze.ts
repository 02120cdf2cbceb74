/** A maze as the engine sees it: tables made at build time from the maze's text. */
import { Direction } from "./geometry"

/** The low four bits of a tile's flags are its set of exits. */
export const EXITS = 0x0f
export const SLOW_ZONE = 0x10
export const RED_ZONE = 0x20
/** Counted in rows of tiles. */
export const MOST_RED_ZONES = 10
/** The top two bits are the direction of the shortest way to the house. */
export const HOMEWARD_SHIFT = 6

/** @inline */
export function wayHome(flags: number): Direction {
  return flags >> HOMEWARD_SHIFT
}

/** Each value is also the pixel column through the middle of that food, so the picture can copy them wholesale. */
export enum Food {
  None = 0,
  Dot = 0x18,
  Energizer = 0xff,
}

/** A Buffer on the device; an array on the host, where a graph may outgrow a byte. */
export interface Table {
  [index: number]: number
}

/** @inline A corridor is known by its first junction and the way out of it. */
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

/** Junctions joined by corridors. */
export interface JunctionGraph {
  junctions: number
  /** Columns in one trip round the field through a tunnel. */
  circumference: number
  /**
   * From `start`, three lists by corridor: its steps (0 for a wall), its far end, and the direction that leads back
   * from there. Then two lists by junction: its column and its row.
   */
  table: Table
  start: number
}

/** The search's ring of costs must span twice this, and a U-turn. Longer corridors are cut in two. */
export const LONGEST_CORRIDOR = 50

export interface Maze {
  /** Its place in a build's list. Only the firmware's mazes have one. */
  id?: number
  /** By tile: exits, zones and the way home. */
  flags: Buffer
  /** It holds the rest of the maze's tables. On a board it holds those of every other maze too. */
  table: Buffer
  /** By tile, a Food, as packed columns. */
  foodStart: number
  foodCount: number
  /** Positions: just above the door, Pac-Man's start, the fruit. */
  doorstep: number
  start: number
  fruit: number
  /** Whether it lies where Pac-Man can cut a corner, and so miss its very pixel. */
  fruitIsOnTurn: boolean
  /** In the house: the pixels below the doorstep between which ghosts bob, and from the middle seat to the others. */
  bobTop: number
  houseFloor: number
  leftSeat: number
  rightSeat: number
  /** Whether the arcade's greedy steps get eyes home from everywhere. If not, they take the shortest way. */
  greedyEyes: boolean
  graph: JunctionGraph
  /**
   * Two lists by tile, `anchor` and then `along`. An open tile is `along >> 2` steps down the corridor from junction
   * `anchor` by exit `along & 3`. For a wall they are the column and row of the nearest open tile.
   */
  anchorsStart: number
}
