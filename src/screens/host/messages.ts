/** The game's messages between the firmware and its host. Both sides import this. */
import { BrainKind } from "../../engine/brains/own/adapter"
import { Answer, GamePart, GhostPart } from "../../engine/brains/own/hosted"
import { Fault } from "../../engine/brains/own/guards"
import { Phase } from "../../engine/game"
import { BytesTopic, Topic } from "../../platform/link-protocol"
import { GameOptions, PlayedBy } from "../play/game-options"
import { ScreenId, ScreenKind } from "../screen"

/** A point in a game: the round, from 1, and its frames of play so far. A rewind or a seek goes back to an earlier one. */
export interface Moment {
  round: number
  frame: number
}

/** What the firmware says after each frame. */
export interface Report {
  screen: ScreenId
  kind: ScreenKind
  /** The set of screens that this one may give way to. */
  leadsTo: number
  paused: boolean
  /** Steps of the engine since the game began. */
  steps: number
  moment: Moment
  /** Whether the picture is held while the engine winds back behind it. */
  isRewinding: boolean
  phase: Phase
  /** The maze being played, as a place in the build's list. On a tour it changes. */
  maze: number
  halfCredits: number
  /** Whether COIN would add a credit now. */
  takesCoins: boolean
  /** By player: the score, and its place in the table while it waits for initials. */
  scores: number[]
  ranks: number[]
}

/** Enough of the engine's search for the host to retrace it. */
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

/** What the host may ask for. A request takes the place of a frame. */
export type Request =
  /** Paint the whole screen again, changing nothing. */
  | { kind: "repaint" }
  /** Hold the game still for a frame, in which the picture can catch up. */
  | { kind: "wait" }
  | { kind: "pause"; on: boolean }
  /** Pause, and let one frame of the game pass. */
  | { kind: "step" }
  /** Someone is using the page, which counts as much as moving a switch. */
  | { kind: "activity" }
  | { kind: "coin" }
  /** Whether the host draws the coach's marks over the picture, in place of the firmware. */
  | { kind: "marks"; byHost: boolean }
  /** Open the service menu, from an attract screen. */
  | { kind: "service" }
  /** Take these records, which are by Record and in hex. Scores that wait for initials now have these ranks. */
  | { kind: "records"; records: string[]; ranks: number[] }
  /** Set the game menu and start its game for nothing, with these credits in hand. */
  | { kind: "start"; options: GameOptions; halfCredits: number }
  /** Start a game in which the host gives the stick. A tour goes round these mazes. */
  | { kind: "replay"; options: GameOptions; tour: number[] }
  /** Play a replay on without drawing it. */
  | { kind: "skim"; toStep: number }
  /** Restore the snapshot that was taken at `fromStep`, play on from there, and show the result. */
  | { kind: "seek"; fromStep: number; toStep: number }
  /** Seek, and let the player go on as practice. A rewind can then go back as far as `checkpointStep`. */
  | { kind: "takeOver"; fromStep: number; checkpointStep: number; toStep: number }

/** The answer to STICK once a replay has ended. */
export const NO_MORE_MOVES = -1

/** Asked at the start of each frame. */
export const NEXT_REQUEST: Topic<null, Request> = "request"
/** The answer is whether the host wants a snapshot of the game too. */
export const FRAME_ENDED: Topic<Report, boolean> = "frame"
export const GAME_BEGAN: Topic<{ options: GameOptions; playedBy: PlayedBy }> = "game"
/** A replay goes on as practice. */
export const TAKEN_OVER: Topic<GameOptions> = "taken over"
/** Asked as START begins a real game. A bot's game takes its stick from the host, and enters no table. */
export const DOES_BOT_PLAY: Topic<null, boolean> = "bot"
/** Asked before each frame of play. The host records the stick, or in a replay answers with the recorded one. */
export const STICK: Topic<{ round: number; frame: number; stick: number }, number> = "stick"
/** A step had events, during a skim. */
export const EVENTS: Topic<{ step: number; events: number; phase: Phase; level: number }> = "events"
/** A snapshot is sent in parts: the engine's tables, and last its numbers. It is asked back with the numbers first. */
export const SNAPSHOT_PART: BytesTopic = "part"
export const SNAPSHOT_PART_WANTED: BytesTopic = "want part"
/** Asked at power-on: the user's brains, which run in the host's sandbox and follow the built-in ones in the menu. */
export const HOSTED_BRAINS: Topic<null, { label: string; kind: BrainKind; isFirst: boolean }[]> = "brains"
/** The dots and energizers that are left. They are sent just before each question to a brain or a bot. */
export const FOOD: BytesTopic = "food"
/** So is each ghost, in order. */
export const GHOST: Topic<GhostPart> = "ghost"
export const BRAIN_DECISION: Topic<GamePart, Answer> = "decide"
/** The turn that the engine has planned for a ghost with a hosted brain. */
export const TURN_PLANNED: Topic<{ ghost: number; turn: number; frame: number }> = "turn"
/** The answer is the stick. */
export const BOT_MOVE: Topic<GamePart, number> = "steer"
/** A user's brain that is compiled into the firmware has failed. */
export const BRAIN_FAILED: Topic<{
  brain: number
  ghost: number
  fault: Fault
  round: number
  frame: number
}> = "fault"
/** Sent with each frame of a game with searching ghosts, and during a skim for each search that ends. */
export const SEARCH: Topic<SearchReport> = "search"
