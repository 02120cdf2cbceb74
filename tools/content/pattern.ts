/** A pattern is a list of turns, each held early, so that it does not depend on the level's speed. */
import { game, newGame, Phase, stepGame } from "../../src/engine/game"
import { CENTRED, Direction, FIELD_COLUMNS, has, tileAhead, tileOf } from "../../src/engine/geometry"
import { feast } from "../../src/engine/collisions"
import { pacman } from "../../src/engine/pacman"
import { round } from "../../src/engine/round"
import { Setup, tileFlags } from "../../src/engine/setup"
import { assetLines } from "./sheets"

export const TURN_LETTERS = "ULDR"

export interface Turn {
  tile: number
  direction: Direction
}

export interface PlayedTurn extends Turn {
  /** The frame of the round on which it is made. */
  frame: number
  /** How many frames there are on which pushing the stick would make it just the same. */
  slack: number
}

export function startRound(setup: Setup): void {
  newGame(setup)
  while (game.phase !== Phase.Playing) stepGame(CENTRED)
}

/** Plays until the turn is made or the round is over, and returns its slack. */
export function driveTo({ tile, direction }: Turn, onStep?: (stick: number) => void): number {
  // The stick cannot be held until he is past the last other place where it would turn him.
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
    if (holds && !feast.isOn) slack++
    stepGame(stick)
    onStep?.(stick)
  }
  return slack
}

/** From the start of a game. The last turn may never be made, since the level can end on the way to it. */
export function playPattern(setup: Setup, turns: Turn[], onStep?: (stick: number) => void): PlayedTurn[] {
  startRound(setup)
  return turns.flatMap((turn) => {
    const slack = driveTo(turn, onStep)
    return game.phase === Phase.Playing ? [{ ...turn, slack, frame: round.frame }] : []
  })
}

/** Those for the arcade game, from assets/patterns.txt. */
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
