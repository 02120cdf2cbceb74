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

/** With the stick's moves, this decides a game completely. */
export interface Setup {
  maze: Maze
  /** An index into BRAIN_NAMES. */
  brain: number
  temper: Temper
  seed: number
  level: number
  players: number
  lives: number
  /** The score that earns the extra life, or 0 for none. */
  extraLifeAt: number
}

export let setup: Setup
export let maze: Maze
export let tileFlags: Buffer

export function adoptSetup(chosen: Setup): void {
  setup = chosen
  maze = chosen.maze
  tileFlags = maze.flags
}
