/**
 * A pattern is a fixed route that clears a level, written as a list of turns. The stick is pushed early for
 * each turn, as a player would push it, so the list needs no timings.
 */
import { game, newGame, Phase, stepGame } from "../../src/engine/game"
import { CENTRED, Direction, FIELD_COLUMNS, has, tileAhead, tileOf } from "../../src/engine/geometry"
import { ghostEatenPause } from "../../src/engine/collisions"
import { pacman } from "../../src/engine/pacman"
import { round } from "../../src/engine/round"
import { Setup, tileFlags } from "../../src/engine/setup"
import { assetLines } from "./text-file"

export const TURN_LETTERS = "ULDR"

export interface Turn {
  tile: number
  direction: Direction
}

export interface PlayedTurn extends Turn {
  /** The frame of the round on which the turn is made. */
  frame: number
  /** The number of frames on which a player could start pushing the stick and still make the same turn. */
  slack: number
}

export function startRound(setup: Setup): void {
  newGame(setup)
  while (game.phase !== Phase.Playing) stepGame(CENTRED)
}

/** Plays until the turn is made or the round is over, and returns the turn's slack. */
export function driveTo({ tile, direction }: Turn, onStep?: (stick: number) => void): number {
  // The stick must not be pushed until Pac-Man has passed the last earlier opening in that direction.
  let lastOpening = -1
  for (
    let at = pacman.tile, steps = 0;
    at !== tile && steps < FIELD_COLUMNS;
    at = tileAhead(at, pacman.heading), steps++
  )
    if (has(tileFlags[at], direction)) lastOpening = at
  let [slack, hasReachedIt] = [0, lastOpening < 0]
  while (game.phase === Phase.Playing && pacman.heading !== direction) {
    hasReachedIt ||= pacman.tile === lastOpening
    const holds = hasReachedIt && pacman.tile !== lastOpening
    const stick = holds ? direction : pacman.heading
    if (holds && !ghostEatenPause.isOn) slack++
    stepGame(stick)
    onStep?.(stick)
  }
  return slack
}

/**
 * Plays a pattern from the start of a game. The last turn may never be made, because the level can end on the
 * way to it.
 */
export function playPattern(setup: Setup, turns: Turn[], onStep?: (stick: number) => void): PlayedTurn[] {
  startRound(setup)
  return turns.flatMap((turn) => {
    const slack = driveTo(turn, onStep)
    return game.phase === Phase.Playing ? [{ ...turn, slack, frame: round.frame }] : []
  })
}

/** Returns the patterns for the arcade game, from assets/patterns.txt. */
export function builtInPatterns(): { levels: number[]; turns: Turn[] }[] {
  const blocks = assetLines("patterns.txt").join(" ").split("levels ").slice(1)
  return blocks.map((block) => {
    const [levels, turns] = block.split(":").map((part) => part.trim().split(/\s+/))
    return {
      levels: levels.map(Number),
      turns: turns.map((word) => {
        const [column, row] = word.slice(1).split(",").map(Number)
        return { tile: tileOf(column, row), direction: TURN_LETTERS.indexOf(word[0]) }
      }),
    }
  })
}
