import { Choices } from "./choices"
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
}

/** The choices, with the maze and the temper that they name. */
export interface Setup {
  choices: Choices
  maze: Maze
  temper: Temper
}

export let setup: Setup
export let maze: Maze
export let tileFlags: Buffer

export function adoptSetup(chosen: Setup): void {
  setup = chosen
  maze = chosen.maze
  tileFlags = maze.flags
}
