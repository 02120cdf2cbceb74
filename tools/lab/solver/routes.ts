/** A route is a list of turns. This file finds the turns that can come next, and plays one on the engine. */
import { ghostEatenPause } from "../../../src/engine/collisions"
import { game, Phase } from "../../../src/engine/game"
import { FIELD_COLUMNS, has, opposite, tileAhead } from "../../../src/engine/geometry"
import { pacman } from "../../../src/engine/pacman"
import { player } from "../../../src/engine/player"
import { round } from "../../../src/engine/round"
import { tileFlags } from "../../../src/engine/setup"
import { DIRECTIONS } from "../../content/maze/grid"
import { exitsOf } from "../exits"
import { driveTo, Turn } from "../../content/pattern"
import { Spent } from "./goals"

/**
 * Slack is the number of frames in which a player can make a turn. The first turn needs more, because it
 * comes with no warning.
 */
const WANTED_SLACK = 6
const WANTED_FIRST_SLACK = 15

export interface Route extends Spent {
  /** The last turn, and the route up to that turn. The empty route has neither. */
  turn?: Turn
  before?: Route
  /**
   * The tiles that Pac-Man has crossed since he last scored. Returning to one of them counts as an empty lap.
   */
  emptyTiles: number[]
  emptyLaps: number
  /**
   * The number of turns with too little slack. Those at the end of a dead end are unavoidable, and do not
   * count.
   */
  tightTurns: number
}

export const EMPTY_ROUTE: Route = {
  frames: 0,
  pausedFrames: 0,
  turns: 0,
  emptyTiles: [],
  emptyLaps: 0,
  tightTurns: 0,
}

/**
 * Lists every turn off Pac-Man's current straight line, nearest first. He may always reverse at the start and
 * in a dead end.
 */
export function turnsAhead(mayReverse: boolean): Turn[] {
  const { heading } = pacman
  const back = opposite(heading)
  const turns =
    round.frame || !has(tileFlags[pacman.tile], back) ? [] : [{ tile: pacman.tile, direction: back }]
  let tile = pacman.tile
  for (let steps = 0; steps < FIELD_COLUMNS; steps++) {
    const sides = DIRECTIONS.filter(
      (direction) => direction !== heading && direction !== back && has(tileFlags[tile], direction),
    )
    const continuesAhead = has(tileFlags[tile], heading)
    if (steps || !round.frame) turns.push(...sides.map((direction) => ({ tile, direction })))
    if (steps && (sides.length ? mayReverse : !continuesAhead || steps === FIELD_COLUMNS - 1))
      turns.push({ tile, direction: back })
    if (!continuesAhead) break
    tile = tileAhead(tile, heading)
  }
  return turns
}

function isDeadEnd(tile: number): boolean {
  return exitsOf(tile).length === 1
}

/**
 * Plays one more turn. The engine must be at the end of the route so far. Returns undefined if Pac-Man is
 * caught.
 */
export function extendRoute(before: Route, turn: Turn, wantedSlack = WANTED_SLACK): Route | undefined {
  let { emptyLaps, pausedFrames } = before
  let emptyTiles = [...before.emptyTiles]
  let { score } = player
  const slack = driveTo(turn, () => {
    if (ghostEatenPause.isOn) pausedFrames++
    if (player.score !== score) {
      score = player.score
      emptyTiles = []
    }
    if (pacman.tile === emptyTiles.at(-1)) return
    if (emptyTiles.includes(pacman.tile)) {
      emptyLaps++
      emptyTiles = []
    }
    emptyTiles.push(pacman.tile)
  })
  if (game.phase === Phase.Caught) return undefined
  const wasMade = game.phase === Phase.Playing
  const isTight =
    wasMade && slack < (before.turns ? wantedSlack : WANTED_FIRST_SLACK) && !isDeadEnd(turn.tile)
  return {
    turn,
    before,
    frames: round.frame,
    pausedFrames,
    turns: before.turns + Number(wasMade),
    emptyTiles,
    emptyLaps,
    tightTurns: before.tightTurns + Number(isTight),
  }
}

export function turnsOf(route: Route): Turn[] {
  return route.before ? [...turnsOf(route.before), route.turn!] : []
}
