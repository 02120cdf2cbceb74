import { Direction } from "../geometry"
import { Ghost } from "../ghost"

export enum Search {
  None,
  Dijkstra,
  AStar,
}

/** How a ghost hunts. Scatter, fright, the house and eyes are the same under every brain. */
export interface Brain {
  name: string
  /** The target that it chases. */
  aim: (ghost: Ghost) => number
  /** Which way it will leave `ghost.nextTile`, given a set of two or more exits. */
  turn: (ghost: Ghost, exits: number, target: number) => Direction
  search: Search
  /** The arcade's ghosts do not turn off in a red zone. One that searches always may. */
  ignoresRedZones?: boolean
  /** Called before each of its searches. It may change things, which `aim` must not, since the coach calls that too. */
  rethink?: (ghost: Ghost) => void
  /** Whether it aims at the four arcade targets, for which the coach has marks of their own. */
  inCharacter?: boolean
}

/** @inline */
export function keepsToRedZones(brain: Brain): boolean {
  return brain.search === Search.None && !brain.ignoresRedZones
}
