/** The junction graph that searches use. */
import { Direction } from "./geometry"
import { corridorFrom, JunctionGraph, Table } from "./maze"

/** @record The graph in use, with the offset of each of its lists. */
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

export function adoptGraph(chosen: JunctionGraph): void {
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

/** @inline It is 0 where there is a wall. */
export function lengthOf(corridor: number): number {
  return graph.table[graph.steps + corridor]
}

/** @inline */
export function farEndOf(corridor: number): number {
  return graph.table[graph.farEnds + corridor]
}

/** @inline The direction that leads back into a corridor from its far end. */
export function wayBackOf(corridor: number): Direction {
  return graph.table[graph.waysBack + corridor]
}

/** @inline The same corridor, walked the other way. */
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
