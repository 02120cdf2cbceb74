/** The margin: scores, lives, the level's fruit and the coach's figures. */
import { fruitOf } from "../engine/levels"
import { Colour, Picture } from "../generated/art"
import { SQUARE } from "../generated/board"
import { Counter } from "./counter"
import { DOWNWARDS, Figure, IN_MARGIN, textFigure } from "./figures"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "./layout"

const STRIP = FIELD_RIGHT
const ICON_ROW = FIELD_BOTTOM + 9
const MOST_ICONS = SQUARE ? 1 : 6

function icons(count: number): Figure[] {
  const list: Figure[] = []
  while (list.length < count) list.push(new Figure(IN_MARGIN))
  return list
}

const playerLabels = [textFigure(IN_MARGIN), textFigure(IN_MARGIN)]
const scores = [new Counter(), new Counter()]
const bestLabel = textFigure(IN_MARGIN)
const best = new Counter()
const lifeIcons = icons(MOST_ICONS)
const lifeCount = textFigure(IN_MARGIN)
const fruitIcons = icons(MOST_ICONS)
const NOTE_STYLE = SQUARE ? IN_MARGIN | DOWNWARDS : IN_MARGIN
const notes = [textFigure(NOTE_STYLE), textFigure(NOTE_STYLE), textFigure(IN_MARGIN)]

let current = scores[0]
let scoreCounts = false

/** A square panel has room only for the player whose turn it is. */
export function showScores(points: number[], turn: number): void {
  current = scores[turn]
  for (let index = 0; index < 2; index++) {
    const label = playerLabels[index]
    const colour = index === turn ? Colour.Yellow : Colour.Silver
    if (index >= points.length || (SQUARE && index !== turn)) {
      label.hide()
      scores[index].withdraw()
    } else if (SQUARE) {
      label.showText(index + 1 + "P", STRIP, 8, colour)
      scores[index].showScore(points[index], STRIP + 4, 17)
    } else {
      label.showText(index + 1 + "UP", FIELD_LEFT + 40 + index * 160, -26, colour)
      scores[index].showScore(points[index], FIELD_LEFT + index * 160, -16)
    }
  }
}

/** On a square panel the coach's figures take the high score's place. */
export function showBest(score: number, coached: boolean): void {
  if (!SQUARE) {
    bestLabel.showText("HIGH SCORE", FIELD_LEFT + 80, -26, Colour.Silver)
    best.showScore(score, FIELD_LEFT + 80, -16)
  } else if (coached) {
    bestLabel.hide()
    best.withdraw()
  } else {
    bestLabel.showText("HI", STRIP, 90, Colour.Silver)
    best.showScore(score, STRIP + 4, 99)
  }
}

/** The demo's score is nobody's record. */
export function setScoreCounts(counts: boolean): void {
  scoreCounts = counts
}

export function raiseScore(score: number): void {
  current.raiseTo(score)
  if (scoreCounts) best.raiseTo(score)
}

export function showLives(spare: number): void {
  for (let index = 0; index < MOST_ICONS; index++) {
    if (index >= spare) lifeIcons[index].hide()
    else if (SQUARE) lifeIcons[index].showPicture(Picture.Life, STRIP + 8, 180)
    else lifeIcons[index].showPicture(Picture.Life, FIELD_LEFT + 12 + index * 16, ICON_ROW)
  }
  if (SQUARE) lifeCount.showText(spare ? "" + spare : "", STRIP + 4, 189, Colour.Yellow)
}

/** The fruits of this level and those before it, or none for level 0. */
export function showLevel(level: number): void {
  const shown = Math.min(level, MOST_ICONS)
  for (let index = 0; index < MOST_ICONS; index++) {
    const icon = fruitIcons[index]
    if (index >= shown) icon.hide()
    else {
      const picture = Picture.Fruit + fruitOf(level - shown + 1 + index)
      if (SQUARE) icon.showPicture(picture, STRIP + 8, 232)
      else icon.showPicture(picture, FIELD_RIGHT - 12 - index * 16, ICON_ROW)
    }
  }
}

/** An empty mode hides all three. */
export function showCoachNotes(mode: string, tilesSearched: number, elroy: number): void {
  const tiles = mode && tilesSearched ? "TILES " + tilesSearched : ""
  const stage = mode && elroy ? (SQUARE ? "E" : "ELROY ") + elroy : ""
  const row = FIELD_BOTTOM + 20
  notes[0].showText(mode, SQUARE ? STRIP : FIELD_LEFT, SQUARE ? 88 : row, Colour.Green)
  notes[1].showText(tiles, SQUARE ? STRIP + 8 : FIELD_LEFT + 152, SQUARE ? 88 : row, Colour.Silver)
  notes[2].showText(stage, SQUARE ? STRIP : FIELD_LEFT + 88, SQUARE ? 208 : row, Colour.Red)
}
