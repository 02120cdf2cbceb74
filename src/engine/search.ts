/**
 * Finds the cheapest route from a junction to a tile by A*, or by Dijkstra's algorithm when the heuristic is
 * off. A step costs 1 and a U-turn costs 10. The search runs on the junction graph, and can be paused, so
 * that its work is spread over several frames.
 */
import { Direction, opposite } from "./geometry"
import {
  selectGraph,
  farEndOf,
  graph,
  junctionColumn,
  junctionRow,
  lengthOf,
  reversed,
  wayBackOf,
} from "./graph"
import { corridorFrom, exitOf, JunctionGraph, startOf } from "./maze"

const U_TURN_COST = 10

/**
 * The goal is a tile, given as a number of steps down a corridor. With no steps, it is the corridor's first
 * junction.
 */
export interface Goal {
  corridor: number
  steps: number
  column: number
  row: number
}

/**
 * The priority queue is a bucket queue, as in Dial's algorithm. One byte for each junction holds its
 * estimated total cost, modulo RING. The cheapest junction is found with the runtime's native indexOf, which
 * scans 30 bytes in the time of one VM op.
 */
const RING = 128
export const EXPANDED = 254
export const UNSEEN = 255
export const NO_ROUTE = 0x3fffffff
export const NO_CORRIDOR = -1
/** Expanding a junction is about this many times as much work as finding that a bucket is empty. */
export const EXPANSION_WORK = 10
const MIN_WORK = 1

/**
 * These three lists are indexed by junction. A mark is UNSEEN, EXPANDED, or an open junction's estimate
 * modulo RING.
 */
export let marks = Buffer.alloc(0)
export let costs = [0]
/** The direction that leads back along the cheapest route so far. */
let cameFrom = Buffer.alloc(0)

/** @record */
export const search = {
  start: 0,
  /** The corridor that leaves the start backwards, which costs a U-turn. */
  uTurn: 0,
  guided: false,
  /** The corridor that contains the goal, in each of its two directions. */
  goalCorridor: 0,
  goalCorridorBack: 0,
  goalSteps: 0,
  goalColumn: 0,
  goalRow: 0,
  /** No open junction has a lower estimate than this. */
  bound: 0,
  /**
   * The best route so far: its cost, its last corridor, and whether it ends at that corridor's first
   * junction.
   */
  routeCost: 0,
  lastCorridor: 0,
  endsAtJunction: false,
  junctionsExpanded: 0,
  tilesCovered: 0,
}

export function useGraph(chosen: JunctionGraph): void {
  selectGraph(chosen)
  reserveSearch(chosen.junctions)
}

export function reserveSearch(junctions: number): void {
  if (junctions <= marks.length) return
  marks = Buffer.alloc(junctions)
  costs = Array(junctions)
  cameFrom = Buffer.alloc(junctions)
}

/**
 * The heuristic: the Manhattan distance, through the tunnel if that is shorter, so that it never
 * overestimates.
 * @inline
 */
function distanceToGoal(junction: number): number {
  let across = Math.abs(junctionColumn(junction) - search.goalColumn)
  const down = Math.abs(junctionRow(junction) - search.goalRow)
  if (across + across > graph.circumference) across = graph.circumference - across
  return across + down
}

/** @inline */
function markFor(estimate: number): number {
  return estimate & (RING - 1)
}

export function beginSearch(junction: number, heading: Direction, goal: Goal, guided: boolean): void {
  search.start = junction
  search.uTurn = corridorFrom(junction, opposite(heading))
  search.guided = guided
  search.goalCorridor = goal.corridor
  search.goalSteps = goal.steps
  search.goalColumn = goal.column
  search.goalRow = goal.row
  search.goalCorridorBack = search.goalSteps ? reversed(search.goalCorridor) : NO_CORRIDOR
  restartSearch()
}

function restartSearch(): void {
  const junction = search.start
  search.routeCost = NO_ROUTE
  search.junctionsExpanded = search.tilesCovered = search.bound = 0
  if (search.guided) search.bound = distanceToGoal(junction)
  marks.fillAt(0, marks.length, UNSEEN)
  marks[junction] = markFor(search.bound)
  costs[junction] = 0
}

/**
 * Rebuilds the lists after a snapshot is restored. Snapshots save only the `search` record, so the search is
 * run again up to that point.
 */
export function rebuildSearch(): void {
  const expanded = search.junctionsExpanded
  const bound = search.bound
  restartSearch()
  while (search.junctionsExpanded < expanded) advanceSearch(MIN_WORK)
  search.bound = bound
}

/** Does about this much work, and returns whether the route is now known. */
export function advanceSearch(work: number): boolean {
  while (search.bound < search.routeCost) {
    if (work <= 0) return false
    const junction = marks.indexOf(markFor(search.bound))
    if (junction < 0) {
      search.bound++
      work--
    } else {
      expand(junction)
      work -= EXPANSION_WORK
    }
  }
  return true
}

/** @inline */
function expand(junction: number): void {
  marks[junction] = EXPANDED
  search.junctionsExpanded++
  if (startOf(search.goalCorridor) === junction) reachGoal(search.goalCorridor, search.goalSteps)
  if (startOf(search.goalCorridorBack) === junction)
    reachGoal(search.goalCorridorBack, lengthOf(search.goalCorridor) - search.goalSteps)

  const here = costs[junction]
  const first = corridorFrom(junction, Direction.Up)
  /** @unroll */
  for (let exit = Direction.Right; exit >= Direction.Up; exit--) relax(first + exit, here)
}

/** @inline */
function relax(corridor: number, costSoFar: number): void {
  const steps = lengthOf(corridor)
  if (!steps) return
  const next = farEndOf(corridor)
  const mark = marks[next]
  if (mark === EXPANDED) return
  search.tilesCovered += steps
  let cost = costSoFar + steps
  if (corridor === search.uTurn) cost += U_TURN_COST - 1
  if (mark !== UNSEEN && cost >= costs[next]) return
  costs[next] = cost
  cameFrom[next] = wayBackOf(corridor)
  if (search.guided) {
    const ahead = distanceToGoal(next)
    cost += ahead
  }
  marks[next] = markFor(cost)
}

function reachGoal(corridor: number, steps: number): void {
  let cost = costs[startOf(corridor)] + steps
  if (steps && corridor === search.uTurn) cost += U_TURN_COST - 1
  if (cost >= search.routeCost) return
  search.routeCost = cost
  search.lastCorridor = corridor
  search.endsAtJunction = steps === 0
}

/**
 * Writes out the finished route. Each junction on it gets the direction to take there plus 1, and all others
 * get 0.
 */
export function writeRoute(route: Buffer): void {
  route.fillAt(0, graph.junctions, 0)
  let corridor = search.lastCorridor
  if (!search.endsAtJunction) route[startOf(corridor)] = exitOf(corridor) + 1
  while (startOf(corridor) !== search.start) {
    corridor = reversed(corridorFrom(startOf(corridor), cameFrom[startOf(corridor)]))
    route[startOf(corridor)] = exitOf(corridor) + 1
  }
}
