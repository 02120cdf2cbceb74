/** What a game is set up with: its choices, its maze and its temper. */
import { Choices } from "./choices"
import { FIELD_TILES } from "./geometry"
import { Maze } from "./maze"

/** A temper says how the four ghosts differ from the arcade's. Each list is indexed by ghost. */
export interface Temper {
  /** Whether blue ghosts run from Pac-Man instead of turning at random. */
  flees: boolean
  /** Percentage points that are added to the level's speed. */
  speed: number[]
  /** Frames that are added to each scatter. */
  extraScatter: number[]
  /** How long it stays blue, as a percentage of the level's blue time. */
  frightTime: number[]
  /** It stays in the house for at least this many frames of each round. */
  houseFrames: number[]
}

/** A game's choices, together with the maze and the temper that they name. */
export interface Setup {
  choices: Choices
  maze: Maze
  temper: Temper
  /** Returns the maze for a stage of a tour. Stage 0 is `maze`, and the list of mazes repeats for ever. */
  mazeOnTour?: (stage: number) => Maze
}

export let setup: Setup
/** The maze that is being played. On a tour it is not always `setup.maze`. */
export let maze: Maze
export let tileFlags: Buffer
let mazeTable: Buffer
let anchorsStart = 0
let alongStart = 0

export function useSetup(chosen: Setup): void {
  setup = chosen
  useMaze(chosen.maze)
}

export function useMaze(chosen: Maze): void {
  maze = chosen
  tileFlags = maze.flags
  mazeTable = maze.table
  anchorsStart = maze.anchorsStart
  alongStart = anchorsStart + FIELD_TILES
}

/** Maze.anchorsStart explains this function and the next. @inline */
export function anchorOf(tile: number): number {
  return mazeTable[anchorsStart + tile]
}

/** @inline */
export function alongOf(tile: number): number {
  return mazeTable[alongStart + tile]
}
