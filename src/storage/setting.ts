/**
 * The settings of the service menu, for any board. A setting's index is its byte in the stored record, and that byte holds
 * the index of its value. So add a setting or a value only at the end of its list.
 */

export enum Setting {
  Lives,
  ExtraLife,
  Coins,
  Volume,
  SilentAttract,
  PanelController,
  Inversion,
  ColourOrder,
  Rotation,
  Mirror,
  Count,
}

export const SETTING_NAMES =
  "LIVES|EXTRA LIFE|COINS|VOLUME|SILENT ATTRACT|PANEL|INVERSION|COLOUR ORDER|ROTATION|MIRROR|"

export const OFF_ON = "OFF|ON|"
export const FREE_PLAY = 0
/** The number of lives for each value of the Lives setting. */
export const LIVES = [1, 2, 3, 5]

/** The rotations that each shape of panel allows. */
export const SQUARE_ROTATIONS = "0|180|90|270|"
export const UPRIGHT_ROTATIONS = "0|180|"
export const SIDEWAYS_ROTATIONS = "90|270|"

/** Returns the names of each setting's values, indexed by Setting. */
export function valueNames(rotations: string): string[] {
  return [
    "1|2|3|5|",
    "10000|15000|20000|NONE|",
    "FREE PLAY|1 = 1 GAME|1 = 2 GAMES|2 = 1 GAME|",
    "MUTE|1|2|3|4|",
    OFF_ON,
    "ST7789|ILI9341|",
    OFF_ON,
    "RGB|BGR|",
    rotations,
    OFF_ON,
  ]
}

/** A display setting depends on the board's screen, so the board file gives its default. */
export function isDisplaySetting(setting: Setting): boolean {
  return setting >= Setting.PanelController && setting <= Setting.Mirror
}

/**
 * The index of each setting's default value. The entries for the display settings are not used, and a personal
 * folder can change the default lives.
 */
export const SETTING_DEFAULTS = [2, 0, FREE_PLAY, 4, 0, 0, 0, 0, 0, 0]
