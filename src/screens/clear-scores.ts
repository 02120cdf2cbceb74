import { Colour } from "../generated/art"
import { pressed, Switch } from "../input/switches"
import { arcadeScores, remixScores, saveScores } from "../storage/store"
import { addCentred } from "../video/scene"
import { Menu } from "./menu"
import { addHint, openPage } from "./page"
import { Screen, ScreenId, SECONDS } from "./screen"

const answer = [0]
const confirmation = new Menu(["ERASE THEM?"], [["NO", "YES"]], answer, 0)

function enter(): void {
  openPage("CLEAR SCORES")
  answer[0] = 0
  confirmation.open()
  addCentred("THIS CANNOT BE UNDONE", 96, Colour.Red)
  addHint("START: CONFIRM  COIN: BACK")
}

function update(_age: number, idle: number): ScreenId {
  confirmation.follow()
  if (pressed & Switch.Start && answer[0]) {
    arcadeScores.clear()
    remixScores.clear()
    saveScores()
  }
  return pressed & (Switch.Start | Switch.Coin) || idle > 30 * SECONDS ? ScreenId.Service : ScreenId.Stay
}

export const clearScores: Screen = { enter, update }
