import { Direction } from "../geometry"
import { Ghost } from "../ghost"

export enum Search {
  /** It looks no further than the next tile, and keeps to the arcade's red zones. */
  None,
  Dijkstra,
  AStar,
}

/** How a ghost hunts. Scatter, fright, the house and eyes are the same under every brain. */
export interface Brain {
  name: string
  /** The target that it chases. The coach asks too, so this must change nothing. */
  aim: (ghost: Ghost) => number
  /** Which way it will leave `ghost.nextTile`, given a set of two or more exits. */
  turn: (ghost: Ghost, exits: number, target: number) => Direction
  search: Search
  /** Whether it aims at the four arcade targets, for which the coach has marks of their own. */
  inCharacter?: boolean
}
