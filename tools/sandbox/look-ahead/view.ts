/** The functions of "dotcade/brain", for the game that is in the engine. They are a board's, with checks added. */
import * as api from "../../../src/engine/brains/user/api"
import type { Actor, Ghost, Route, Tile } from "../../../src/engine/brains/user/api"
import { decision } from "../../../src/engine/brains/user/guards"
import { columnOf, Direction, FIELD_TILES, HIDDEN_COLUMNS, rowOf } from "../../../src/engine/geometry"
import type { Mode, Name } from "../../../src/engine/ghost"
import { Food } from "../../../src/engine/maze"
import { food } from "../../../src/engine/player"
import { maze } from "../../../src/engine/setup"
import { withBorrowedSearch } from "../maze-view"
import * as check from "./arguments"

export { frame, fruit, pacman } from "../../../src/engine/brains/user/api"

const nameIfGiven = (name?: Name): Name | undefined => (name === undefined ? name : check.ghostName(name))

export const ghost = (name: Name): Ghost => api.ghost(check.ghostName(name))
export const mode = (name?: Name): Mode => api.mode(nameIfGiven(name))
export const frightLeft = (name?: Name): number => api.frightLeft(nameIfGiven(name))
export const isWall = (tile: Tile): boolean => api.isWall(check.tile(tile))
export const hasDot = (tile: Tile): boolean => api.hasDot(check.tile(tile))
export const hasEnergizer = (tile: Tile): boolean => api.hasEnergizer(check.tile(tile))
export const exits = (actor: Actor): Direction[] => api.exits(check.actor(actor))
export const dots = (): Tile[] => tilesWith(Food.Dot)
export const energizers = (): Tile[] => tilesWith(Food.Energizer)

function tilesWith(kind: Food): Tile[] {
  const tiles = []
  for (let tile = 0; tile < FIELD_TILES; tile++)
    if (food[tile] === kind) tiles.push({ x: columnOf(tile) - HIDDEN_COLUMNS, y: rowOf(tile) })
  return tiles
}

export function ahead(from: Tile, direction: Direction, tiles: number): Tile {
  const way = check.direction("the direction", direction)
  return api.ahead(check.point(from), way, check.anyNumber("the number of tiles", tiles))
}

export function neighbours(tile: Tile): Actor[] {
  // A board's limit on effort does not apply here.
  decision.effort = 0
  return api.neighbours(check.tile(tile))
}

export function distance(from: Tile, to: Tile): number {
  const [start, goal] = [check.tile(from), check.tile(to)]
  return withBorrowedSearch(maze, () => ({ steps: api.distance(start, goal) })).steps
}

export function route(from: Actor, to: Tile): Route {
  const [start, goal] = [check.actor(from), check.tile(to)]
  const { turn, steps } = withBorrowedSearch(maze, () => api.route(start, goal))
  return { turn, steps }
}
