/**
 * The module "dotcade/brain": everything that your ghost brain or Pac-Man bot can see. docs/brains.md is the guide.
 * It is a .cts file so that an editor accepts the import in a project of either module type.
 */

export enum Direction {
  Up = 0,
  Left = 1,
  Down = 2,
  Right = 3,
}

export enum Name {
  Blinky = 0,
  Pinky = 1,
  Inky = 2,
  Clyde = 3,
}

export enum Mode {
  Scatter = 0,
  Chase = 1,
  Frightened = 2,
}

/** Write `export const modes = ALL_MODES` in a brain, and the game also calls its `scatter(me): Tile` and `flee(me): Direction`. */
export const ALL_MODES: unique symbol

/** A tile, counted from the top left corner of the 28 by 31 maze. It may lie outside the maze. */
export interface Tile {
  readonly x: number
  readonly y: number
}

export interface Actor extends Tile {
  readonly heading: Direction
}

/** A ghost plans one tile ahead, so its x and y are the tile that it is about to reach. */
export interface Ghost extends Actor {
  readonly name: Name
  /** The tile that it heads for when the ghosts scatter. */
  readonly corner: Tile
  /** True if it is out of the house, and is neither blue nor eaten. */
  readonly isHunting: boolean
}

/** The bonus fruit. Its tile is where it lies, or will lie when it appears. */
export interface Fruit extends Tile {
  /** True while it is there to be eaten. */
  readonly isShown: boolean
  /** What the fruit is worth on this level. */
  readonly points: number
}

export interface Route {
  /** The direction in which to leave the first tile. */
  readonly turn: Direction
  readonly steps: number
}

/** What training tells a bot's `learn` about the move that it made last. */
export interface Feedback {
  /** The points that have been scored since that move. */
  readonly points: number
  readonly wasCaught: boolean
  /** The share of the training that is done, from 0 to 1. */
  readonly progress: number
}

/** A copy of the game to look ahead in, which `clone()` gives. It shows what this module does, under the same names. */
export interface Future {
  /** Holds the stick for some frames, one by default, and returns this same copy. `null` centres the stick. */
  readonly step: (stick: Direction | null, frames?: number) => Future
  /** Returns another copy, which plays on by itself. */
  readonly clone: () => Future
  /** Returns the turns that a ghost can be given at the tile that it is about to reach. There may be none. */
  readonly ghostTurns: (name: Name) => Direction[]
  /** Gives a ghost one of `ghostTurns(name)`, and returns this same copy. */
  readonly turnGhost: (name: Name, turn: Direction) => Future
  /** Whether the last life has been lost. */
  readonly isOver: boolean
  /** The rounds that have begun. A round ends when Pac-Man is caught or clears the maze. */
  readonly round: number
  readonly score: number
  readonly lives: number
  readonly level: number
  readonly pacman: typeof pacman
  readonly ghost: typeof ghost
  readonly fruit: typeof fruit
  readonly ahead: typeof ahead
  readonly isWall: typeof isWall
  readonly neighbours: typeof neighbours
  readonly exits: typeof exits
  readonly distance: typeof distance
  readonly route: typeof route
  readonly dots: typeof dots
  readonly energizers: typeof energizers
  readonly hasDot: typeof hasDot
  readonly hasEnergizer: typeof hasEnergizer
  readonly mode: typeof mode
  readonly frightLeft: typeof frightLeft
  readonly frame: typeof frame
  readonly random: typeof random
}

/** Returns a copy of the game to look ahead in, which lasts for this decision. This works only on a computer. */
export function clone(): Future

/** The score of the player whose turn it is. Like `lives` and `level`, it is a number that is kept up to date, and not a function. */
export const score: number

/** That player's lives, including the one that is being played. */
export const lives: number

/** That player's level, counted from 1. */
export const level: number

export function fruit(): Fruit

export function pacman(): Actor

export function ghost(name: Name): Ghost

/** Returns the tile that is `tiles` away in a direction, ignoring any walls. */
export function ahead(from: Tile, direction: Direction, tiles: number): Tile

/** Whether a tile is closed. The ghost house counts as a wall. A tunnel runs two tiles past each edge, so x goes from -2 to 29. */
export function isWall(tile: Tile): boolean

/** Returns the open tiles next to a tile, including through tunnels, in the order up, left, down, right. Each one's `heading` is the direction to it. */
export function neighbours(tile: Tile): Actor[]

/** Returns the dots that are left, not counting energizers. This works only on a computer: a board has too little memory. */
export function dots(): Tile[]

/** Returns the energizers that are left. This works only on a computer: a board is too slow. */
export function energizers(): Tile[]

export function hasDot(tile: Tile): boolean

export function hasEnergizer(tile: Tile): boolean

/** Returns a ghost's mode. With no name, it returns Frightened while any ghost is blue, and otherwise Blinky's mode. */
export function mode(name?: Name): Mode

/** Returns how many more frames a ghost will be blue, or 0. With no name, it returns the frames until no ghost is blue. */
export function frightLeft(name?: Name): number

/** Returns the frames since this round began. There are about 60 a second. */
export function frame(): number

/** Returns the directions in which an actor can leave its tile without turning back, in the order up, left, down, right. */
export function exits(actor: Actor): readonly Direction[]

/** Returns the fewest steps between two tiles, found by A*. A tile in a wall is replaced by the nearest open one. */
export function distance(from: Tile, to: Tile): number

/** Returns the shortest route that does not begin by turning back, found by A*. Turning round in a dead end counts as 10 steps. */
export function route(from: Actor, to: Tile): Route

/** Returns a whole number from 0 to `below` - 1. `below` can be at most 1,024. The same seed always gives the same numbers. */
export function random(below: number): number
