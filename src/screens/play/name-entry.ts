/** The screen after a game, on which each player who made the top five enters three initials. */
import { playEffect } from "../../audio/player"
import { players } from "../../engine/player"
import { Colour } from "../../generated/art"
import { Tune } from "../../generated/tunes"
import { held, pressed, Switch } from "../../input/switches"
import { simulated } from "../../platform/link"
import { INITIALS, UNRANKED } from "../../storage/score-table"
import { saveScores } from "../../storage/store"
import { Item, showCentred, showText, takeItem, takeItems } from "../../video/drawing/items"
import { FIELD_MIDDLE } from "../../video/layout"
import { resetPanel } from "../../video/panel/power"
import { addCentred } from "../../video/scene"
import { backIsPressed, isFreePlay } from "../credits"
import { addHint, openPage, showCredits } from "../page"
import { nameOfTable, ranks, scoreTable } from "./ranking"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"
import { playing } from "./session"

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
/** After this long the initials are saved as they stand, even if a switch is stuck. */
const TIME_ALLOWED = 45 * SECONDS
const REPEAT_AFTER = 20
const REPEAT_UNTIL = 6 * SECONDS

let firstLetter: Item = 0
let cursor: Item = 0
let countdown: Item = 0
/** The index into ALPHABET of each initial. */
const chosen = [0, 0, 0]

let who = 0
let initial = 0
let framesLeft = 0
/** The cursor cannot pass the last initial, so it stays on that one once it has been typed. */
let isLastTyped = false

function enter(): void {
  resetPanel()
  who = -1
  askNextPlayer()
}

function askNextPlayer(): void {
  who++
  while (who < ranks.length && ranks[who] === UNRANKED) who++
  if (who === ranks.length) return
  openPage(playing.players > 1 ? "WELL PLAYED, PLAYER " + (who + 1) : "WELL PLAYED!")
  addCentred("NO. " + (ranks[who] + 1) + " IN " + nameOfTable(scoreTable), 48, Colour.White)
  addCentred("WITH " + players[who].score, 62, Colour.White)
  addCentred("ENTER YOUR INITIALS", 96, Colour.Cyan)
  addCentred("UP, DOWN: CHANGE LETTER", 206, Colour.Silver)
  addCentred("LEFT, RIGHT: MOVE", 218, Colour.Silver)
  addHint("START: CONFIRM LETTER")
  cursor = takeItem()
  countdown = takeItem()
  firstLetter = takeItems(INITIALS)
  initial = chosen[0] = chosen[1] = chosen[2] = 0
  framesLeft = TIME_ALLOWED
  showInitials()
}

function showInitials(): void {
  for (let index = 0; index < INITIALS; index++) {
    const left = FIELD_MIDDLE - 28 + index * 24
    showText(
      firstLetter + index,
      ALPHABET[chosen[index]],
      left,
      128,
      index === initial ? Colour.Yellow : Colour.White,
    )
    if (index === initial) showText(cursor, "^", left, 140, Colour.Yellow)
    scoreTable.setInitial(ranks[who], index, ALPHABET.charCodeAt(chosen[index]))
  }
}

/** Takes a letter from the simulator's keyboard. An empty one takes the last letter back. */
export function typeInitial(letter: string): void {
  if (!letter && !isLastTyped) initial = Math.max(initial - 1, 0)
  chosen[initial] = letter ? ALPHABET.indexOf(letter) : 0
  isLastTyped = letter !== "" && initial === INITIALS - 1
  if (letter && !isLastTyped) initial++
  playEffect(Tune.Blip)
  showInitials()
}

function update(_age: number, idle: number): ScreenId {
  if (!isFreePlay()) showCredits(184)
  if (framesLeft % SECONDS === 0)
    showCentred(countdown, "TIME " + Math.idiv(framesLeft, SECONDS), 166, Colour.Pink)
  const repeats = idle >= REPEAT_AFTER && idle < REPEAT_UNTIL && !(idle & 7)
  const active = pressed | (repeats ? held & (Switch.Up | Switch.Down) : 0)
  if (active & Switch.Start) initial++
  else if (active & Switch.Right) initial = Math.min(initial + 1, INITIALS - 1)
  else if (active & Switch.Left || backIsPressed()) initial = Math.max(initial - 1, 0)
  else if (active & (Switch.Up | Switch.Down))
    chosen[initial] = (chosen[initial] + (active & Switch.Up ? 1 : ALPHABET.length - 1)) % ALPHABET.length

  if (simulated && active) isLastTyped = false
  if (active) playEffect(Tune.Blip)
  if (initial === INITIALS || --framesLeft === 0) {
    saveScores()
    askNextPlayer()
  } else if (active) showInitials()
  return who < ranks.length ? ScreenId.Stay : ScreenId.HighScores
}

export const nameEntry: Screen = {
  id: ScreenId.NameEntry,
  kind: ScreenKind.Menu,
  leadsTo: anyOf(ScreenId.HighScores),
  enter,
  update,
  leave: saveScores,
}
