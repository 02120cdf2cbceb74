/** How the firmware and a host that runs it in the WASM VM talk. Both sides import this. */

/** Firmware to host, as twin messages. */
export const COMMAND_TOPIC = "c"
export const DATA_TOPIC = "d"
/** The palette, the size, and then the 4-bit pixels of an image for the host to expand. */
export const PALETTE_TOPIC = "p"
export const SIZE_TOPIC = "s"
export const IMAGE_TOPIC = "i"
/** Period, duty and milliseconds, as 32-bit numbers. */
export const TONE_TOPIC = "t"
export const BACKLIGHT_TOPIC = "b"
/** A frame is over. It carries the number of the screen that is showing. */
export const FRAME_TOPIC = "f"
/** A player's game begins: its choices, as 32-bit numbers in the order of Choice. */
export const GAME_TOPIC = "g"
/** A frame of play: the round and the stick, as 32-bit numbers. */
export const STICK_TOPIC = "k"

export enum Choice {
  Brain,
  Maze,
  Temper,
  Seed,
  Level,
  Players,
  Lives,
  ExtraLifeAt,
  Count,
}

/** Host to firmware: a block of 32-bit numbers, in this order. */
export enum Wire {
  /** SIGNATURE, which tells our host from the stock tools. */
  Signature,
  Contacts,
  Request,
  /** The stick of a replay, in answer to STICK_TOPIC. */
  ReplayStick,
  /** The choices of a replay, in the order of Choice. */
  Choices,
  Count = 12,
}

export const SIGNATURE = 0x0d07cade

export enum Request {
  None,
  /** Start a game with the given choices, the coach on and the host at the stick. */
  Replay,
  /** Paint the whole screen again in place of this frame, changing nothing. */
  Repaint,
}
