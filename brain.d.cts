/**
 * What a ghost brain or a Pac-Man bot of your own can see, as "dotcade/brain". docs/brains.md is the guide.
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

/** From the top left corner of the 28 by 31 maze. It may lie outside it. */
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
  /** Where it goes when the ghosts scatter. */
  readonly corner: Tile
  /** It is out of the house, and neither blue nor eyes. */
  readonly isHunting: boolean
}

export interface Route {
  /** The way to leave the first tile. */
  readonly turn: Direction
  readonly steps: number
}

export function pacman(): Actor

export function ghost(name: Name): Ghost

/** So many tiles that way, straight through any walls. */
export function ahead(from: Tile, direction: Direction, tiles: number): Tile

/** Whether nobody can walk there. The house counts as a wall. A tunnel runs two tiles past each edge, from x = -2 to 29. */
export function isWall(tile: Tile): boolean

/** The open tiles next to one, through tunnels too, in the order up, left, down, right. Each `heading` is the way there. */
export function neighbours(tile: Tile): Actor[]

/** The dots that are left. It does not include the energizers. A board has too little memory for this list. */
export function dots(): Tile[]

/** The energizers that are left. A board has too little time to make this list. */
export function energizers(): Tile[]

export function hasDot(tile: Tile): boolean

export function hasEnergizer(tile: Tile): boolean

/** One ghost's mode. With no name it is Frightened until fright ends, and otherwise Blinky's. */
export function mode(name?: Name): Mode

/** The frames for which a ghost will stay blue, or 0 if it is not blue. With no name, the frames until fright ends. */
export function frightLeft(name?: Name): number

/** The frames since this round began, at about 60 a second. */
export function frame(): number

/** The ways that it may go from its tile: any but back, in the order up, left, down, right. */
export function exits(actor: Actor): readonly Direction[]

/** The fewest steps between two tiles, by A*. A tile in a wall stands for the nearest open one. */
export function distance(from: Tile, to: Tile): number

/** The cheapest way there that does not begin by turning back, by A*. Turning round in a dead end counts as 10 steps. */
export function route(from: Actor, to: Tile): Route

/** A whole number from 0 up to but not including `below`, which is at most 1,024. The same seed gives the same numbers. */
export function random(below: number): number
