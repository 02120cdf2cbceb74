/** The ghosts share one search and take turns at it, a fixed slice of work every other frame. */
import { columnOf, Direction, opposite, rowOf } from "../geometry"
import { farEndOf, wayBackOf } from "../graph"
import { Ghost, ghosts, isHunting, Name } from "../ghost"
import {
  advanceSearch,
  beginSearch,
  EXPANSION_WORK,
  Goal,
  reserveSearch,
  search,
  useGraph,
  writeRoute,
} from "../search"
import { anchorOf, maze } from "../setup"
import { Search } from "./brain"
import { corridorOf, corridorThrough, reachableTile, stepsAlong } from "./corridors"
import { brainOf, targetOf } from "./mind"
import { greedyTurn } from "./turns"

/** By Search. The heuristic makes an expansion dearer. Saved games depend on these. */
const EXPANSIONS_PER_SLICE = hex`00 04 03`

/** By ghost, as writeRoute() leaves them. */
export const routes: Buffer[] = []

/** @record */
export const thought = {
  /** How many of the ghosts have a brain that searches. */
  searchers: 0,
  thinker: Name.Blinky as Name,
  isSearching: false,
  /** For the coach and for comparisons: the last search's tiles, and the totals of this round. */
  lastTilesCovered: 0,
  searches: 0,
  expansions: 0,
}

const goal: Goal = { corridor: 0, steps: 0, column: 0, row: 0 }

/** The firmware does this at power-on, for its largest maze, so that no game leaves anything on the heap. */
export function reserveRoutes(junctions: number): void {
  if (routes.length && junctions <= routes[0].length) return
  reserveSearch(junctions)
  for (let name = 0; name < ghosts.length; name++) routes[name] = Buffer.alloc(junctions)
}

/** Once a game. */
export function prepareRoutes(): void {
  reserveRoutes(maze.graph.junctions)
  useGraph(maze.graph)
}

export function resetRoutes(): void {
  for (const route of routes) route.fillAt(0, route.length, 0)
  thought.isSearching = false
  thought.thinker = thought.lastTilesCovered = thought.searches = thought.expansions = 0
}

/** @inline */
export function think(mayExpand: number): void {
  if (!thought.isSearching) beginNextSearch()
  else if (mayExpand && advanceSearch(EXPANSIONS_PER_SLICE[brainOf[thought.thinker].search] * EXPANSION_WORK))
    finishSearch()
}

function finishSearch(): void {
  writeRoute(routes[thought.thinker])
  thought.isSearching = false
  thought.lastTilesCovered = search.tilesCovered
  thought.expansions += search.junctionsExpanded
  thought.searches++
}

/** A search starts at the first junction where the ghost has still to choose, so it has time to finish. */
function beginNextSearch(): void {
  thought.thinker = (thought.thinker + 1) & Name.Clyde
  const ghost = ghosts[thought.thinker]
  const brain = brainOf[thought.thinker]
  const kind = brain.search
  if (kind === Search.None || !isHunting(ghost)) return

  if (brain.rethink) brain.rethink(ghost)
  const corridor = corridorThrough(ghost.nextTile, ghost.plan)
  beginSearchFrom(corridor, reachableTile(targetOf(ghost)), kind === Search.AStar)
  thought.isSearching = true
}

/** From a corridor's far end to an open tile. */
export function beginSearchFrom(corridor: number, tile: number, guided: boolean): void {
  goal.corridor = corridorOf(tile)
  goal.steps = stepsAlong(tile)
  goal.column = columnOf(tile)
  goal.row = rowOf(tile)
  beginSearch(farEndOf(corridor), opposite(wayBackOf(corridor)), goal, guided)
}

/** A ghost that has strayed from its last route steps greedily until the next is ready. */
export function routedTurn(ghost: Ghost, exits: number, target: number): Direction {
  const turn = routes[ghost.name][anchorOf(ghost.nextTile)]
  return turn ? turn - 1 : greedyTurn(ghost, exits, target)
}
