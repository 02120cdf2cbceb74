/** The size of a snapshot, as a function of the junctions in the maze. The engine is run here to measure it. */
import { newGame } from "../../../src/engine/game"
import { snapshotBytes } from "../../../src/engine/snapshot"
import { setupFor } from "../../content/game-setup"
import { builtInMaze } from "../../content/maze/library"

/** These ghosts keep the most state. */
const LARGEST_BRAINS = ["astar", "pack"]

/** It grows by a fixed amount for each junction, so two mazes of different sizes give the formula. */
function sizeFormula(ghosts: string): string {
  const [small, large] = ["arcade", "lattice"].map(builtInMaze).map((maze) => {
    newGame(setupFor({ ghosts }, maze))
    return { junctions: maze.graph.junctions, bytes: snapshotBytes() }
  })
  const perJunction = (large.bytes - small.bytes) / (large.junctions - small.junctions)
  return `${small.bytes - perJunction * small.junctions} + ${perJunction} * junctions`
}

/** For one player. */
export function snapshotSource(): string {
  const largest = LARGEST_BRAINS.map(sizeFormula).reduce((one, other) => `Math.max(${one}, ${other})`)
  return `export function largestSnapshot(junctions: number): number { return ${largest} }\n`
}
