/** The still pages of the attract loop: the title, the ghosts, and the high scores. */
import { BRAIN_LABELS } from "../generated/game"
import { Colour, GHOST_COLOURS, Picture } from "../generated/art"
import { MAZE_NAMES } from "../generated/mazes"
import { TITLE_SCRIPT } from "../generated/scenes"
import { INITIALS, RANKS, ScoreTable } from "../storage/score-table"
import { arcadeScores, remixScores } from "../storage/store"
import { Figure, padded, showCentred, takeFigure } from "../video/figures"
import { FIELD_LEFT, FIELD_MIDDLE } from "../video/layout"
import { refreshPanel } from "../video/panel-power"
import { addCentred, addPicture, addText } from "../video/scene"
import { creditLine, halfCredits, isFreePlay } from "./credits"
import { HINT_ROW, openPage } from "./page"
import { actOut, beginScript } from "./puppets"
import { Screen, ScreenId, SECONDS } from "./screen"
import { Option, options, resetOptions } from "./session"

const NAMES = ["BLINKY  OIKAKE", "PINKY   MACHIBUSE", "INKY    KIMAGURE", "CLYDE   OTOBOKE"]
const HABITS = ["FOLLOWS YOUR TRAIL", "LIES IN WAIT AHEAD", "MIRRORS BLINKY'S CHASE", "SHIES AWAY UP CLOSE"]

let prompt: Figure = 0
let credits: Figure = 0
let creditsShown = -1
let loopsUnplayed = 0

function openAttractPage(title: string): void {
  openPage(title)
  credits = takeFigure()
  creditsShown = -1
}

function showCredits(): void {
  if (halfCredits === creditsShown) return
  creditsShown = halfCredits
  showCentred(credits, creditLine(), HINT_ROW, Colour.Silver)
}

function enterTitle(from: ScreenId): void {
  // A whole loop has gone by, so whoever comes next gets the arcade game.
  if (from === ScreenId.HighScores && loopsUnplayed++ > 0) resetOptions()
  if (from !== ScreenId.HighScores) loopsUnplayed = 0
  else refreshPanel()
  openAttractPage("")
  addPicture(Picture.Logo, FIELD_MIDDLE - 56, 52)
  addPicture(Picture.Logo + 1, FIELD_MIDDLE + 42, 52)
  addCentred("EAT THE DOTS. OUTWIT THEM.", 80, Colour.Dot)
  addCentred("MOVE THE STICK FOR OPTIONS", 184, Colour.Cyan)
  if (options[Option.Ghosts] + options[Option.Maze]) {
    addCentred(
      BRAIN_LABELS[options[Option.Ghosts]] + " IN " + MAZE_NAMES[options[Option.Maze]],
      202,
      Colour.Pink,
    )
  }
  prompt = takeFigure()
  beginScript(TITLE_SCRIPT, 122)
}

function updateTitle(age: number): ScreenId {
  actOut(age)
  showCredits()
  const canStart = isFreePlay() || halfCredits >= 2 * (options[Option.Players] + 1)
  if (!(age & 15))
    showCentred(prompt, (age & 48) === 48 ? "" : canStart ? "PRESS START" : "INSERT COIN", 160, Colour.Yellow)
  return age < 8 * SECONDS ? ScreenId.Stay : ScreenId.Cast
}

function enterCast(): void {
  openAttractPage("KNOW YOUR GHOSTS")
}

function updateCast(age: number): ScreenId {
  const name = age >> 6
  if ((age & 63) === 8 && name < 4) {
    const top = 48 + name * 42
    addPicture(Picture.Portrait + name, FIELD_LEFT + 16, top + 10)
    addText(NAMES[name], FIELD_LEFT + 36, top, GHOST_COLOURS[name])
    addText(HABITS[name], FIELD_LEFT + 36, top + 13, Colour.White)
  }
  showCredits()
  return age < 9 * SECONDS ? ScreenId.Stay : ScreenId.Demo
}

function showRank(table: ScoreTable, rank: number, top: number): void {
  const score = table.score(rank)
  let initials = ""
  for (let index = 0; index < INITIALS; index++) {
    const letter = score ? String.fromCharCode(table.initial(rank, index)) : "-"
    initials += letter
  }
  const line = rank + 1 + "  " + initials + padded(score ? "" + score : "-", 11, false)
  addCentred(line, top + 14 * (rank + 1), !score ? Colour.Silver : rank ? Colour.White : Colour.Yellow)
}

function enterScores(): void {
  openAttractPage("HIGH SCORES")
  addCentred("ARCADE", 38, Colour.Cyan)
  addCentred("REMIX", 134, Colour.Pink)
}

function updateScores(age: number): ScreenId {
  if (age < RANKS) showRank(arcadeScores, age, 38)
  else if (age < 2 * RANKS) showRank(remixScores, age - RANKS, 134)
  showCredits()
  return age < 7 * SECONDS ? ScreenId.Stay : ScreenId.Title
}

export const title: Screen = { enter: enterTitle, update: updateTitle }
export const cast: Screen = { enter: enterCast, update: updateCast }
export const highScores: Screen = { enter: enterScores, update: updateScores }
