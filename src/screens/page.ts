/** What the screens outside a game have in common. */
import { Colour } from "../generated/art"
import { arcadeScores } from "../storage/store"
import { Item, showCentred, takeItem } from "../video/drawing/items"
import { showBest, showLevel, showLives, showScores } from "../video/margin/hud"
import { showStatus } from "../video/margin/notes"
import { addCentred, clearField } from "../video/scene"
import { creditLine, halfCredits } from "./credits"
import { lastScore } from "./play/ranking"

export const HINT_ROW = 230

let credits: Item = 0
let creditsShown = -1

export function openPage(title: string): void {
  clearField()
  showStatus("")
  showScores([lastScore], 0)
  showBest(arcadeScores.score(0), false, false)
  showLives(0)
  showLevel(0)
  addCentred(title, 16, Colour.Yellow)
  credits = takeItem()
  creditsShown = -1
}

export function addHint(text: string): void {
  addCentred(text, HINT_ROW, Colour.Silver)
}

/** Once a frame. Returns whether the credits have changed. */
export function showCredits(top: number): boolean {
  if (halfCredits === creditsShown) return false
  creditsShown = halfCredits
  showCentred(credits, creditLine(), top, Colour.Green)
  return true
}
