/**
 * A Pac-Man bot for tests, benchmarks and comparisons. It eats dots, keeps to the tiles that it can reach
 * before any dangerous ghost, and hunts blue ghosts. It knows nothing about how the ghosts choose their
 * turns.
 */
import { CENTRED, Direction, FIELD_TILES, tileAhead, tileAt } from "../../src/engine/geometry"
import { Ghost, ghosts, Mode, Place } from "../../src/engine/ghost"
import { Food } from "../../src/engine/maze"
import { modeTimers } from "../../src/engine/modes"
import { pacman } from "../../src/engine/pacman"
import { food } from "../../src/engine/player"
import { maze } from "../../src/engine/setup"
import { exitsOf } from "./exits"
import { seededRandom } from "../support/random"

const FAR = 999
/** The bot wants to reach a tile this many steps before any ghost. */
const MARGIN = 1
/** A blue ghost counts as dangerous again when it has fewer ticks of fright left than this. */
const LAST_SAFE_TICKS = 90
/** An exit that leads to fewer safe tiles than this is treated as a trap. */
const MIN_SAFE_TILES = 22
const FRAMES_PER_DECISION = 6

export class Bot {
  private readonly random: () => number
  private readonly danger = new Int16Array(FIELD_TILES)
  private readonly steps = new Int16Array(FIELD_TILES)
  private tile = -1
  private age = 0
  private choice = CENTRED

  constructor(seed: number) {
    this.random = seededRandom(seed)
  }

  /** Returns the stick's direction for the coming frame. */
  steer(): number {
    if (pacman.tile !== this.tile || ++this.age >= FRAMES_PER_DECISION) {
      this.tile = pacman.tile
      this.age = 0
      this.choice = this.choose()
    }
    return this.choice
  }

  /** Returns the exits of Pac-Man's tile, best first. */
  rankExits(): Direction[] {
    this.mapDanger()
    const prey = new Set(
      ghosts
        .filter((ghost) => ghost.place === Place.Roaming && !isDangerous(ghost))
        .map((ghost) => ghost.tile),
    )
    const scored = exitsOf(pacman.tile).map((exit) => {
      const reversal = exit === (pacman.heading ^ 2) ? 1.5 : 0
      return { exit, score: this.scoreExit(exit, prey) - reversal + this.random() }
    })
    return scored.sort((a, b) => b.score - a.score).map(({ exit }) => exit)
  }

  protected choose(): Direction {
    return this.rankExits()[0]
  }

  /** Finds, for each tile, the fewest steps in which a dangerous ghost could get there without reversing. */
  private mapDanger(): void {
    const danger = this.danger.fill(FAR)
    const queue: number[] = []
    const reach = (tile: number, heading: Direction, steps: number): void => {
      if (danger[tile] <= steps) return
      danger[tile] = steps
      queue.push(tile * 4 + heading)
    }
    for (const ghost of ghosts.filter(isDangerous)) {
      if (ghost.place === Place.Roaming) reach(tileAt(ghost.position), ghost.heading, 0)
      else if (ghost.place === Place.Leaving) reach(tileAt(maze.doorstep), Direction.Up, 1)
    }
    for (const state of queue) {
      const tile = state >> 2
      for (const exit of exitsOf(tile))
        if (exit !== ((state & 3) ^ 2)) reach(tileAhead(tile, exit), exit, danger[tile] + 1)
    }
  }

  /**
   * Scores an exit, mainly by the number of safe tiles beyond it, and then by the distance to something to
   * eat.
   */
  private scoreExit(exit: Direction, prey: Set<number>): number {
    const steps = this.steps.fill(0)
    const first = tileAhead(pacman.tile, exit)
    if (this.danger[first] <= 1 + MARGIN) return -FAR + this.danger[first]
    steps[pacman.tile] = FAR
    steps[first] = 1
    let [toFood, depth] = [60, 0]
    const queue = [first]
    for (const tile of queue) {
      depth = steps[tile]
      if (food[tile]) toFood = Math.min(toFood, depth)
      if (prey.has(tile) && depth * 16 < modeTimers.frightTicks) toFood = Math.min(toFood, depth - 25)
      if (food[tile] === Food.Energizer) return MIN_SAFE_TILES * 10 - toFood
      for (const way of exitsOf(tile)) {
        const onward = tileAhead(tile, way)
        if (steps[onward] || this.danger[onward] <= depth + 1 + MARGIN) continue
        steps[onward] = depth + 1
        queue.push(onward)
      }
    }
    return Math.min(queue.length, MIN_SAFE_TILES) * 10 - toFood
  }
}

function isDangerous(ghost: Ghost): boolean {
  return (
    ghost.place < Place.Eyes &&
    (ghost.mode !== Mode.Frightened || modeTimers.frightTicks - ghost.calmsAt < LAST_SAFE_TICKS)
  )
}
