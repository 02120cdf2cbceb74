/** This board's current settings. */
import { IS_SIDEWAYS, PANEL_DEFAULTS, SQUARE } from "../generated/board"
import { DEFAULT_LIVES } from "../generated/game"
import { PAYLOAD_BYTES } from "./record"
import {
  isDisplaySetting,
  Setting,
  SETTING_DEFAULTS,
  SIDEWAYS_ROTATIONS,
  SQUARE_ROTATIONS,
  UPRIGHT_ROTATIONS,
  valueNames,
} from "./setting"
import { countWords } from "./words"

/** The meaning of each value of two settings. A coin's value is in half credits. */
export const EXTRA_LIFE_SCORES = [10000, 15000, 20000, 0]
export const COIN_VALUES = [0, 2, 4, 1]

export const SETTING_VALUES = valueNames(
  IS_SIDEWAYS ? SIDEWAYS_ROTATIONS : SQUARE ? SQUARE_ROTATIONS : UPRIGHT_ROTATIONS,
)

function defaultOf(setting: Setting): number {
  if (setting === Setting.Lives) return DEFAULT_LIVES[0]
  if (isDisplaySetting(setting)) return PANEL_DEFAULTS[setting - Setting.PanelController]
  return SETTING_DEFAULTS[setting]
}

/** The index of each setting's current value. It is loaded from the store at power-on. */
export const settings = Buffer.alloc(Setting.Count)

export function resetPanelSettings(): void {
  for (let setting = Setting.PanelController; isDisplaySetting(setting); setting++)
    settings[setting] = defaultOf(setting)
}

/**
 * Once someone has chosen the number of lives it is always stored, so that it survives a later build with a
 * different default.
 */
let livesWereChosen = false

/**
 * Each byte is the chosen index plus 1, or 0 for the default. Storing the default as 0 lets it change with
 * the board file.
 */
export function packSettings(): Buffer {
  const payload = Buffer.alloc(PAYLOAD_BYTES)
  for (let setting = 0; setting < Setting.Count; setting++) {
    if (settings[setting] !== defaultOf(setting)) payload[setting] = settings[setting] + 1
  }
  if (payload[Setting.Lives]) livesWereChosen = true
  if (livesWereChosen) payload[Setting.Lives] = settings[Setting.Lives] + 1
  return payload
}

export function unpackSettings(payload: Buffer): void {
  livesWereChosen = payload[Setting.Lives] > 0
  for (let setting = 0; setting < Setting.Count; setting++) {
    const stored = payload[setting]
    settings[setting] =
      stored && stored <= countWords(SETTING_VALUES[setting]) ? stored - 1 : defaultOf(setting)
  }
}
