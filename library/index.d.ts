/** The module "dotcade": the game's engine, for your own programs. docs/library.md is the guide. */
import type * as brain from "../brain.cjs"
import type { Direction, Name } from "../brain.cjs"

export { Direction, Mode, Name } from "../brain.cjs"
export type { Actor, Fruit, Future, Ghost, Route, Tile } from "../brain.cjs"

/** All that a bot can see. Both a Game and the module "dotcade/brain" are one. */
export type View = Omit<typeof brain, "ALL_MODES" | "Direction" | "Mode" | "Name">

/** Your own mazes and tempers, for a game's settings to name. */
export interface OwnContent {
  /** The text of each maze, by name. A name is up to 12 lower-case letters, digits or hyphens. */
  mazes?: Readonly<Record<string, string>>
  /** The text of a tempers.json. */
  tempers?: string
}

/** The settings of a saved game. Each defaults to the arcade's. */
export interface Settings extends OwnContent {
  level?: number
  /** The name of a built-in brain. */
  ghosts?: string
  /** A maze's name, or its whole text. */
  maze?: string
  temper?: string
  seed?: number
  players?: number
  lives?: number
  /** The score that earns the extra life, or 0 for none. */
  bonus?: number
  hard?: boolean | "on" | "off"
  fast?: boolean | "on" | "off"
  /** How fast a replay is shown. It does not change play. */
  speed?: "full" | "3/4" | "half"
  /** The mazes that follow `maze`, each as a name or a text. */
  tour?: readonly string[]
}

/** A position in pixels on the arcade's screen, as `dotcade trace` prints it. */
export interface Position {
  readonly x: number
  readonly y: number
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging
export interface Game extends View {}

/** One game, which waits before a frame of play until it is stepped. Any number can exist at once. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class Game {
  constructor(settings?: Settings)

  /** Plays the text of a saved game to its end, and returns the game as it then stands. */
  static fromStick(text: string, own?: OwnContent): Game

  readonly isOver: boolean
  /** The rounds that have begun. A round ends when Pac-Man is caught or clears the maze. */
  readonly round: number
  /** Whose turn it is, as an index into `scores`. */
  readonly player: number
  /** Each player's score. */
  readonly scores: number[]

  /**
   * Holds the stick for some frames of play, one by default, and returns this game. `null` centres the stick.
   * The pauses between rounds are skipped, and a game that is over stays as it is.
   */
  step(stick: Direction | null, frames?: number): this

  /** Returns a copy that plays on by itself. */
  clone(): Game

  /** Returns the turns that a ghost can be given at the tile that it is about to reach. There may be none. */
  ghostTurns(name: Name): Direction[]

  /** Gives a ghost one of `ghostTurns(name)`, in place of its brain's choice, and returns this game. */
  turnGhost(name: Name, turn: Direction): this

  /** Returns where everyone is, to the pixel. `ghosts` is indexed by Name. */
  positions(): { pacman: Position; ghosts: Position[] }

  /** Returns the text of a saved game, with its score. It throws after `turnGhost`, which no saved game can hold. */
  toStick(): string
}
