/** The screen that asks for confirmation before it erases the high scores. */
import { Colour } from "../../generated/art"
import { pressed, Switch } from "../../input/switches"
import { arcadeScores, remixScores, saveScores } from "../../storage/store"
import { addCentred } from "../../video/scene"
import { Menu } from "../menu"
import { addHint, openPage } from "../page"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"

const answer = Buffer.alloc(1)
const confirmation = new Menu("ERASE THEM?|", ["NO|YES|"], answer, 0)

let erased = false

export function scoresWereErased(): boolean {
  return erased
}

function enter(): void {
  openPage("CLEAR SCORES")
  answer[0] = 0
  confirmation.open()
  addCentred("THIS CANNOT BE UNDONE", 96, Colour.Red)
  addHint("START: CONFIRM")
}

function update(_age: number, idle: number): ScreenId {
  confirmation.update()
  erased = (pressed & Switch.Start) !== 0 && answer[0] === 1
  if (erased) {
    arcadeScores.clear()
    remixScores.clear()
    saveScores()
  }
  return pressed & (Switch.Start | Switch.Coin) || idle > 30 * SECONDS ? ScreenId.Service : ScreenId.Stay
}

export const clearScores: Screen = {
  id: ScreenId.ClearScores,
  kind: ScreenKind.Service,
  leadsTo: anyOf(ScreenId.Service),
  enter,
  update,
}
