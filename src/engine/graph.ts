/** The junction graph of the current maze, which the searches run on. maze.ts describes its format. */
import { Direction } from "./geometry"
import { corridorFrom, JunctionGraph, Table } from "./maze"

/** The current graph. The last five fields are the offsets of its lists within `table`. @record */
export const graph = {
  junctions: 0,
  circumference: 0,
  table: [0] as Table,
  steps: 0,
  farEnds: 0,
  waysBack: 0,
  columns: 0,
  rows: 0,
}

export function selectGraph(chosen: JunctionGraph): void {
  const corridors = 4 * chosen.junctions
  graph.junctions = chosen.junctions
  graph.circumference = chosen.circumference
  graph.table = chosen.table
  graph.steps = chosen.start
  graph.farEnds = graph.steps + corridors
  graph.waysBack = graph.farEnds + corridors
  graph.columns = graph.waysBack + corridors
  graph.rows = graph.columns + graph.junctions
}

/** Returns a corridor's length in steps, or 0 if there is a wall that way. @inline */
export function lengthOf(corridor: number): number {
  return graph.table[graph.steps + corridor]
}

/** @inline */
export function farEndOf(corridor: number): number {
  return graph.table[graph.farEnds + corridor]
}

/** Returns the direction that leads back into a corridor from its far end. @inline */
export function wayBackOf(corridor: number): Direction {
  return graph.table[graph.waysBack + corridor]
}

/** Returns the same corridor, walked the other way. @inline */
export function reversed(corridor: number): number {
  return corridorFrom(farEndOf(corridor), wayBackOf(corridor))
}

/** @inline */
export function junctionColumn(junction: number): number {
  return graph.table[graph.columns + junction]
}

/** @inline */
export function junctionRow(junction: number): number {
  return graph.table[graph.rows + junction]
}
