/**
 * The brains that search. The ghosts take turns to use one shared search, which does a fixed slice of work on
 * every other frame.
 */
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
import { brainOf, targetOf } from "./current-target"
import { greedyTurn } from "./turns"

/**
 * Indexed by Search. A* gets fewer, because its heuristic makes each expansion slower. Saved games depend on
 * these numbers.
 */
const EXPANSIONS_PER_SLICE = hex`00 04 03`

/** Each ghost's latest route, in the format of writeRoute(). */
export const routes: Buffer[] = []

/** @record */
export const sharedSearch = {
  /** The number of ghosts whose brain searches. */
  searchers: 0,
  /** The ghost whose turn it is to search. */
  ghost: Name.Blinky as Name,
  isSearching: false,
  /**
   * Statistics for the coach and for comparisons: the tiles that the last search covered, and this round's
   * totals.
   */
  lastTilesCovered: 0,
  searches: 0,
  expansions: 0,
}

const goal: Goal = { corridor: 0, steps: 0, column: 0, row: 0 }

/**
 * Allocates the search's tables. The firmware calls this at power-on for its largest maze, so that games need
 * not allocate.
 */
export function reserveRoutes(junctions: number): void {
  if (routes.length && junctions <= routes[0].length) return
  reserveSearch(junctions)
  for (let name = 0; name < ghosts.length; name++) routes[name] = Buffer.alloc(junctions)
}

/** Call this when a game starts or its maze changes. */
export function prepareRoutes(): void {
  reserveRoutes(maze.graph.junctions)
  useGraph(maze.graph)
}

export function resetRoutes(): void {
  for (const route of routes) route.fillAt(0, route.length, 0)
  sharedSearch.isSearching = false
  sharedSearch.ghost = sharedSearch.lastTilesCovered = sharedSearch.searches = sharedSearch.expansions = 0
}

/** Starts the next ghost's search, or advances the current one by a slice. @inline */
export function stepSharedSearch(mayExpand: number): void {
  if (!sharedSearch.isSearching) beginNextSearch()
  else if (
    mayExpand &&
    advanceSearch(EXPANSIONS_PER_SLICE[brainOf[sharedSearch.ghost].search] * EXPANSION_WORK)
  )
    finishSearch()
}

function finishSearch(): void {
  writeRoute(routes[sharedSearch.ghost])
  sharedSearch.isSearching = false
  sharedSearch.lastTilesCovered = search.tilesCovered
  sharedSearch.expansions += search.junctionsExpanded
  sharedSearch.searches++
}

/**
 * A search starts at the first junction where the ghost has not yet chosen its turn, which gives the search
 * time to finish.
 */
function beginNextSearch(): void {
  sharedSearch.ghost = (sharedSearch.ghost + 1) & Name.Clyde
  const ghost = ghosts[sharedSearch.ghost]
  const brain = brainOf[sharedSearch.ghost]
  const kind = brain.search
  if (kind === Search.None || !isHunting(ghost)) return

  if (brain.updateTarget) brain.updateTarget(ghost)
  const corridor = corridorThrough(ghost.nextTile, ghost.plan)
  beginSearchFrom(corridor, reachableTile(targetOf(ghost)), kind === Search.AStar)
  sharedSearch.isSearching = true
}

/** Starts a search from a corridor's far end to an open tile. */
export function beginSearchFrom(corridor: number, tile: number, guided: boolean): void {
  goal.corridor = corridorOf(tile)
  goal.steps = stepsAlong(tile)
  goal.column = columnOf(tile)
  goal.row = rowOf(tile)
  beginSearch(farEndOf(corridor), opposite(wayBackOf(corridor)), goal, guided)
}

/**
 * Follows the ghost's route. A ghost that has left its last route turns greedily until the next one is ready.
 */
export function routedTurn(ghost: Ghost, exits: number, target: number): Direction {
  const turn = routes[ghost.name][anchorOf(ghost.nextTile)]
  return turn ? turn - 1 : greedyTurn(ghost, exits, target)
}
