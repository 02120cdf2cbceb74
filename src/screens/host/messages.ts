/**
 * The messages about the game that pass between the firmware and its host, which is the simulator or a test.
 * Both sides import this file.
 */
import { BrainShape } from "../../engine/brains/user/adapter"
import { Answer, Asker, GamePart, GhostPart, PositionPart } from "../../engine/brains/user/hosted"
import { Fault } from "../../engine/brains/user/guards"
import { Phase } from "../../engine/game"
import { BytesTopic, Topic } from "../../platform/link-protocol"
import { GameOptions, PlayedBy } from "../play/game-options"
import { ScreenId, ScreenKind } from "../screen"

/** A point in a game: the round, from 1, and the frames of play in it so far. */
export interface Moment {
  round: number
  frame: number
}

/** The firmware's report after each frame. */
export interface Report {
  screen: ScreenId
  kind: ScreenKind
  /** The set of screens that can follow this one. */
  leadsTo: number
  paused: boolean
  /** The steps that the engine has taken since the game began. */
  steps: number
  moment: Moment
  /** Whether the engine is rewinding. The picture stays frozen meanwhile. */
  isRewinding: boolean
  phase: Phase
  /** The index of the current maze in the build's list. It changes during a tour. */
  maze: number
  halfCredits: number
  /** Whether COIN would add a credit now. */
  takesCoins: boolean
  /** Each player's score, and its rank in the table while it waits for initials. */
  scores: number[]
  ranks: number[]
}

/** Enough about the engine's search for the host to reproduce it. */
export interface SearchReport {
  moment: Moment
  ghost: number
  isSearching: boolean
  searchesEnded: number
  uTurn: number
  guided: boolean
  goalColumn: number
  goalRow: number
  expanded: number
}

/** The requests that the host can make. Each takes the place of one frame's update. */
export type Request =
  /** Paint the whole screen again, without changing anything. */
  | { kind: "repaint" }
  /** Hold the game still for a frame, so that the picture can catch up. */
  | { kind: "wait" }
  | { kind: "pause"; on: boolean }
  /** Pause, and advance the game by one frame. */
  | { kind: "step" }
  /** Someone is using the page, which restarts the idle timer just as a switch would. */
  | { kind: "activity" }
  | { kind: "coin" }
  /** Choose whether the host draws the coach's marks, instead of the firmware. */
  | { kind: "marks"; byHost: boolean }
  /** Type a capital letter as the next initial, or with "" take the last one back. */
  | { kind: "type"; letter: string }
  /** Open the service menu, from an attract screen. */
  | { kind: "service" }
  /** End the game. A score that makes the table is entered, as it is after GAME OVER. */
  | { kind: "end" }
  /**
   * Replace the stored records, which are in hex and indexed by Record. `ranks` updates any scores that are
   * waiting for initials.
   */
  | { kind: "records"; records: string[]; ranks: number[] }
  /**
   * Set the game menu's options and start that game without charging for it. The credit is set to
   * `halfCredits`.
   */
  | { kind: "start"; options: GameOptions; halfCredits: number }
  /** Start a game whose moves come from the host. `tour` lists its mazes. */
  | { kind: "replay"; options: GameOptions; tour: number[] }
  /** Play a replay forward without drawing it. */
  | { kind: "fastForward"; toStep: number }
  /** Restore the snapshot that was taken at `fromStep`, play on to `toStep`, and show the result. */
  | { kind: "seek"; fromStep: number; toStep: number }
  /**
   * Seek, and let the player continue in practice mode. A rewind can then go back as far as `checkpointStep`.
   */
  | { kind: "takeOver"; fromStep: number; checkpointStep: number; toStep: number }

/** The answer to STICK once a replay has ended. */
export const NO_MORE_MOVES = -1

/** The firmware asks this at the start of each frame. */
export const NEXT_REQUEST: Topic<null, Request> = "request"
/** The host answers whether it also wants a snapshot of the game. */
export const FRAME_ENDED: Topic<Report, boolean> = "frame"
export const GAME_BEGAN: Topic<{ options: GameOptions; playedBy: PlayedBy }> = "game"
/** The game menu's chosen row, and the index of that row's value. */
export const MENU_CHOICE: Topic<{ row: number; value: number }> = "menu"
/** Practice has begun its level again, as a new game that starts with this score. */
export const LEVEL_RESTARTED: Topic<{ level: number; score: number }> = "restarted"
/** A replay has been taken over, and continues as practice. */
export const TAKEN_OVER: Topic<GameOptions> = "taken over"
/**
 * Asked when START begins a game other than practice. A bot's game gets its moves from the host, and enters
 * no table.
 */
export const DOES_BOT_PLAY: Topic<null, boolean> = "bot"
/**
 * Asked before each frame of play. The host records the stick, or in a replay it answers with the recorded
 * move.
 */
export const STICK: Topic<{ round: number; frame: number; stick: number }, number> = "stick"
/** Reports a step's events while fast-forwarding. */
export const EVENTS: Topic<{ step: number; events: number; phase: Phase; level: number }> = "events"
/**
 * A snapshot is sent in parts: the engine's large tables, and then everything else. When it is restored, that
 * last part is asked for first.
 */
export const SNAPSHOT_TABLE: BytesTopic = "table"
export const SNAPSHOT_END: BytesTopic = "snapshot"
export const SNAPSHOT_PART_WANTED: BytesTopic = "want part"
/**
 * Asked at power-on. The answer lists the user's brains, which run in the host's sandbox and follow the
 * built-in ones in the menu.
 */
export const HOSTED_BRAINS: Topic<null, (BrainShape & { label: string; isFirst: boolean })[]> = "brains"
/** The dots and energizers that are left. This is sent just before each question to a brain or a bot. */
export const FOOD: BytesTopic = "food"
/** Each ghost's state is also sent before each question, in order. */
export const GHOST: Topic<GhostPart> = "ghost"
/** Asked before each question. If the answer is yes, a snapshot and then POSITION follow. */
export const LOOKS_AHEAD: Topic<{ brain: number; asker: Asker }, boolean> = "looks"
export const POSITION: Topic<PositionPart> = "position"
export const BRAIN_DECISION: Topic<GamePart, Answer> = "decide"
/** The turn that the engine has planned for a ghost with a hosted brain. */
export const TURN_PLANNED: Topic<{ ghost: number; turn: number; frame: number }> = "turn"
/** The host answers with the stick's direction. */
export const BOT_MOVE: Topic<GamePart, number> = "steer"
/** A user's brain that is compiled into the firmware has failed. */
export const BRAIN_FAILED: Topic<{
  brain: number
  ghost: number
  fault: Fault
  round: number
  frame: number
}> = "fault"
/**
 * Sent with each frame of a game whose ghosts search, and while fast-forwarding, for each search that ends.
 */
export const SEARCH: Topic<SearchReport> = "search"
