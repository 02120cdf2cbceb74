/** What brain.d.cts promises to a user's brain. A build leaves out whatever no brain calls. */
import {
  Direction,
  columnOf,
  has,
  MAZE_ROWS,
  opposite,
  positionAt,
  rowOf,
  TARGET_BIAS,
  TARGET_ORIGIN,
  targetColumn,
  targetRow,
  tileOf,
  UNSEEN_COLUMNS,
  FIELD_COLUMNS,
} from "../../geometry"
import { lengthOf, reversed } from "../../graph"
import { ghosts, isHunting, Name } from "../../ghost"
import { EXITS } from "../../maze"
import { pacman as prey } from "../../pacman"
import { nextRandom } from "../../random"
import { advanceSearch, NO_CORRIDOR, NO_ROUTE, search } from "../../search"
import { tileFlags } from "../../setup"
import { corridorOf, corridorThrough, reachableTile, stepsAlong, stepsLeft } from "../corridors"
import { beginSearchFrom } from "../routes"
import { CORNERS } from "../targets"
import { spend } from "./guards"

export { Direction, Name }

export interface Tile {
  x: number
  y: number
}

export interface Actor extends Tile {
  heading: Direction
}

export interface Ghost extends Actor {
  name: Name
  corner: Tile
  isHunting: boolean
}

export interface Route {
  turn: Direction
  steps: number
}

const SEARCH_EFFORT = 250
const EXPANSION_EFFORT = 130
const ANY_HEADING = -1
/** By direction. */
const ACROSS = [0, -1, 0, 1]

function withinReach(coordinate: number): number {
  return Math.max(1 - TARGET_BIAS, Math.min(coordinate, 2 * TARGET_BIAS))
}

export function targetOfTile(tile: Tile): number {
  const column = withinReach(tile.x + UNSEEN_COLUMNS)
  const row = withinReach(tile.y)
  return TARGET_ORIGIN + positionAt(column, row)
}

export function pacman(): Actor {
  return { x: columnOf(prey.tile) - UNSEEN_COLUMNS, y: rowOf(prey.tile), heading: prey.heading }
}

export function ghost(name: Name): Ghost {
  const seen = ghosts[name & Name.Clyde]
  const corner = CORNERS[seen.name]
  return {
    x: columnOf(seen.nextTile) - UNSEEN_COLUMNS,
    y: rowOf(seen.nextTile),
    heading: seen.heading,
    name: seen.name,
    corner: { x: targetColumn(corner) - UNSEEN_COLUMNS, y: targetRow(corner) },
    isHunting: isHunting(seen),
  }
}

export function ahead(from: Tile, direction: Direction, tiles: number): Tile {
  return { x: from.x + ACROSS[direction & 3] * tiles, y: from.y + ACROSS[(direction + 1) & 3] * tiles }
}

function exitsAt(tile: Tile): number {
  if (tile.y < 0 || tile.y >= MAZE_ROWS) return 0
  return tileFlags[tileOf((tile.x + UNSEEN_COLUMNS) & (FIELD_COLUMNS - 1), tile.y)] & EXITS
}

export function isWall(tile: Tile): boolean {
  return !exitsAt(tile)
}

export function exits(actor: Actor): Direction[] {
  const open = exitsAt(actor)
  const ways: Direction[] = []
  for (let exit = Direction.Up; exit <= Direction.Right; exit++)
    if (has(open, exit) && exit !== opposite(actor.heading)) ways.push(exit)
  return ways
}

function finishSearch(): void {
  advanceSearch(NO_ROUTE)
  spend(SEARCH_EFFORT + search.junctionsExpanded * EXPANSION_EFFORT)
}

function cheapestWay(from: Tile, heading: number, to: Tile): Route {
  const start = reachableTile(targetOfTile(from))
  const goal = reachableTile(targetOfTile(to))
  const back = opposite(heading)
  const best = { turn: back, steps: NO_ROUTE }
  for (let exit = Direction.Up; exit <= Direction.Right; exit++) {
    // The way back is all that a dead end has.
    if (!has(tileFlags[start], exit) || (exit === back && (tileFlags[start] & EXITS) !== 1 << back)) continue
    const corridor = corridorThrough(start, exit)
    const left = stepsLeft(start, corridor)
    beginSearchFrom(corridor, goal, true)
    const isInCorridor =
      search.goalSteps && (search.goalCorridor === corridor || search.goalCorridorBack === corridor)
    const beyondGoal = isInCorridor ? stepsLeft(goal, corridor) : lengthOf(corridor)
    // The search gives up once it cannot beat the best so far.
    search.routeCost = beyondGoal < left ? -beyondGoal : best.steps - left
    finishSearch()
    if (left + search.routeCost >= best.steps) continue
    best.turn = exit
    best.steps = left + search.routeCost
  }
  if (start === goal) best.steps = 0
  return best
}

export function distance(from: Tile, to: Tile): number {
  const start = reachableTile(targetOfTile(from))
  if (stepsAlong(start)) return cheapestWay(from, ANY_HEADING, to).steps
  // A ghost that is choosing stands at a junction, where one search covers every exit.
  let corridor = corridorOf(start)
  while (!lengthOf(corridor)) corridor++
  beginSearchFrom(reversed(corridor), reachableTile(targetOfTile(to)), true)
  search.uTurn = NO_CORRIDOR
  finishSearch()
  return search.routeCost
}

export function route(from: Actor, to: Tile): Route {
  return cheapestWay(from, from.heading, to)
}

export function random(below: number): number {
  return (nextRandom() * below) >> 10
}
