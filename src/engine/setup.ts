import { Choices } from "./choices"
import { FIELD_TILES } from "./geometry"
import { Maze } from "./maze"

/** How the four ghosts differ from the arcade's. Each list is by ghost. */
export interface Temper {
  /** Whether blue ghosts run from Pac-Man rather than turn at random. */
  flees: boolean
  /** Added to the level's speed, in percent. */
  speed: number[]
  /** Frames that each scatter lasts longer. */
  extraScatter: number[]
  /** The share of the level's blue time that it stays blue, in percent. */
  frightTime: number[]
  /** Frames of each round for which it stays in the house, even if its turn to leave has come. */
  houseFrames: number[]
}

/** The choices, with the maze and the temper that they name. */
export interface Setup {
  choices: Choices
  maze: Maze
  temper: Temper
  /** A tour needs this. Stage 0 is `maze`, and the stages go round the tour's list for ever. */
  mazeOnTour?: (stage: number) => Maze
}

export let setup: Setup
/** The maze being played, which on a tour is not always the setup's. */
export let maze: Maze
export let tileFlags: Buffer
let mazeTable: Buffer
let anchorsStart = 0
let alongStart = 0

export function adoptSetup(chosen: Setup): void {
  setup = chosen
  adoptMaze(chosen.maze)
}

export function adoptMaze(chosen: Maze): void {
  maze = chosen
  tileFlags = maze.flags
  mazeTable = maze.table
  anchorsStart = maze.anchorsStart
  alongStart = anchorsStart + FIELD_TILES
}

/** @inline See Maze.anchorsStart. */
export function anchorOf(tile: number): number {
  return mazeTable[anchorsStart + tile]
}

/** @inline */
export function alongOf(tile: number): number {
  return mazeTable[alongStart + tile]
}
