/** After a game: each player who made the top five enters three initials, and the table is saved once. */
import { playEffect } from "../audio/player"
import { players } from "../engine/player"
import { setup } from "../engine/setup"
import { Colour } from "../generated/art"
import { Tune } from "../generated/tunes"
import { held, pressed, Switch } from "../input/switches"
import { INITIALS, RANKS, UNRANKED } from "../storage/score-table"
import { saveScores } from "../storage/store"
import { Figure, showText, takeFigure } from "../video/figures"
import { FIELD_MIDDLE } from "../video/layout"
import { resetPanel } from "../video/panel-power"
import { addCentred } from "../video/scene"
import { addHint, openPage } from "./page"
import { Screen, ScreenId, SECONDS } from "./screen"
import { scoreTable } from "./session"

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
/** However the switches behave, the score is saved after this long. */
const TIME_ALLOWED = 45 * SECONDS
const REPEAT_AFTER = 20
const REPEAT_UNTIL = 6 * SECONDS

const letters: Figure[] = Array(INITIALS)
let cursor: Figure = 0
/** By initial, an index into ALPHABET. */
const chosen = [0, 0, 0]
/** By player. */
const ranks = [UNRANKED, UNRANKED]

let who = 0
let initial = 0
let framesLeft = 0

function enter(): void {
  resetPanel()
  ranks[0] = scoreTable.insert(players[0].score)
  ranks[1] = setup.players > 1 ? scoreTable.insert(players[1].score) : UNRANKED
  if (ranks[1] !== UNRANKED && ranks[1] <= ranks[0] && ++ranks[0] === RANKS) ranks[0] = UNRANKED
  who = -1
  askNextPlayer()
}

function askNextPlayer(): void {
  who++
  while (who < ranks.length && ranks[who] === UNRANKED) who++
  if (who === ranks.length) return
  openPage(setup.players > 1 ? "WELL PLAYED, PLAYER " + (who + 1) : "WELL PLAYED!")
  addCentred("NO. " + (ranks[who] + 1) + " WITH " + players[who].score, 56, Colour.White)
  addCentred("ENTER YOUR INITIALS", 96, Colour.Cyan)
  addCentred("UP, DOWN: LETTER", 214, Colour.Silver)
  addHint("START: NEXT   COIN: BACK")
  cursor = takeFigure()
  for (let index = 0; index < INITIALS; index++) letters[index] = takeFigure()
  initial = chosen[0] = chosen[1] = chosen[2] = 0
  framesLeft = TIME_ALLOWED
  showInitials()
}

function showInitials(): void {
  for (let index = 0; index < INITIALS; index++) {
    const left = FIELD_MIDDLE - 28 + index * 24
    showText(
      letters[index],
      ALPHABET[chosen[index]],
      left,
      136,
      index === initial ? Colour.Yellow : Colour.White,
    )
    if (index === initial) showText(cursor, "^", left, 148, Colour.Yellow)
    scoreTable.setInitial(ranks[who], index, ALPHABET.charCodeAt(chosen[index]))
  }
}

function update(_age: number, idle: number): ScreenId {
  if (who === ranks.length) {
    saveScores()
    return ScreenId.HighScores
  }
  const repeats = idle >= REPEAT_AFTER && idle < REPEAT_UNTIL && !(idle & 7)
  const active = pressed | (repeats ? held & (Switch.Up | Switch.Down) : 0)
  if (active & (Switch.Start | Switch.Right)) initial++
  else if (active & (Switch.Coin | Switch.Left)) initial = Math.max(initial - 1, 0)
  else if (active)
    chosen[initial] = (chosen[initial] + (active & Switch.Up ? 1 : ALPHABET.length - 1)) % ALPHABET.length

  if (active) playEffect(Tune.Blip)
  if (initial === INITIALS || --framesLeft === 0) askNextPlayer()
  else if (active) showInitials()
  return ScreenId.Stay
}

export const nameEntry: Screen = { enter, update }
