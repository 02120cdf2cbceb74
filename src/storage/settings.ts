/** The settings in force on this board. */
import { IS_SIDEWAYS, PANEL_DEFAULTS, SQUARE } from "../generated/board"
import { PAYLOAD_BYTES } from "./record"
import {
  GAME_DEFAULTS,
  Setting,
  SIDEWAYS_ROTATIONS,
  SQUARE_ROTATIONS,
  UPRIGHT_ROTATIONS,
  valueNames,
} from "./setting"
import { countWords } from "./words"

/** What the values of three settings mean. A coin's worth is in half credits. */
export const LIVES = [1, 2, 3, 5]
export const EXTRA_LIFE_SCORES = [10000, 15000, 20000, 0]
export const COIN_VALUES = [0, 2, 4, 1]

export const SETTING_VALUES = valueNames(
  IS_SIDEWAYS ? SIDEWAYS_ROTATIONS : SQUARE ? SQUARE_ROTATIONS : UPRIGHT_ROTATIONS,
)

function defaultOf(setting: Setting): number {
  return setting < Setting.Controller ? GAME_DEFAULTS[setting] : PANEL_DEFAULTS[setting - Setting.Controller]
}

/** By setting, an index into its values. The store fills it at power-on. */
export const settings = Buffer.alloc(Setting.Count)

export function restorePicture(): void {
  for (let setting = Setting.Controller; setting < Setting.Count; setting++)
    settings[setting] = defaultOf(setting)
}

/** A byte is 0 for the default, which then follows the board, or one more than the chosen index. */
export function packSettings(): Buffer {
  const payload = Buffer.alloc(PAYLOAD_BYTES)
  for (let setting = 0; setting < Setting.Count; setting++) {
    if (settings[setting] !== defaultOf(setting)) payload[setting] = settings[setting] + 1
  }
  return payload
}

export function unpackSettings(payload: Buffer): void {
  for (let setting = 0; setting < Setting.Count; setting++) {
    const stored = payload[setting]
    settings[setting] =
      stored && stored <= countWords(SETTING_VALUES[setting]) ? stored - 1 : defaultOf(setting)
  }
}
