/** Draws the scores, the spare lives and the level's fruit in the margin. */
import { fruitOf } from "../../engine/levels"
import { Colour, Picture } from "../../generated/art"
import { SQUARE } from "../../generated/board"
import { hideCounter, newCounter, paintRise, showCounter, tensOf } from "./counter"
import { hide, showPicture, showText, takeMarginItems } from "../drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "../layout"

const STRIP = FIELD_RIGHT
const ICON_ROW = FIELD_BOTTOM + 9
const MAX_ICONS = SQUARE ? 1 : 6

const firstLabel = takeMarginItems(2)
const bestLabel = takeMarginItems(1)
const firstLife = takeMarginItems(MAX_ICONS)
const lifeCount = takeMarginItems(SQUARE ? 1 : 0)
const firstFruit = takeMarginItems(MAX_ICONS)
const scores = [
  SQUARE ? newCounter(STRIP + 4, 17) : newCounter(FIELD_LEFT, -16),
  SQUARE ? newCounter(STRIP + 4, 17) : newCounter(FIELD_LEFT + 160, -16),
]
const best = SQUARE ? newCounter(STRIP + 4, 99) : newCounter(FIELD_LEFT + 80, -16)

/** A new score that has not been drawn yet, or 0. */
export let scoreToShow = 0

let current = scores[0]
let scoreCounts = false
let livesShown = 0
let levelShown = 0

/** Shows the players' scores. A square panel has room only for the player whose turn it is. */
export function showScores(points: number[], turn: number): void {
  current = scores[turn]
  scoreToShow = 0
  for (let index = 0; index < 2; index++) {
    const label = firstLabel + index
    if (index >= points.length || (SQUARE && index !== turn)) {
      hide(label)
      hideCounter(scores[index])
      continue
    }
    const colour = index === turn ? Colour.Yellow : Colour.Silver
    if (SQUARE) showText(label, index ? "2P" : "1P", STRIP, 8, colour)
    else showText(label, index ? "2UP" : "1UP", FIELD_LEFT + 40 + index * 160, -26, colour)
    showCounter(scores[index], tensOf(points[index]))
  }
}

/**
 * Shows the high score, which rises with the player's score if the game `counts`. On a square panel, notes
 * take its place.
 */
export function showBest(score: number, counts: boolean, withNotes: boolean): void {
  scoreCounts = counts
  if (SQUARE && withNotes) {
    hide(bestLabel)
    return hideCounter(best)
  }
  if (SQUARE) showText(bestLabel, "HI", STRIP, 90, Colour.Silver)
  else showText(bestLabel, "HIGH SCORE", FIELD_LEFT + 80, -26, Colour.Silver)
  showCounter(best, tensOf(score))
}

/** @inline */
export function raiseScore(score: number): void {
  scoreToShow = score
}

export async function paintScore(): Promise<void> {
  const tens = tensOf(scoreToShow)
  scoreToShow = 0
  await paintRise(current, tens)
  if (scoreCounts && tens > best.tens) await paintRise(best, tens)
}

export function showLives(spare: number): void {
  if (spare === livesShown) return
  const end = Math.min(Math.max(spare, livesShown), MAX_ICONS)
  for (let index = Math.min(spare, livesShown); index < end; index++) {
    if (index >= spare) hide(firstLife + index)
    else if (SQUARE) showPicture(firstLife, Picture.Life, STRIP + 8, 180)
    else showPicture(firstLife + index, Picture.Life, FIELD_LEFT + 12 + index * 16, ICON_ROW)
  }
  if (SQUARE) showText(lifeCount, spare ? "" + spare : "", STRIP + 4, 189, Colour.Yellow)
  livesShown = spare
}

/** Shows the fruit of this level and of the levels just before it. Level 0 shows none. */
export function showLevel(level: number): void {
  if (level === levelShown) return
  levelShown = level
  const shown = Math.min(level, MAX_ICONS)
  for (let index = 0; index < MAX_ICONS; index++) {
    if (index >= shown) hide(firstFruit + index)
    else {
      const picture = Picture.Fruit + fruitOf(level - shown + 1 + index)
      if (SQUARE) showPicture(firstFruit, picture, STRIP + 8, 232)
      else showPicture(firstFruit + index, picture, FIELD_RIGHT - 12 - index * 16, ICON_ROW)
    }
  }
}
