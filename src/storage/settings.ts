/** What the service menu sets. Records count along these lists, so only ever add to their ends. */
import { IS_SIDEWAYS, PANEL_DEFAULTS, SQUARE } from "../generated/board"
import { PAYLOAD_BYTES } from "./record"
import { Setting } from "./setting"
import { countWords } from "./words"

export const OFF_ON = "OFF|ON|"
export const LIVES = [1, 2, 3, 5]
export const EXTRA_LIFE_SCORES = [10000, 15000, 20000, 0]
export const FREE_PLAY = 0
/** By coin mode, in half credits. */
export const COIN_VALUES = [0, 2, 4, 1]

/** By setting: its name, and the names of its values. */
export const SETTING_NAMES =
  "LIVES|EXTRA LIFE|COINS|VOLUME|SILENT ATTRACT|PANEL|INVERSION|COLOUR ORDER|ROTATION|MIRROR|"
export const SETTING_VALUES = [
  "1|2|3|5|",
  "10000|15000|20000|NONE|",
  "FREE PLAY|1 = 1 GAME|1 = 2 GAMES|2 = 1 GAME|",
  "MUTE|1|2|3|4|",
  OFF_ON,
  "ST7789|ILI9341|",
  OFF_ON,
  "RGB|BGR|",
  IS_SIDEWAYS ? "90|270|" : SQUARE ? "0|180|90|270|" : "0|180|",
  OFF_ON,
]

const DEFAULTS = [2, 0, FREE_PLAY, 4, 0]
for (const value of PANEL_DEFAULTS) DEFAULTS.push(value)

/** By setting, an index into its values. */
export const settings = DEFAULTS.slice()

export function restorePicture(): void {
  for (let setting = Setting.Controller; setting < Setting.Count; setting++)
    settings[setting] = DEFAULTS[setting]
}

/** A byte is 0 for the default, which then follows the board, or one more than the chosen index. */
export function packSettings(): Buffer {
  const payload = Buffer.alloc(PAYLOAD_BYTES)
  for (let setting = 0; setting < Setting.Count; setting++) {
    if (settings[setting] !== DEFAULTS[setting]) payload[setting] = settings[setting] + 1
  }
  return payload
}

export function unpackSettings(payload: Buffer): void {
  for (let setting = 0; setting < Setting.Count; setting++) {
    const stored = payload[setting]
    settings[setting] =
      stored && stored <= countWords(SETTING_VALUES[setting]) ? stored - 1 : DEFAULTS[setting]
  }
}
