/** The test card and the switch test, which a builder uses to check the wiring. */
import { Colour } from "../../generated/art"
import { HAS_COIN, HAS_SECOND_STICK } from "../../generated/board"
import { BOTH_BUTTONS, held, pressed, SECOND_STICK_SHIFT } from "../../input/switches"
import { wordAt } from "../../storage/words"
import { useBuiltInColours } from "../../video/drawing/compose"
import { Item, showCentred, takeItems } from "../../video/drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, FIELD_WIDTH } from "../../video/layout"
import { addBar, addCentred, addText } from "../../video/scene"
import { addHint, openPage } from "../page"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"

const BAR_NAMES = "RED|GREEN|BLUE|WHITE|"
const BAR_COLOURS = [Colour.Red, Colour.Green, Colour.Blue, Colour.White]

function enterTestCard(): void {
  useBuiltInColours(true)
  openPage("^ THIS WAY UP ^")
  const height = FIELD_BOTTOM - FIELD_TOP
  addBar(FIELD_LEFT, FIELD_TOP, FIELD_WIDTH, 1, Colour.White)
  addBar(FIELD_LEFT, FIELD_BOTTOM - 1, FIELD_WIDTH, 1, Colour.White)
  addBar(FIELD_LEFT, FIELD_TOP, 1, height, Colour.White)
  addBar(FIELD_RIGHT - 1, FIELD_TOP, 1, height, Colour.White)
  for (let bar = 0; bar < BAR_COLOURS.length; bar++) {
    addText(wordAt(BAR_NAMES, bar), FIELD_LEFT + 16, 52 + bar * 36, Colour.White)
    addBar(FIELD_LEFT + 72, 40 + bar * 36, 136, 32, BAR_COLOURS[bar])
  }
  addCentred("IS THE BACKGROUND BLACK?", 194, Colour.White)
  addCentred("DO ALL FOUR EDGES SHOW?", 206, Colour.White)
  addHint("ANY BUTTON: BACK")
}

function updateTestCard(_age: number, idle: number): ScreenId {
  return pressed & BOTH_BUTTONS || idle > 120 * SECONDS ? ScreenId.Service : ScreenId.Stay
}

function leaveTestCard(): void {
  useBuiltInColours(false)
}

export const testCard: Screen = {
  id: ScreenId.TestCard,
  kind: ScreenKind.Service,
  leadsTo: anyOf(ScreenId.Service),
  enter: enterTestCard,
  update: updateTestCard,
  leave: leaveTestCard,
}

const SWITCH_NAMES = "UP     |LEFT   |DOWN   |RIGHT  |START  |COIN   |"
const FIRST_PLAYERS_SWITCHES = HAS_COIN ? 6 : 5
const SECOND_STICK_NAMES = "2UP    |2LEFT  |2DOWN  |2RIGHT |"
const SWITCHES = FIRST_PLAYERS_SWITCHES + (HAS_SECOND_STICK ? 4 : 0)
const LINE_HEIGHT = HAS_SECOND_STICK ? 16 : 24
let firstLine: Item = 0
let heldShown = 0

function enterSwitchTest(): void {
  openPage("SWITCH TEST")
  firstLine = takeItems(SWITCHES)
  heldShown = -1
  addHint(HAS_COIN ? "PRESS BOTH BUTTONS TO LEAVE" : "WAIT 15 SECONDS TO LEAVE")
}

function updateSwitchTest(_age: number, idle: number): ScreenId {
  for (let index = 0; held !== heldShown && index < SWITCHES; index++) {
    const direction = index - FIRST_PLAYERS_SWITCHES
    const isSecond = HAS_SECOND_STICK && direction >= 0
    const bit = 1 << (isSecond ? SECOND_STICK_SHIFT + direction : index)
    if (heldShown >= 0 && !((held ^ heldShown) & bit)) continue
    const closed = held & bit
    showCentred(
      firstLine + index,
      (isSecond ? wordAt(SECOND_STICK_NAMES, direction) : wordAt(SWITCH_NAMES, index)) +
        (closed ? "CLOSED" : "OPEN  "),
      56 + index * LINE_HEIGHT,
      closed ? Colour.Green : Colour.Silver,
    )
  }
  heldShown = held
  const leaves = pressed & BOTH_BUTTONS && (held & BOTH_BUTTONS) === BOTH_BUTTONS
  return leaves || idle > 15 * SECONDS ? ScreenId.Service : ScreenId.Stay
}

export const switchTest: Screen = {
  id: ScreenId.SwitchTest,
  kind: ScreenKind.Service,
  leadsTo: anyOf(ScreenId.Service),
  enter: enterSwitchTest,
  update: updateSwitchTest,
}
