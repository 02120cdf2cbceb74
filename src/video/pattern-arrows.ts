/** In practice: arrows on the next turns of a pattern that clears the level, for as long as Pac-Man keeps to it. */
import { game, Phase } from "../engine/game"
import { Direction } from "../engine/geometry"
import { pacman } from "../engine/pacman"
import { round } from "../engine/round"
import { Picture } from "../generated/art"
import { PATTERN_STARTS, PATTERN_TURNS } from "../generated/patterns"
import { FIRST_TURN, hideMark, showOnTile, TURNS_AHEAD, useMarks } from "./coach/marks"
import { PACMAN } from "./sprites/sprites"

/** A turn is two 16-bit numbers: the frame on which it is made, and `tile << 2 | direction`. Frame 0 ends a pattern. */
const TURN_BYTES = 4
const NO_PATTERN = -1
const NEVER = 0x3fffffff

/** @record `first` and `next` are turns' offsets. */
const pattern = {
  first: NO_PATTERN,
  next: 0,
  nextFrame: 0,
  heading: Direction.Left as Direction,
  strayedAt: NEVER,
}

function frameOf(turn: number): number {
  return PATTERN_TURNS.getAt(turn, "u16")
}

function tileAndWayOf(turn: number): number {
  return PATTERN_TURNS.getAt(turn + 2, "u16")
}

export function hasPattern(level: number): boolean {
  return level > 0 && PATTERN_STARTS.length > 2
}

/** At the start of a round. Level 0 has none, and the last level's pattern holds for all after it. */
export function usePattern(level: number): void {
  pattern.first = hasPattern(level)
    ? PATTERN_STARTS.getAt(Math.min(2 * level, PATTERN_STARTS.length - 2), "u16")
    : NO_PATTERN
  pattern.strayedAt = NEVER
  showPattern()
}

export function hasStrayed(): boolean {
  return pattern.strayedAt <= round.frame
}

/** From any frame of the round, such as one that was gone back to. */
export function showPattern(): void {
  if (pattern.first === NO_PATTERN || hasStrayed()) return
  pattern.strayedAt = NEVER
  pattern.next = pattern.first
  pattern.heading = Direction.Left
  while (frameOf(pattern.next) && frameOf(pattern.next) <= round.frame) passTurn()
  useMarks(null)
  showTurns()
}

function passTurn(): void {
  pattern.heading = tileAndWayOf(pattern.next) & 3
  pattern.next += TURN_BYTES
}

/** A turn keeps its mark until it is made. */
function showTurns(): void {
  let hasEnded = hasStrayed()
  pattern.nextFrame = frameOf(pattern.next)
  for (let ahead = 0; ahead < TURNS_AHEAD; ahead++) {
    const turn = pattern.next + ahead * TURN_BYTES
    const mark = FIRST_TURN + ((turn / TURN_BYTES) % TURNS_AHEAD)
    hasEnded = hasEnded || !frameOf(turn)
    if (hasEnded) hideMark(mark, PACMAN)
    else {
      const tileAndWay = tileAndWayOf(turn)
      showOnTile(mark, Picture.Turn + (tileAndWay & 3), tileAndWay >> 2, PACMAN)
    }
  }
}

/** After each step. Returns false on the step that leaves the pattern. */
export function followPattern(): boolean {
  if (pattern.first === NO_PATTERN || pattern.strayedAt !== NEVER || game.phase !== Phase.Playing) return true
  const isDue = round.frame === pattern.nextFrame && round.frame > 0
  if (isDue) passTurn()
  if (pacman.heading !== pattern.heading) pattern.strayedAt = round.frame
  if (isDue || hasStrayed()) showTurns()
  return !hasStrayed()
}
