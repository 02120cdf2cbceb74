/** The margin: scores, lives, the level's fruit and the coach's figures. */
import { fruitOf } from "../engine/levels"
import { Colour, Picture } from "../generated/art"
import { SQUARE } from "../generated/board"
import { hideCounter, newCounter, paintRise, showCounter, tensOf } from "./counter"
import { hide, showPicture, showText } from "./figures"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "./layout"

/** The margin's figures, by the first of each kind. */
enum Hud {
  PlayerLabels = 0,
  Scores = 2,
  BestLabel = 4,
  Best = 5,
  Lives = 6,
  LifeCount = 12,
  Fruits = 13,
  Mode = 19,
  Tiles = 20,
  Elroy = 21,
}

const STRIP = FIELD_RIGHT
const ICON_ROW = FIELD_BOTTOM + 9
const NOTES_TOP = SQUARE ? 88 : FIELD_BOTTOM + 20
const MOST_ICONS = SQUARE ? 1 : 6

const scores = [
  SQUARE ? newCounter(Hud.Scores, STRIP + 4, 17) : newCounter(Hud.Scores, FIELD_LEFT, -16),
  SQUARE ? newCounter(Hud.Scores + 1, STRIP + 4, 17) : newCounter(Hud.Scores + 1, FIELD_LEFT + 160, -16),
]
const best = SQUARE ? newCounter(Hud.Best, STRIP + 4, 99) : newCounter(Hud.Best, FIELD_LEFT + 80, -16)

/** A score that the panel has still to show, or 0. */
export let risenTens = 0

let current = scores[0]
let scoreCounts = false
let livesShown = 0
let levelShown = 0

/** A square panel has room only for the player whose turn it is. */
export function showScores(points: number[], turn: number): void {
  current = scores[turn]
  risenTens = 0
  for (let index = 0; index < 2; index++) {
    const label = Hud.PlayerLabels + index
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

/** It follows the score only if that counts. On a square panel the coach's notes take its place. */
export function showBest(score: number, counts: boolean, withNotes: boolean): void {
  scoreCounts = counts
  if (SQUARE && withNotes) {
    hide(Hud.BestLabel)
    return hideCounter(best)
  }
  if (SQUARE) showText(Hud.BestLabel, "HI", STRIP, 90, Colour.Silver)
  else showText(Hud.BestLabel, "HIGH SCORE", FIELD_LEFT + 80, -26, Colour.Silver)
  showCounter(best, tensOf(score))
}

/** @inline */
export function raiseScore(score: number): void {
  risenTens = tensOf(score)
}

/** @inline */
export async function paintScore(): Promise<void> {
  await paintRise(current, risenTens)
  if (scoreCounts && risenTens > best.tens) await paintRise(best, risenTens)
  risenTens = 0
}

export function showLives(spare: number): void {
  if (spare === livesShown) return
  const end = Math.min(Math.max(spare, livesShown), MOST_ICONS)
  for (let index = Math.min(spare, livesShown); index < end; index++) {
    if (index >= spare) hide(Hud.Lives + index)
    else if (SQUARE) showPicture(Hud.Lives, Picture.Life, STRIP + 8, 180)
    else showPicture(Hud.Lives + index, Picture.Life, FIELD_LEFT + 12 + index * 16, ICON_ROW)
  }
  if (SQUARE) showText(Hud.LifeCount, spare ? "" + spare : "", STRIP + 4, 189, Colour.Yellow)
  livesShown = spare
}

/** The fruits of this level and those before it, or none for level 0. */
export function showLevel(level: number): void {
  if (level === levelShown) return
  levelShown = level
  const shown = Math.min(level, MOST_ICONS)
  for (let index = 0; index < MOST_ICONS; index++) {
    if (index >= shown) hide(Hud.Fruits + index)
    else {
      const picture = Picture.Fruit + fruitOf(level - shown + 1 + index)
      if (SQUARE) showPicture(Hud.Fruits, picture, STRIP + 8, 232)
      else showPicture(Hud.Fruits + index, picture, FIELD_RIGHT - 12 - index * 16, ICON_ROW)
    }
  }
}

export function showModeNote(mode: string): void {
  showText(Hud.Mode, mode, SQUARE ? STRIP : FIELD_LEFT, NOTES_TOP, Colour.Green, SQUARE)
}

export function showTilesNote(tiles: number): void {
  showText(
    Hud.Tiles,
    tiles ? "TILES " + tiles : "",
    SQUARE ? STRIP + 8 : FIELD_LEFT + 152,
    NOTES_TOP,
    Colour.Silver,
    SQUARE,
  )
}

export function showElroyNote(stage: number): void {
  const text = stage ? (SQUARE ? "E" : "ELROY ") + stage : ""
  showText(Hud.Elroy, text, SQUARE ? STRIP : FIELD_LEFT + 88, SQUARE ? 208 : NOTES_TOP, Colour.Red)
}

export function hideCoachNotes(): void {
  for (let figure = Hud.Mode; figure <= Hud.Elroy; figure++) hide(figure)
}
