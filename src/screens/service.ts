/** The operator's menu. Changes take effect at once, and are saved on the way out. */
import { playEffect, setVolume, silence } from "../audio/player"
import { Colour } from "../generated/art"
import { Tune, TUNE_NAMES } from "../generated/tunes"
import { pressed, Switch } from "../input/switches"
import { millis, millisecondsWaited } from "../platform/bus"
import { Setting } from "../storage/setting"
import { SETTING_NAMES, SETTING_VALUES, settings } from "../storage/settings"
import { saveSettings } from "../storage/store"
import { Figure, showCentred, takeFigure } from "../video/figures"
import { refreshPanel } from "../video/panel-power"
import { Menu } from "./menu"
import { addHint, openPage } from "./page"
import { Screen, ScreenId, SECONDS } from "./screen"

const SOUND_TEST = Setting.Count
/** The rows after the sound test open the screens that follow this one. */
const FIRST_SCREEN_ROW = SOUND_TEST + 1
const METER_FRAMES = 2 * SECONDS

/** The settings, and then the tune to test. */
const values = [...settings, 0]
const menu = new Menu(
  [...SETTING_NAMES, "SOUND TEST", "TEST CARD", "SWITCH TEST", "CLEAR SCORES"],
  [...SETTING_VALUES, TUNE_NAMES],
  values,
  12,
)
let meter: Figure = 0
let meterStart = 0
let waitedAtStart = 0

function enter(from: ScreenId): void {
  openPage("SERVICE")
  for (let setting = 0; setting < Setting.Count; setting++) values[setting] = settings[setting]
  if (from < ScreenId.Service) menu.row = 0
  menu.open()
  meter = takeFigure()
  addHint("START: OPEN   COIN: LEAVE")
}

function measure(age: number): void {
  if (age) {
    const elapsed = millis() - meterStart
    const tenths = ((METER_FRAMES * 10000) / elapsed + 0.5) | 0
    const load = 100 - (((100 * (millisecondsWaited - waitedAtStart)) / elapsed) | 0)
    showCentred(
      meter,
      Math.idiv(tenths, 10) + "." + (tenths % 10) + " FPS   LOAD " + load + "%",
      213,
      Colour.Green,
    )
  }
  meterStart = millis()
  waitedAtStart = millisecondsWaited
}

function update(age: number, idle: number): ScreenId {
  if (age % METER_FRAMES === 0) measure(age)
  const changed = menu.follow()
  const row = menu.row
  if (changed && row < Setting.Count) {
    settings[row] = values[row]
    setVolume(settings[Setting.Volume])
    if (row >= Setting.Controller) refreshPanel()
  }
  if (row === SOUND_TEST && (changed || pressed & Switch.Start)) playAlone(values[SOUND_TEST])
  if (row >= FIRST_SCREEN_ROW && pressed & (Switch.Start | Switch.Right))
    return ScreenId.TestCard + row - FIRST_SCREEN_ROW
  if (!(pressed & Switch.Coin) && idle < 120 * SECONDS) return ScreenId.Stay
  saveSettings()
  return ScreenId.Title
}

function playAlone(tune: Tune): void {
  silence()
  playEffect(tune)
}

export const service: Screen = { enter, update }
