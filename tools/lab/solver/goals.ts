/**
 * The goals that the solver can aim for. Each gives the current game a cost in frames, and the search keeps
 * the cheapest routes.
 */
import { fruit, NOWHERE } from "../../../src/engine/fruit"
import { tileAt } from "../../../src/engine/geometry"
import { ghosts, Mode, Place } from "../../../src/engine/ghost"
import { FRUIT_POINTS, frightTicksOf, fruitOf } from "../../../src/engine/levels"
import { ghostEatenPause } from "../../../src/engine/collisions"
import { Food } from "../../../src/engine/maze"
import { modeTimers } from "../../../src/engine/modes"
import { pacman } from "../../../src/engine/pacman"
import { food, player } from "../../../src/engine/player"
import { WorkEstimator } from "./work-left"

/** What a route has used so far. `frames` includes `pausedFrames`, which are the pauses for eaten ghosts. */
export interface Spent {
  frames: number
  pausedFrames: number
  turns: number
}

export type Goal = (spent: Spent, work: WorkEstimator) => number

const FRAMES_PER_DOT = 8.5
const FRAMES_PER_EMPTY_TILE = 7.5
/** Pac-Man needs about 14 ticks to cross a tile, but the ghost may be coming towards him. */
const TICKS_TO_CLOSE_A_TILE = 9
const FRUITS_IN_A_LEVEL = 2
const POINTS_PER_DOT = 10
const FIRST_GHOST_POINTS = 200
/**
 * Four ghosts are worth 3,000 points. A route that gets less than this from an energizer counts as having
 * wasted it.
 */
const EXPECTED_ENERGIZER_POINTS = 2000
const AMPLE_FRIGHT_TICKS = 600
const EMPTY_TILES_PER_TURN = 6

function framesLeft(work: WorkEstimator): number {
  const { dots, emptyTiles } = work.estimate()
  return dots * FRAMES_PER_DOT + emptyTiles * FRAMES_PER_EMPTY_TILE
}

/**
 * Adds up the points of the blue ghosts, nearest first. Each is scaled by the fraction of the fright that
 * would be left on reaching it.
 */
function expectedGhostPoints(work: WorkEstimator): number {
  const blue = ghosts.filter(({ mode, place }) => mode === Mode.Frightened && place < Place.Eyes)
  let [expected, from, ticks, points] = [0, pacman.tile, 0, FIRST_GHOST_POINTS << ghostEatenPause.ghostsEaten]
  const prey = blue.filter(({ name }) => !ghostEatenPause.isOn || name !== ghostEatenPause.ghost)
  while (prey.length) {
    prey.sort((a, b) => work.distance(from, b.tile) - work.distance(from, a.tile))
    const { tile, calmsAt } = prey.pop()!
    ticks += work.distance(from, tile) * TICKS_TO_CLOSE_A_TILE
    expected += points * Math.max(0, 1 - ticks / Math.max(modeTimers.frightTicks - calmsAt, 1))
    from = tile
    points *= 2
  }
  return expected
}

/**
 * A fruit that has yet to appear counts for 60% of its points. One that is showing counts for up to 80%, and
 * for less the further away it is.
 */
function expectedFruitPoints(work: WorkEstimator): number {
  const tilesInReach = 8 * (fruit.secondsLeft + 1)
  const showing =
    fruit.position === NOWHERE
      ? 0
      : 0.8 - work.distance(pacman.tile, tileAt(fruit.position)) / tilesInReach / 2
  const toCome = 0.6 * (FRUITS_IN_A_LEVEL - player.fruitsShown)
  return (toCome + Math.max(showing, 0)) * FRUIT_POINTS[fruitOf(player.level)]
}

/** Estimates the points that can still be won from energizers, blue ghosts and fruit. */
function expectedPoints(work: WorkEstimator): number {
  const energizers = food.reduce((count, kind) => count + Number(kind === Food.Energizer), 0)
  const perEnergizer =
    EXPECTED_ENERGIZER_POINTS * Math.min(frightTicksOf(player.ruleLevel) / AMPLE_FRIGHT_TICKS, 1)
  return energizers * perEnergizer + expectedGhostPoints(work) + expectedFruitPoints(work)
}

export const GOALS = {
  /** Each turn costs a little, so that the simpler of two equally fast routes wins. */
  time: ({ frames, turns }, work) => frames + framesLeft(work) + 4 * turns,

  /** One point is worth one frame. */
  score({ frames, pausedFrames }, work) {
    const left = framesLeft(work)
    const points = player.score - POINTS_PER_DOT * player.dotsEaten + (left ? expectedPoints(work) : 0)
    return frames - pausedFrames + left - points
  },

  /** One turn costs as much as about ten seconds. */
  ease({ frames, turns }, work) {
    const { dots, emptyTiles, straights } = work.estimate()
    const turnsLeft = dots ? straights + emptyTiles / EMPTY_TILES_PER_TURN : 0
    return 60 * (turns + turnsLeft) + (frames + dots * FRAMES_PER_DOT) / 10
  },
} satisfies Record<string, Goal>

export type GoalName = keyof typeof GOALS
