/** How the firmware and a host that runs it in the WASM VM talk. Both sides import this. Numbers are 32 bits. */

/** Firmware to host, as twin messages. */
export const COMMAND_TOPIC = "c"
export const DATA_TOPIC = "d"
/** The palette, the size, and then the 4-bit pixels, in pieces, of an image for the host to expand. */
export const PALETTE_TOPIC = "p"
export const SIZE_TOPIC = "s"
export const IMAGE_TOPIC = "i"
/** Period, duty and milliseconds. */
export const TONE_TOPIC = "t"
export const BACKLIGHT_TOPIC = "b"
/** A frame is over: its numbers are in the order of Report. */
export const FRAME_TOPIC = "f"
/** A game that can be saved begins: its choices, in the order of CHOICES. */
export const GAME_TOPIC = "g"
/** A frame of play is due: the round, the frames of it so far, and the stick. */
export const STICK_TOPIC = "k"
/** While skimming, for a step with events: the steps so far, the events, the phase and the level. */
export const EVENT_TOPIC = "e"
/** A part of the engine's snapshot: its tables, and last its numbers. They are wanted back with the numbers first. */
export const PARCEL_TOPIC = "n"
export const WANTED_TOPIC = "w"
/** A user's brain has failed: which brain, the ghost, the Fault, the round and the frame. */
export const FAULT_TOPIC = "x"
/** After each frame of a game with searching ghosts: its numbers are in the order of SearchReport. */
export const SEARCH_TOPIC = "r"

/** Enough of the engine's `thought` and `search` for the host to retrace the search. */
export enum SearchReport {
  Maze,
  Thinker,
  IsSearching,
  Searches,
  UTurn,
  Guided,
  GoalColumn,
  GoalRow,
  Expanded,
}

export enum Report {
  Screen,
  /** What the screen says of itself: its ScreenKind, and the set of screens that it leads to. */
  Kind,
  LeadsTo,
  Paused,
  Practising,
  Coached,
  /** Steps of the engine since the game began. */
  Steps,
  Phase,
  HalfCredits,
  /** One for each player. */
  Scores,
}

/** Host to firmware: a block of numbers, in this order. */
export enum Wire {
  /** SIGNATURE, which tells our host from the stock tools. */
  Signature,
  Contacts,
  Request,
  /** What the request says of it. */
  Argument,
  /** For a seek: the step at which the snapshot was taken. */
  SnapshotStep,
  /** The stick of a replay, in answer to STICK_TOPIC, or NO_MORE_MOVES. */
  ReplayStick,
  /** For Choose and Replay, in the order of CHOICES. */
  Choices,
  Count = 24,
}

export const SIGNATURE = 0x0d07cade
export const NO_MORE_MOVES = -1

export enum Request {
  None,
  /** Paint the whole screen again in place of this frame, changing nothing. */
  Repaint,
  /** Pause if the argument is 1, or go on. */
  Pause,
  /** Pause, and let one frame pass. */
  Step,
  /** Set the game menu to the given choices, and the coach to the argument. */
  Choose,
  /** Start a game with the given choices, the coach on and the host at the stick. */
  Replay,
  /** Take a replay on, unseen, as far as the step in the argument, and send a snapshot. */
  Skim,
  /** Restore a replay's snapshot, take it on as far as the step in the argument, and show it. */
  Seek,
  /** Let the player go on from this point of a replay, as practice. */
  TakeOver,
}
