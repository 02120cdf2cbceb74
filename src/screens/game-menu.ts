import { Colour } from "../generated/art"
import { MAZE_NAMES } from "../generated/mazes"
import { BRAIN_LABELS } from "../generated/game"
import { TEMPER_LABELS } from "../generated/tempers"
import { pressed, Switch } from "../input/switches"
import { OFF_ON } from "../storage/settings"
import { addCentred } from "../video/scene"
import { creditLine } from "./credits"
import { Menu } from "./menu"
import { addHint, openPage } from "./page"
import { Screen, ScreenId, SECONDS } from "./screen"
import { options } from "./session"

const VALUES = [["1", "2"], BRAIN_LABELS, TEMPER_LABELS, MAZE_NAMES, OFF_ON]
const menu = new Menu(["PLAYERS", "GHOSTS", "TEMPER", "MAZE", "COACH", "PLAY >"], VALUES, options, 24)

function enter(): void {
  openPage("CHOOSE YOUR GAME")
  menu.row = 0
  menu.open()
  addCentred(creditLine(), 206, Colour.Green)
  addHint("START: PLAY   COIN: BACK")
}

function update(_age: number, idle: number): ScreenId {
  menu.follow()
  // The last row lets the stick start a game on a machine whose START is stuck.
  if (pressed & Switch.Start || (pressed & Switch.Right && menu.row === VALUES.length))
    return ScreenId.NewGame
  return pressed & Switch.Coin || idle > 30 * SECONDS ? ScreenId.Title : ScreenId.Stay
}

export const gameMenu: Screen = { enter, update }
