/** Three of the attract screens: the title, the introduction of the ghosts, and the high scores. */
import { playEffect } from "../../audio/player"
import { Colour, GHOST_COLOURS, Picture } from "../../generated/art"
import { MAZE_NAMES } from "../../tables/mazes"
import { GHOST_INTRODUCTIONS, HAS_OWN_TITLE, TAGLINE } from "../../generated/names"
import { TITLE_SCRIPT } from "../../generated/scenes"
import { HAS_VERSUS } from "../../generated/target"
import { TEMPER_NAMES } from "../../tables/tempers"
import { Tune } from "../../generated/tunes"
import { INITIALS, RANKS, ScoreTable } from "../../storage/score-table"
import { arcadeScores, remixScores } from "../../storage/store"
import { wordAt } from "../../storage/words"
import { Item, padded, showCentred, takeItem } from "../../video/drawing/items"
import { FIELD_LEFT, FIELD_MIDDLE } from "../../video/layout"
import { refreshPanel } from "../../video/panel/power"
import { addCentred, addPicture, addText } from "../../video/scene"
import { canPayFor } from "../credits"
import { HINT_TOP, openPage, showCredits } from "../page"
import { runScript, beginScript } from "../sprite-script"
import { SPEED_NAMES } from "../play/game-options"
import { nameOfTable, tableFor } from "../play/ranking"
import { anyOf, FROM_ATTRACT, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"
import { BRAIN_NAMES, chosen, isChosenChanged, resetChosen, startChosenGame } from "../play/session"
import { uptime } from "../uptime"

/** After this long with no game and no visit to the menu, the menu's choices go back to their defaults. */
const CHOICES_KEPT_FOR = 90 * SECONDS

let prompt: Item = 0
let promptShown = ""
let lastUsedAt = 0
let refusedAt = -SECONDS * 2

/**
 * Returns the number of players that START would begin a game for. If two are chosen but there is only one
 * credit, it is one.
 */
function playersOffered(): number {
  return canPayFor(chosen.players) ? chosen.players : canPayFor(1) ? 1 : 0
}

export function startFromAttract(isOnTitle: boolean): ScreenId {
  if (playersOffered()) {
    startChosenGame(playersOffered())
    return ScreenId.Play
  }
  refusedAt = uptime
  playEffect(Tune.Blip)
  return isOnTitle ? ScreenId.Stay : ScreenId.Title
}

/** Appends an item to a comma-separated list, if it was chosen. */
function listed(list: string, isChosen: number, item: string): string {
  return !isChosen ? list : list ? list + ", " + item : item
}

function showChoices(): void {
  if (chosen.ghosts | chosen.maze)
    addCentred(
      wordAt(BRAIN_NAMES, chosen.ghosts) + " IN " + wordAt(MAZE_NAMES, chosen.maze),
      188,
      Colour.Pink,
    )
  const temper = listed("", chosen.temper, wordAt(TEMPER_NAMES, chosen.temper) + " TEMPER")
  addCentred(listed(temper, chosen.coach, "COACH"), 198, Colour.Pink)
  let rules = listed("", chosen.tour, "TOUR")
  rules = listed(rules, chosen.hard, "HARD")
  rules = listed(rules, chosen.fast, "FAST")
  addCentred(listed(rules, chosen.speed, wordAt(SPEED_NAMES, chosen.speed) + " SPEED"), 208, Colour.Pink)
  if (chosen.practice) addCentred("PRACTICE AT LEVEL " + chosen.practice, 218, Colour.Pink)
  else if (HAS_VERSUS && chosen.versus)
    addCentred(chosen.players > 1 ? "VERSUS" : "VERSUS A BOT", 218, Colour.Pink)
  else if (tableFor(chosen) !== arcadeScores)
    addCentred("SCORES GO TO " + nameOfTable(tableFor(chosen)), 218, Colour.Pink)
}

function enterTitle(from: ScreenId): void {
  // The high scores are the last page of the attract loop. Coming from any other screen means that someone is here.
  if (from === ScreenId.HighScores) {
    if (uptime - lastUsedAt > CHOICES_KEPT_FOR) resetChosen()
    refreshPanel()
  } else lastUsedAt = uptime
  openPage("")
  addPicture(Picture.Logo, FIELD_MIDDLE, 52)
  addCentred(TAGLINE.toString(), 80, Colour.Dot)
  addCentred("MOVE THE STICK FOR OPTIONS", 176, Colour.Cyan)
  // A personal arcade lists its options only once someone has changed them.
  if (!HAS_OWN_TITLE[0] || isChosenChanged()) showChoices()
  prompt = takeItem()
  promptShown = ""
  beginScript(TITLE_SCRIPT, 122)
}

function promptAt(age: number): string {
  const players = playersOffered()
  if (!players && uptime - refusedAt < 2 * SECONDS) return "INSERT A COIN FIRST"
  if ((age & 48) === 48) return ""
  if (!players) return "INSERT COIN"
  return players > 1 ? "PRESS START: 2 PLAYERS" : chosen.players > 1 ? "PRESS START: 1 PLAYER" : "PRESS START"
}

function updateTitle(age: number): ScreenId {
  runScript(age)
  showCredits(HINT_TOP)
  const text = promptAt(age)
  if (text !== promptShown) showCentred(prompt, (promptShown = text), 156, Colour.Yellow)
  return age < 8 * SECONDS ? ScreenId.Stay : ScreenId.Cast
}

function enterCast(): void {
  openPage("KNOW YOUR GHOSTS")
}

function updateCast(age: number): ScreenId {
  const name = age >> 6
  if ((age & 63) === 8 && name < 4) {
    const top = 48 + name * 42
    const lines = GHOST_INTRODUCTIONS.toString()
    addPicture(Picture.Portrait + name, FIELD_LEFT + 16, top + 10)
    addText(wordAt(lines, 2 * name), FIELD_LEFT + 36, top, GHOST_COLOURS[name])
    addText(wordAt(lines, 2 * name + 1), FIELD_LEFT + 36, top + 13, Colour.White)
  }
  showCredits(HINT_TOP)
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

function enterScores(from: ScreenId): void {
  // In the attract loop this page follows the demo. Otherwise a game has just ended.
  if (from !== ScreenId.Demo) lastUsedAt = uptime
  openPage("HIGH SCORES")
  addCentred("ARCADE", 38, Colour.Cyan)
  addCentred("REMIX", 134, Colour.Pink)
}

function updateScores(age: number): ScreenId {
  if (age < RANKS) showRank(arcadeScores, age, 38)
  else if (age < 2 * RANKS) showRank(remixScores, age - RANKS, 134)
  showCredits(HINT_TOP)
  return age < 7 * SECONDS ? ScreenId.Stay : ScreenId.Title
}

function attractPage(id: ScreenId, next: ScreenId, enter: Screen["enter"], update: Screen["update"]): Screen {
  return { id, kind: ScreenKind.Attract, leadsTo: FROM_ATTRACT | anyOf(next), enter, update }
}

export const title = attractPage(ScreenId.Title, ScreenId.Cast, enterTitle, updateTitle)
export const cast = attractPage(ScreenId.Cast, ScreenId.Demo, enterCast, updateCast)
export const highScores = attractPage(ScreenId.HighScores, ScreenId.Title, enterScores, updateScores)
