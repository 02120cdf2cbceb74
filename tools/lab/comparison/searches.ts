/** Dijkstra and A* side by side, on any grid. */
import { Direction } from "../../../src/engine/geometry"
import {
  advanceSearch,
  beginSearch,
  EXPANDED,
  search,
  marks,
  useGraph,
  writeRoute,
} from "../../../src/engine/search"
import { GridGraph } from "../../content/maze/graph"
import { Grid } from "../../content/maze/grid"
import { seededRandom } from "../../support/random"

export interface Trip {
  junction: number
  heading: Direction
  goal: number
}

export interface Searched {
  cost: number
  junctions: number
  tiles: number
  /** Tiles, which may repeat. */
  explored: number[]
  path: number[]
}

export function searchTrip(
  graph: GridGraph,
  { junction, heading, goal }: Trip,
  withHeuristic: boolean,
): Searched {
  useGraph(graph)
  const target = graph.goals.get(goal)!
  beginSearch(junction, heading, target, withHeuristic)
  advanceSearch(Infinity)
  const route = Buffer.alloc(graph.junctions)
  writeRoute(route)
  const path: number[] = []
  for (let at = junction; route[at] && !path.includes(goal);) {
    const corridor = (at << 2) | (route[at] - 1)
    const tiles = graph.tiles[corridor]
    path.push(...tiles.slice(0, tiles.indexOf(goal) + 1 || undefined))
    at = graph.farEnd[corridor]
  }
  const explored = graph.tiles.flatMap((tiles, corridor) => (marks[corridor >> 2] === EXPANDED ? tiles : []))
  return {
    cost: search.routeCost,
    junctions: search.junctionsExpanded,
    tiles: search.tilesCovered,
    explored,
    path,
  }
}

export function randomTrips(grid: Grid, graph: GridGraph, count: number, seed: number): Trip[] {
  const random = seededRandom(seed)
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]
  const open = grid.openTiles()
  return Array.from({ length: count }, () => {
    const junction = Math.floor(random() * graph.junctions)
    const cameBy = pick(grid.exits(grid.tile(graph.column[junction], graph.row[junction])))
    return { junction, heading: cameBy ^ 2, goal: pick(open) }
  })
}
