/** What the screens outside a game have in common. */
import { Colour } from "../generated/art"
import { players } from "../engine/player"
import { arcadeScores } from "../storage/store"
import { showBest, showLevel, showLives, showScores } from "../video/hud"
import { addCentred, clearField } from "../video/scene"
import { Pilot, pilot } from "./session"

let lastScore = 0

export function openPage(title: string): void {
  clearField()
  if (pilot === Pilot.Player) lastScore = players[0].score
  showScores([lastScore], 0)
  showBest(arcadeScores.score(0), false, false)
  showLives(0)
  showLevel(0)
  addCentred(title, 16, Colour.Yellow)
}

export const HINT_ROW = 230

export function addHint(text: string): void {
  addCentred(text, HINT_ROW, Colour.Silver)
}
