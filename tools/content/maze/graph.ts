import { Direction } from "../../../src/engine/geometry"
import { JunctionGraph, LONGEST_CORRIDOR } from "../../../src/engine/maze"
import { Goal } from "../../../src/engine/search"
import { Grid } from "./grid"

export interface GridGraph extends JunctionGraph {
  /** It holds the five lists below, as the engine reads them. */
  table: number[]
  column: number[]
  row: number[]
  steps: number[]
  farEnd: number[]
  wayBack: number[]
  /** By corridor: the tiles after its first junction, its far end included. */
  tiles: number[][]
  /** By open tile. */
  goals: Map<number, Goal>
}

/** Forks and dead ends are junctions. So is a tile of any corridor that is too long or is a closed loop. */
export function junctionGraph(grid: Grid): GridGraph {
  const open = grid.openTiles()
  const stops = new Set(open.filter((tile) => grid.exits(tile).length !== 2))
  if (!stops.size) stops.add(open[0])
  for (const stop of stops) {
    for (const exit of grid.exits(stop)) {
      const { tiles } = walk(grid, stops, stop, exit)
      if (tiles.length > LONGEST_CORRIDOR) stops.add(tiles[LONGEST_CORRIDOR - 1])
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
