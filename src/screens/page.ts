/**
 * A page is any screen that does not show a game. This file has what they share: a title, a hint and the
 * credits.
 */
import { Colour } from "../generated/art"
import { Item, showCentred, takeItem } from "../video/drawing/items"
import { showBest, showLevel, showLives, showScores } from "../video/margin/hud"
import { showStatus } from "../video/margin/notes"
import { addCentred, clearField } from "../video/scene"
import { creditLine, halfCredits } from "./credits"
import { lastScore, tableFor } from "./play/ranking"
import { chosen } from "./play/session"

export const HINT_TOP = 230

let credits: Item = 0
let creditsShown = -1

export function openPage(title: string): void {
  clearField()
  showStatus("")
  showScores([lastScore], 0)
  showHighScore()
  showLives(0)
  showLevel(0)
  addCentred(title, 16, Colour.Yellow)
  credits = takeItem()
  creditsShown = -1
}

/** Shows the best score of the table that the chosen game counts for. */
export function showHighScore(): void {
  showBest(tableFor(chosen).score(0), false, false)
}

export function addHint(text: string): void {
  addCentred(text, HINT_TOP, Colour.Silver)
}

/** Shows the credits if they have changed, and returns whether they had. Call it once a frame. */
export function showCredits(top: number): boolean {
  if (halfCredits === creditsShown) return false
  creditsShown = halfCredits
  showCentred(credits, creditLine(), top, Colour.Green)
  return true
}
