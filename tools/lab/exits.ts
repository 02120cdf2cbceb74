/** The ways out of a tile, in the maze that this process's engine is playing. */
import { Direction } from "../../src/engine/geometry"
import { tileFlags } from "../../src/engine/setup"
import { DIRECTIONS } from "../content/maze/grid"

const EXIT_LISTS = Array.from({ length: 16 }, (_, bits) => DIRECTIONS.filter((exit) => bits & (1 << exit)))

export function exitsOf(tile: number): Direction[] {
  return EXIT_LISTS[tileFlags[tile] & 15]
}
