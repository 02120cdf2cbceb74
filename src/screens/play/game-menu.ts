/** The menu in which a player chooses the options for a game. */
import { Colour } from "../../generated/art"
import { MENU_LABELS, PRACTICE_LABELS } from "../../generated/game"
import { HELP_LINES, HELP_STARTS } from "../../generated/help"
import { HAS_MENU_HELP, HAS_VERSUS } from "../../generated/target"
import { simulated, tellHost } from "../../platform/link"
import { MAZE_NAMES } from "../../tables/mazes"
import { TEMPER_NAMES } from "../../tables/tempers"
import { pressed, Switch } from "../../input/switches"
import { OFF_ON } from "../../storage/setting"
import { Item, showCentred, takeItem } from "../../video/drawing/items"
import { hasPattern } from "../../video/pattern-arrows"
import { backIsPressed, canPayFor, coinIsSpare } from "../credits"
import { MENU_CHOICE } from "../host/messages"
import { Menu } from "../menu"
import { HELP_LETTERS, isArcadeGame, MENU_ROWS, menuValue, SPEED_NAMES, VERSUS_VALUE } from "./game-options"
import { addHint, openPage, showCredits, showHighScore } from "../page"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"
import { BRAIN_NAMES, chosen, startChosenGame } from "./session"

const HELP_TOP = 195
const NOTICE_TOP = 207
const VALUE_NAMES = [
  !HAS_VERSUS ? "|1|2|" : simulated ? "|1|2|VERSUS|VERSUS A BOT|" : "|1|2|VERSUS|",
  BRAIN_NAMES,
  TEMPER_NAMES,
  MAZE_NAMES,
  OFF_ON,
  OFF_ON,
  OFF_ON,
  SPEED_NAMES,
  OFF_ON,
  PRACTICE_LABELS,
  OFF_ON,
]

const values = Buffer.alloc(MENU_ROWS.length)
const menu = new Menu(MENU_LABELS, VALUE_NAMES, values, 13)
let notice: Item = 0
let help: Item = 0

/** @inline */
function valueIn(row: number): number {
  return HAS_VERSUS ? menuValue(chosen, MENU_ROWS[row]) : chosen[MENU_ROWS[row]]
}

function enter(): void {
  openPage("CHOOSE YOUR GAME")
  for (let row = 0; row < values.length; row++) values[row] = valueIn(row)
  menu.row = 0
  menu.open()
  notice = takeItem()
  if (HAS_MENU_HELP) {
    help = takeItem()
    showHelp()
  }
  addHint(coinIsSpare() ? "START: PLAY   COIN: BACK" : "START: PLAY")
}

/** Applies the choice that was just made, and changes any other choices that conflict with it. */
function choose(row: number): void {
  const key = MENU_ROWS[row]
  chosen[key] = values[row]
  if (HAS_VERSUS && key === "players") {
    chosen.versus = values[row] >= VERSUS_VALUE ? 1 : 0
    if (chosen.versus) {
      chosen.players = values[row] === VERSUS_VALUE ? 2 : 1
      chosen.practice = 0
    }
  }
  if (key === "pattern" && chosen.pattern && !chosen.practice) chosen.practice = 1
  if (key === "players" && chosen.players > 1) chosen.practice = 0
  if (chosen.practice) chosen.players = 1
  else chosen.pattern = 0
  if (HAS_VERSUS && chosen.practice) chosen.versus = 0
  for (let each = 0; each < values.length; each++) menu.set(each, valueIn(each))
  showHighScore()
}

/** Says what the chosen row means. tools/firmware/linker/menu-help.ts describes the tables. */
function showHelp(): void {
  const row = menu.row
  const value = row < values.length ? values[row] : 0
  const line = Math.min(HELP_STARTS[row] + value, HELP_STARTS[row + 1] - 1)
  const letters = Buffer.alloc(HELP_LETTERS)
  letters.blitAt(0, HELP_LINES, line * HELP_LETTERS, HELP_LETTERS)
  showCentred(help, letters.toString(), HELP_TOP, Colour.Dot)
  if (simulated) tellHost(MENU_CHOICE, { row, value })
}

function showNotice(): void {
  let text = chosen.practice ? "NO HIGH SCORES IN PRACTICE" : ""
  if (HAS_VERSUS && chosen.versus) text = "NO HIGH SCORES IN VERSUS"
  if (chosen.pattern && !isArcadeGame(chosen)) text = "PATTERNS NEED ARCADE OPTIONS"
  else if (chosen.pattern && !hasPattern(chosen.practice)) text = "THIS BUILD HAS NO PATTERNS"
  if (!canPayFor(chosen.players))
    text = chosen.players > 1 ? "2 PLAYERS NEED 2 CREDITS" : "INSERT A COIN FIRST"
  showCentred(notice, text, NOTICE_TOP, Colour.Pink)
}

function update(_age: number, idle: number): ScreenId {
  const changed = menu.update()
  if (changed) choose(menu.row)
  if (HAS_MENU_HELP && pressed) showHelp()
  if (showCredits(NOTICE_TOP + 11) || changed) showNotice()
  // The last row goes back or starts the game with the stick alone, in case START is stuck or COIN is set to
  // take money.
  const onLastRow = menu.row === values.length
  if ((pressed & Switch.Start || (onLastRow && pressed & Switch.Right)) && canPayFor(chosen.players)) {
    startChosenGame(chosen.players)
    return ScreenId.Play
  }
  const goesBack = backIsPressed() || (onLastRow && pressed & Switch.Left)
  return goesBack || idle > 30 * SECONDS ? ScreenId.Title : ScreenId.Stay
}

export const gameMenu: Screen = {
  id: ScreenId.GameMenu,
  kind: ScreenKind.Menu,
  // The service menu can follow, if its buttons were already held when the stick opened this menu.
  leadsTo: anyOf(ScreenId.Play, ScreenId.Title, ScreenId.Service),
  enter,
  update,
}
