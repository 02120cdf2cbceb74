/** All that passes between the page and the worker that runs its machine. Comlink carries the calls, both ways. */
import type { Remote } from "comlink"
import type { Tone } from "../../../src/platform/link-protocol"
import type { ScreenId } from "../../../src/screens/screen"
import type { GameChoices } from "../../content/choices"
import type { StickFile } from "../../content/stick-file"
import type { Machine } from "../../machine/machine"
import type { Replayer } from "../../simulator/replayer"
import type { LastGame } from "../../simulator/staging"
import type { Fault } from "../../support/errors"
import type { FirmwareFile } from "../../site-format/firmware-file"

/** What the page asks of the worker. A call that changes the machine returns once the page has its report. */
export interface MachineApi {
  /** Runs the clock and draws the screen. It returns only by failing. */
  run(screen: OffscreenCanvas, page: PageApi | Remote<PageApi>): Promise<never>
  setInput(input: Input): void
  command(command: Command): Promise<void>
  /** Holds the machine still until the next powerOn or powerOff, and abandons whatever was being opened. */
  halt(): void
  /** Returns false if something that was asked for later has taken its place. */
  powerOn(file: FirmwareFile, start: Start): Promise<boolean>
  powerOff(): Promise<void>
  /** `file` is the build that the page last ran, since a worker that has never been powered on has none. */
  openReplay(
    file: FirmwareFile,
    game: StickFile,
    name: string,
    onProgress: (steps: number) => void,
  ): Promise<void>
}

/** What the worker asks of the page. */
export interface PageApi {
  /** Called for each picture. Returns the board's stored records, which another tab may have changed. */
  show(board: string, report: Report): Uint8Array[]
  /** Adds the machine's change, if there is one, to a board's stored records, and returns them. */
  store(board: string, change?: Record<"before" | "after", Uint8Array[]>): Uint8Array[]
  playTone(tone: Tone): void
}

/** The controls and the page's switches. The page sends them whenever one changes. */
export interface Input {
  /** A set of Switch bits. */
  contacts: number
  botPlays: boolean
  /** How many frames of a replay pass in a frame's time. */
  replaySpeed: number
  showsBoardMarks: boolean
  outlinesWindows: boolean
  /** Whether the device seems to have no keyboard, and so only one stick. */
  hasOnlyTouch: boolean
  /** Whether START is out of view, with no key in its place. */
  isStartHidden: boolean
  /** In the monitor's pixels. */
  screenWidth: number
  /** Whose thinking to report, if the page is showing any. With no ghost, it is each in turn. */
  thinking?: { ghost?: number; showsRival: boolean; names: string[] }
}

export type Command =
  | {
      kind:
        | "togglePause"
        | "pause"
        | "pausePlayer"
        | "step"
        | "stepBack"
        | "takeOver"
        | "closeReplay"
        | "endGame"
        | "service"
    }
  /** Someone is using the page, so the game must neither dim nor end. */
  | { kind: "activity" }
  | { kind: "seek"; step: number }
  /** A capital letter for the initials, or "" to take one back. */
  | { kind: "type"; letter: string }
  /** Starts a versus match for two people, or for one against a bot. */
  | { kind: "versus"; people: number }
  /** Starts an ordinary game, so that START no longer plays versus. */
  | { kind: "playAlone" }

/** What a machine shows once it is on: `screen` if that is set, or else a game, which waits for START. */
export interface Start {
  screen?: ScreenId.Title | ScreenId.Cast
  /** The game has these in place of the defaults, unless it is to be like an earlier one. */
  choices?: Partial<GameChoices>
  like?: LastGame
  /** The game is paused at a moment that shows this picture. */
  picture?: string
  playsAtOnce?: boolean
  /** The buttons that are held at power-on, as Switch bits. */
  held?: number
}

export type MachineState = Pick<
  Machine,
  "screen" | "kind" | "paused" | "practising" | "playedBy" | "frames" | "steps" | "gamesBegun" | "backlight"
>

/** The simulator as it stands. It is empty while the power is off. */
export interface Report {
  /** The player's own machine, and the one in view, which differ while a replay is open. */
  own?: MachineState & { lastGame: LastGame }
  shown?: MachineState & { shape: number; choices: GameChoices }
  /** `number` tells one opening of a replay from the next. */
  replay?: Pick<Replayer, "length" | "highlights"> & { number: number }
  /** False once the replay has been taken over. */
  isReplaying?: boolean
  canPause?: boolean
  /** What turning the power off would interrupt. */
  unfinished?: string
  status?: string
  failure?: { message: string; fault: Fault }
  log?: string
  thought?: Thought
  /** What the last frame sent to the panel. */
  traffic?: string
  framesPerSecond?: number
  /**
   * What is new in the recording of a player's game: its rounds from index `from` on. A new game has no `from`.
   * `id` tells this worker's games apart.
   */
  recorded?: { id: number; file: StickFile; from?: number; isPractice: boolean; isBot: boolean }
}

export interface Thought {
  sentence: string
  isSearch?: boolean
  svg?: string
}
