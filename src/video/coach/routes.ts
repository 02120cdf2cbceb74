/** A searching ghost's route, as bars in its own colour. */
import { exitsOnward, MANY, ONLY_EXIT } from "../../engine/brains/index"
import { routes } from "../../engine/brains/routes"
import {
  Direction,
  leftOf,
  MAZE_COLUMNS,
  only,
  opposite,
  TILE_SIZE,
  TILE_STEP,
  tileOf,
  topOf,
  UNSEEN_COLUMNS,
} from "../../engine/geometry"
import { Ghost, Name } from "../../engine/ghost"
import { EXITS } from "../../engine/maze"
import { maze, tileFlags } from "../../engine/setup"
import { GHOST_COLOURS } from "../../generated/art"
import { BAR, FIRST_LEG, MOST_LEGS, hideMark, isShowing, marksOn, showMark } from "./marks"

const TRACK_WIDTH = 2
const FIRST_TILE = tileOf(UNSEEN_COLUMNS, 0)
const END_TILE = tileOf(UNSEEN_COLUMNS + MAZE_COLUMNS, 0)
const STOP = -1

/** By ghost. Its legs' marks are a ring that turns when the ghost does, so the legs that remain keep theirs. */
const turnsTaken = Buffer.alloc(4)
const firstHeadings = Buffer.alloc(4)
/** By ghost: the tiles on which its first leg starts and ends, and the goal that its route was walked for. */
const starts = [0, 0, 0, 0]
const firstCorners = [0, 0, 0, 0]
const goals = [0, 0, 0, 0]

/** @inline */
function legOf(name: Name, leg: number): number {
  return FIRST_LEG + name * MOST_LEGS + ((turnsTaken[name] + leg) & (MOST_LEGS - 1))
}

/** @inline A ghost with no route uses this mark for its planned turn. */
export function firstLegOf(name: Name): number {
  return legOf(name, 0)
}

export function hideLegs(name: Name, first: number): void {
  for (let leg = first; leg < MOST_LEGS; leg++)
    if (isShowing(legOf(name, leg))) hideMark(legOf(name, leg), name)
}

/** @inline */
function isOnScreen(tile: number): boolean {
  return tile >= FIRST_TILE && tile < END_TILE
}

function routeCrosses(name: Name, tile: number): number {
  return marksOn(tile) & ((only(MOST_LEGS) - 1) << (FIRST_LEG + name * MOST_LEGS))
}

/** Walking a route is slow, so it is done only if more has changed than the ghost's place on its first leg. */
export function followRoute(ghost: Ghost, goal: number, isNew: number): void {
  const name = ghost.name
  const tile = ghost.nextTile
  const heading = firstHeadings[name]
  const start = starts[name]
  const goalMatters = goal !== goals[name] && (routeCrosses(name, goal) || routeCrosses(name, goals[name]))
  const keepsOn = tile === start || (tile === start + TILE_STEP[heading] && tile !== firstCorners[name])
  starts[name] = tile
  goals[name] = goal
  if (isNew || goalMatters || !keepsOn || ghost.plan !== heading || !isShowing(firstLegOf(name)))
    walkRoute(ghost, goal)
  else if (tile !== start) showLeg(name, 0, heading, tile, firstCorners[name])
}

/** Where its route takes it, as far as its goal, the route's end or the edge of the screen. */
function walkRoute(ghost: Ghost, goal: number): void {
  const name = ghost.name
  const route = routes[name]
  let tile = ghost.nextTile
  let heading: number = isOnScreen(tile) && tile !== goal ? ghost.plan : STOP
  if (ghost.plan !== firstHeadings[name]) turnsTaken[name]++
  firstHeadings[name] = ghost.plan
  let legs = 0
  while (heading !== STOP && legs < MOST_LEGS) {
    const corner = tile
    const step = TILE_STEP[heading]
    const straight = only(heading) | only(opposite(heading))
    let turn = heading
    while (turn === heading) {
      tile += step
      while ((tileFlags[tile] & EXITS) === straight && tile !== goal && isOnScreen(tile)) tile += step
      turn = ONLY_EXIT[exitsOnward(tile, heading)]
      if (!isOnScreen(tile)) {
        tile -= step
        turn = STOP
      } else if (tile === goal) turn = STOP
      else if (turn === MANY) turn = route[maze.anchor[tile]] - 1
    }
    if (!legs) firstCorners[name] = tile
    showLeg(name, legs++, heading, corner, tile)
    heading = turn
  }
  if (legs < MOST_LEGS) hideLegs(name, legs)
}

/**
 * @inline Each ghost has its own track across the lane, so that routes which share one all show.
 * The first leg starts at its tile's edge, so what the ghost takes off it is all behind the ghost.
 */
function showLeg(name: Name, leg: number, heading: Direction, from: number, to: number): void {
  const first = from < to ? from : to
  const last = from < to ? to : from
  const track = TRACK_WIDTH * name
  let left = leftOf(first) + track
  let top = topOf(first) + track
  let right = leftOf(last) + track + TRACK_WIDTH
  let bottom = topOf(last) + track + TRACK_WIDTH
  if (!leg) {
    if (heading === Direction.Up) bottom = topOf(from) + TILE_SIZE
    else if (heading === Direction.Left) right = leftOf(from) + TILE_SIZE
    else if (heading === Direction.Down) top -= track
    else left -= track
  }
  showMark(legOf(name, leg), BAR + GHOST_COLOURS[name], left, top, right, bottom, name)
}
