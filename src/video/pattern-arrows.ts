/**
 * In practice, draws arrows on the next turns of a pattern that clears the level, for as long as Pac-Man
 * follows it.
 */
import { game, Phase } from "../engine/game"
import { centreOf, Direction, xOf, yOf } from "../engine/geometry"
import { pacman } from "../engine/pacman"
import { round } from "../engine/round"
import { Picture, PICTURE_BYTES, PICTURE_LAYERS } from "../generated/art"
import { PATTERN_STARTS, PATTERN_TURNS } from "../generated/patterns"
import { damageField } from "./drawing/damage"
import { patch } from "./drawing/patch"
import { Draw, drawLayers } from "./drawing/pictures"
import { isNear } from "./sprites/geometry"
import { forgetLanesNear } from "./sprites/sprites"

const TURNS_AHEAD = 3
/**
 * An arrow is slightly larger than its tile, and is drawn in front of everything, so that nothing can hide
 * it.
 */
const ARROW_SIZE = 10
const ARROW_LEFT = -4
const ARROW_TOP = -5
const NO_ARROW = 0

/** The centre and the direction of each arrow, starting with the next turn. */
const centres: number[] = Array(TURNS_AHEAD)
const directions = Buffer.alloc(TURNS_AHEAD)
export let patternArrowsShow = false

/**
 * A turn is two 16-bit numbers: the frame on which it is made, and `tile << 2 | direction`. A frame of 0 ends
 * the pattern.
 */
const TURN_BYTES = 4
const NO_PATTERN = -1
const NEVER = 0x3fffffff

/** `first`, `next` and `shown` are offsets of turns in PATTERN_TURNS. @record */
const pattern = {
  first: NO_PATTERN,
  next: 0,
  shown: 0,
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

/**
 * Selects a level's pattern, at the start of a round. Level 0 means no pattern, and the last pattern also
 * serves all later levels.
 */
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

/** Shows the arrows for the current frame, which can be any frame of the round, as it is after a rewind. */
export function showPattern(): void {
  if (pattern.first === NO_PATTERN || hasStrayed()) return
  pattern.strayedAt = NEVER
  pattern.next = pattern.first
  pattern.heading = Direction.Left
  while (frameOf(pattern.next) && frameOf(pattern.next) <= round.frame) passTurn()
  showTurns()
}

function passTurn(): void {
  pattern.heading = tileAndWayOf(pattern.next) & 3
  pattern.next += TURN_BYTES
}

/** Forgets the arrows without erasing them, because the field is about to be repainted. */
export function hidePatternArrows(): void {
  patternArrowsShow = false
  for (let ahead = 0; ahead < TURNS_AHEAD; ahead++) centres[ahead] = NO_ARROW
}

function showTurns(): void {
  // When a turn has just been made, the other arrows move up the list but stay in place on the screen, so
  // they need no redrawing.
  const hasAdvancedByOne = patternArrowsShow && pattern.next === pattern.shown + TURN_BYTES && !hasStrayed()
  let hasEnded = hasStrayed()
  pattern.nextFrame = frameOf(pattern.next)
  pattern.shown = pattern.next
  for (let ahead = 0; ahead < TURNS_AHEAD; ahead++) {
    const turn = pattern.next + ahead * TURN_BYTES
    hasEnded = hasEnded || !frameOf(turn)
    const tileAndWay = hasEnded ? 0 : tileAndWayOf(turn)
    if (!hasAdvancedByOne || ahead === 0) damageArrow(centres[ahead])
    centres[ahead] = hasEnded ? NO_ARROW : centreOf(tileAndWay >> 2)
    directions[ahead] = tileAndWay & 3
    if (hasEnded || (hasAdvancedByOne && ahead < TURNS_AHEAD - 1)) continue
    damageArrow(centres[ahead])
    forgetLanesNear(centres[ahead])
  }
  patternArrowsShow = centres[0] !== NO_ARROW
}

function damageArrow(centre: number): void {
  if (centre === NO_ARROW) return
  const left = xOf(centre) + ARROW_LEFT
  const top = yOf(centre) + ARROW_TOP
  damageField(left, top, left + ARROW_SIZE, top + ARROW_SIZE)
}

/** @inline */
export function isPatternArrowNear(point: number): boolean {
  return isNear(point, centres[0]) || isNear(point, centres[1]) || isNear(point, centres[2])
}

/** The next turn's arrow is drawn in front. @inline */
export function drawPatternArrows(draw: Draw): void {
  for (let ahead = TURNS_AHEAD - 1; ahead >= 0; ahead--) {
    const x = xOf(centres[ahead]) + ARROW_LEFT - patch.left
    if (x >= patch.width || x <= -ARROW_SIZE) continue
    const at = (Picture.Turn + directions[ahead]) * PICTURE_BYTES
    drawLayers(draw, PICTURE_LAYERS, at, x, yOf(centres[ahead]) + ARROW_TOP - patch.top)
  }
}

/** Call this after each step. It returns false on the step at which Pac-Man leaves the pattern. */
export function followPattern(): boolean {
  if (pattern.first === NO_PATTERN || pattern.strayedAt !== NEVER || game.phase !== Phase.Playing) return true
  const isDue = round.frame === pattern.nextFrame && round.frame > 0
  if (isDue) passTurn()
  if (pacman.heading !== pattern.heading) pattern.strayedAt = round.frame
  if (isDue || hasStrayed()) showTurns()
  return !hasStrayed()
}
