/** Builds the junction graph of a maze, which the searches run on. */
import { Direction } from "../../../src/engine/geometry"
import { JunctionGraph, MAX_CORRIDOR_LENGTH } from "../../../src/engine/maze"
import { Goal } from "../../../src/engine/search"
import { Grid } from "./grid"

export interface GridGraph extends JunctionGraph {
  /** The five lists below, joined in the form that the engine reads. */
  table: number[]
  column: number[]
  row: number[]
  steps: number[]
  farEnd: number[]
  wayBack: number[]
  /** The tiles of each corridor, from just after its first junction up to and including its far end. */
  tiles: number[][]
  /** Each open tile as a goal for a search. */
  goals: Map<number, Goal>
}

/**
 * Every fork and dead end is a junction. An extra one is added to split any corridor that is too long, or is
 * a closed loop.
 */
export function junctionGraph(grid: Grid): GridGraph {
  const open = grid.openTiles()
  const stops = new Set(open.filter((tile) => grid.exits(tile).length !== 2))
  if (!stops.size) stops.add(open[0])
  for (const stop of stops) {
    for (const exit of grid.exits(stop)) {
      const { tiles } = walk(grid, stops, stop, exit)
      if (tiles.length > MAX_CORRIDOR_LENGTH) stops.add(tiles[MAX_CORRIDOR_LENGTH - 1])
      else if (tiles.at(-1) === stop) stops.add(tiles[(tiles.length >> 1) - 1])
    }
  }

  const junctions = [...stops].sort((a, b) => a - b)
  const numbers = new Map(junctions.map((tile, junction) => [tile, junction]))
  const perCorridor = (): number[] => Array<number>(junctions.length * 4).fill(0)
  const graph: GridGraph = {
    junctions: junctions.length,
    circumference: grid.width,
    table: [],
    start: 0,
    column: junctions.map((tile) => grid.column(tile)),
    row: junctions.map((tile) => grid.row(tile)),
    steps: perCorridor(),
    farEnd: perCorridor(),
    wayBack: perCorridor(),
    tiles: perCorridor().map(() => []),
    goals: new Map(),
  }
  const addGoal = (tile: number, corridor: number, steps: number): void => {
    if (!graph.goals.has(tile))
      graph.goals.set(tile, { corridor, steps, column: grid.column(tile), row: grid.row(tile) })
  }
  junctions.forEach((tile, junction) => addGoal(tile, junction << 2, 0))
  junctions.forEach((stop, junction) => {
    for (const exit of grid.exits(stop)) {
      const corridor = (junction << 2) | exit
      const { tiles, heading } = walk(grid, stops, stop, exit)
      graph.steps[corridor] = tiles.length
      graph.farEnd[corridor] = numbers.get(tiles[tiles.length - 1])!
      graph.wayBack[corridor] = heading ^ 2
      graph.tiles[corridor] = tiles
      tiles.forEach((tile, index) => addGoal(tile, corridor, index + 1))
    }
  })
  graph.table = [graph.steps, graph.farEnd, graph.wayBack, graph.column, graph.row].flat()
  return graph
}

function walk(
  grid: Grid,
  stops: Set<number>,
  from: number,
  exit: Direction,
): { tiles: number[]; heading: Direction } {
  const tiles: number[] = []
  let heading = exit
  for (let tile = grid.next(from, heading); ; tile = grid.next(tile, heading)) {
    tiles.push(tile)
    if (stops.has(tile)) return { tiles, heading }
    const back: Direction = heading ^ 2
    heading = grid.exits(tile).find((direction) => direction !== back)!
  }
}
