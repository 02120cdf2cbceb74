/** The ghosts share one search and take turns at it, a fixed slice of work each frame. */
import { Direction } from "../geometry"
import { Ghost, ghosts, Mood, Place } from "../ghost"
import {
  advanceSearch,
  beginSearch,
  Goal,
  junctionsExpanded,
  reserveSearch,
  tilesSearched,
  useGraph,
  writeRoute,
} from "../search"
import { maze } from "../setup"
import { Search } from "./brain"
import { corridorThrough, reachableTile } from "./corridors"
import { brainOf, targetOf } from "./mind"
import { greedyTurn } from "./turns"

/** By Search, what fits in a quarter of an RP2040's frame. The heuristic makes an expansion dearer. */
const EXPANSIONS_PER_FRAME = hex`00 04 03`

/** By ghost, as writeRoute() leaves them. */
export const routes: Buffer[] = []

/** For the coach and for comparisons: the last search's tiles, and the totals of this round. */
export let lastTilesSearched = 0
export let searchCount = 0
export let expansionCount = 0

const goal: Goal = { corridor: 0, steps: 0, column: 0, row: 0 }
let thinker = 0
let searching = false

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
  searching = false
  thinker = lastTilesSearched = searchCount = expansionCount = 0
}

export function think(mayExpand: boolean): void {
  if (!searching) return beginNextSearch()
  if (!mayExpand) return
  if (!advanceSearch(EXPANSIONS_PER_FRAME[brainOf[thinker].search])) return
  writeRoute(routes[thinker])
  searching = false
  lastTilesSearched = tilesSearched
  expansionCount += junctionsExpanded
  searchCount++
}

/** A search starts at the first junction where the ghost has still to choose, so it has time to finish. */
function beginNextSearch(): void {
  thinker = (thinker + 1) & 3
  const ghost = ghosts[thinker]
  const search = brainOf[thinker].search
  if (search === Search.None || ghost.place !== Place.Roaming || ghost.mood === Mood.Frightened) return

  const tile = reachableTile(targetOf(ghost))
  goal.corridor = (maze.anchor[tile] << 2) | (maze.along[tile] & 3)
  goal.steps = maze.along[tile] >> 2
  goal.column = tile >> 5
  goal.row = tile & 31
  const corridor = corridorThrough(ghost.nextTile, ghost.plan)
  beginSearch(maze.graph.farEnd[corridor], maze.graph.wayBack[corridor] ^ 2, goal, search === Search.AStar)
  searching = true
}

/** A ghost that has strayed from its last route steps greedily until the next is ready. */
export function routedTurn(ghost: Ghost, exits: number, target: number): Direction {
  const turn = routes[ghost.name][maze.anchor[ghost.nextTile]]
  return turn ? turn - 1 : greedyTurn(ghost, exits, target)
}
