/**
 * The cheapest route from a junction to a tile: A*, which with the heuristic off is Dijkstra's search.
 * A step costs 1 and a U-turn 10. It works on the junction graph, a slice at a time.
 */
import { Direction } from "./geometry"
import { JunctionGraph, Table } from "./maze"

const U_TURN_COST = 10

/** A tile, as steps down a corridor. With no steps it is the corridor's first junction. */
export interface Goal {
  corridor: number
  steps: number
  column: number
  row: number
}

/**
 * The open list is Dial's: one byte for each junction holds its estimate modulo RING, and the cheapest is
 * found by the runtime's native indexOf, which scans a byte in a thirtieth of the time of one script op.
 */
const RING = 128
export const EXPANDED = 254
const UNSEEN = 255
const NO_ROUTE = 0x3fffffff
/** Expanding a junction is about this many times the work of finding no junction at an estimate. */
const EXPANSION_WORK = 10

export let marks = Buffer.alloc(0)
export let routeCost = 0
export let junctionsExpanded = 0
export let tilesSearched = 0

let costs = [0]
let arrivedBy = [0]
let graph: JunctionGraph
let corridorSteps: Table
let farEnd: Table
let columns: Table
let rows: Table
let circumference = 0

let start = 0
let uTurn = 0
let goal: Goal
let goalColumn = 0
let goalRow = 0
let guided = false
/** The corridor that holds the goal, from each of its ends. */
let goalCorridor = 0
let goalCorridorBack = 0
/** No open junction has a lower estimate than this. */
let bound = 0
/** The best route's last corridor, and whether it ends at that corridor's first junction. */
let lastCorridor = 0
let endsAtJunction = false

export function useGraph(chosen: JunctionGraph): void {
  graph = chosen
  corridorSteps = graph.steps
  farEnd = graph.farEnd
  columns = graph.column
  rows = graph.row
  circumference = graph.circumference
  reserveSearch(graph.junctions)
}

export function reserveSearch(junctions: number): void {
  if (junctions <= marks.length) return
  marks = Buffer.alloc(junctions)
  costs = Array(junctions)
  arrivedBy = Array(junctions)
}

/** The same corridor, walked the other way. */
export function reversed(corridor: number): number {
  return (farEnd[corridor] << 2) | graph.wayBack[corridor]
}

/** Manhattan distance, by the tunnel's wrap where that is shorter, so that it never overestimates. */
function distanceToGoal(junction: number): number {
  let across = columns[junction] - goalColumn
  let down = rows[junction] - goalRow
  if (across < 0) across = -across
  if (down < 0) down = -down
  return down + (across + across > circumference ? circumference - across : across)
}

export function beginSearch(junction: number, heading: Direction, to: Goal, withHeuristic: boolean): void {
  start = junction
  uTurn = (junction << 2) | (heading ^ 2)
  goal = to
  goalColumn = to.column
  goalRow = to.row
  goalCorridor = to.corridor
  goalCorridorBack = to.steps ? reversed(goalCorridor) : -1
  guided = withHeuristic
  routeCost = NO_ROUTE
  junctionsExpanded = tilesSearched = 0
  bound = guided ? distanceToGoal(start) : 0
  marks.fillAt(0, marks.length, UNSEEN)
  marks[start] = bound & (RING - 1)
  costs[start] = 0
}

/** Does about this many expansions' worth of work, and returns whether the route is now known. */
export function advanceSearch(expansions: number): boolean {
  let work = expansions * EXPANSION_WORK
  while (bound < routeCost) {
    if (work <= 0) return false
    const junction = marks.indexOf(bound & (RING - 1))
    if (junction < 0) {
      bound++
      work--
    } else {
      expand(junction)
      work -= EXPANSION_WORK
    }
  }
  return true
}

function expand(junction: number): void {
  marks[junction] = EXPANDED
  junctionsExpanded++
  const here = costs[junction]
  if (goalCorridor >> 2 === junction) reachGoal(goalCorridor, goal.steps)
  if (goalCorridorBack >> 2 === junction)
    reachGoal(goalCorridorBack, corridorSteps[goalCorridor] - goal.steps)

  const first = junction << 2
  for (let corridor = first + 3; corridor >= first; corridor--) {
    const steps = corridorSteps[corridor]
    if (!steps) continue
    const next = farEnd[corridor]
    const mark = marks[next]
    if (mark === EXPANDED) continue
    tilesSearched += steps
    let cost = here + steps
    if (corridor === uTurn) cost += U_TURN_COST - 1
    if (mark !== UNSEEN) if (cost >= costs[next]) continue
    costs[next] = cost
    arrivedBy[next] = corridor
    if (guided) cost = distanceToGoal(next) + cost
    marks[next] = cost & (RING - 1)
  }
}

function reachGoal(corridor: number, steps: number): void {
  const cost = costs[corridor >> 2] + steps + (steps && corridor === uTurn ? U_TURN_COST - 1 : 0)
  if (cost >= routeCost) return
  routeCost = cost
  lastCorridor = corridor
  endsAtJunction = steps === 0
}

/** Writes the finished route by junction: one more than the direction to take there, or 0 off the route. */
export function writeRoute(route: Buffer): void {
  route.fillAt(0, graph.junctions, 0)
  let corridor = lastCorridor
  if (!endsAtJunction) route[corridor >> 2] = (corridor & 3) + 1
  while (corridor >> 2 !== start) {
    corridor = arrivedBy[corridor >> 2]
    route[corridor >> 2] = (corridor & 3) + 1
  }
}
