/** A whole Dotcade running in the VM. It takes switch contacts, and produces a panel's picture and tones. */
import { Phase } from "../../src/engine/game"
import { BACKLIGHT, CONTACTS, Tone, TONE } from "../../src/platform/link-protocol"
import {
  BRAIN_FAILED,
  FRAME_ENDED,
  GAME_BEGAN,
  LEVEL_RESTARTED,
  MENU_CHOICE,
  NEXT_REQUEST,
  NO_MORE_MOVES,
  Report,
  Request,
  SEARCH,
  STICK,
  TAKEN_OVER,
} from "../../src/screens/host/messages"
import { GameOptions, NO_AIDS, PlayedBy } from "../../src/screens/play/game-options"
import { ABANDONED_AFTER, ScreenId, ScreenKind } from "../../src/screens/screen"
import { PanelSpec } from "../content/boards/panel"
import { boardFailure, BrainFailure } from "../sandbox/faults"
import { Catalogue, GameChoices, namedChoices, numberedChoices } from "../content/choices"
import { newStickFile, StickFile, StickReader } from "../content/stick-file"
import { PanelLink } from "./panel-link"
import { PanelModel } from "./panel-model"
import { firstDifference } from "./pixel-difference"
import { Recorder } from "./recorder"
import { SearchLog } from "./search-log"
import { SnapshotLink } from "./snapshot-link"
import { UserCode, UserCodeLink } from "./user-code"
import { Vm, VmFactory, VmOptions } from "./vm"

export interface RunnableFirmware {
  bytecode: Uint8Array
  catalogue: Catalogue
  board: { panel: PanelSpec }
  /** The brains and bot that run in the host's sandbox. The catalogue must list these brains last. */
  userCode?: UserCode
}

const TIMEOUT_MILLISECONDS = 5000
/** On a board, a coach's mark or a piece of text may be up to this many frames old. */
const MAX_FRAMES_BEHIND = 3

export class Machine implements Report {
  readonly panel: PanelModel
  frames = 0
  /** Counts games of every kind, including demos and replays. */
  gamesBegun = 0
  // These fields are the firmware's report on its last frame.
  screen = ScreenId.Title
  kind = ScreenKind.Attract
  leadsTo = 0
  paused = false
  steps = 0
  isRewinding = false
  moment = { round: 0, frame: 0 }
  phase = Phase.Finished
  maze = 0
  halfCredits = 0
  takesCoins = false
  scores = [0, 0]
  ranks: number[] = []
  /** The options of the current game, or of the last one. */
  options = {} as GameOptions
  playedBy = PlayedBy.Demo
  /** The options of the last game that a player started. */
  lastChosen?: GameOptions
  /** Whether the host draws the coach's marks, instead of the firmware. */
  hostDrawsMarks = false
  /** The backlight's brightness, in percent. */
  backlight = 0
  /** It has the moves of the game that a player is playing, or last played. */
  recorder?: Recorder
  /** Where the game menu's cursor is, or last was. */
  menuChoice = { row: 0, value: 0 }
  readonly userCode: UserCodeLink
  searches = new SearchLog()
  /** While this is set, each frame of a game leaves its snapshot in `snapshot`, in parts. */
  takesSnapshots = false
  snapshot: Uint8Array[] = []
  onTone: (tone: Tone) => void = () => {}

  private readonly panelLink: PanelLink
  private readonly snapshotLink: SnapshotLink
  private readonly requests: Request[] = []
  private contacts = 0
  private compiledBrainFailure?: BrainFailure
  private replaying?: StickReader
  private replayTour: number[] = []
  private isRecording = false

  private constructor(
    readonly vm: Vm,
    readonly firmware: RunnableFirmware,
  ) {
    this.panel = new PanelModel(firmware.board.panel)
    this.panelLink = new PanelLink(vm, this.panel)
    this.snapshotLink = new SnapshotLink(vm)
    const userCode = firmware.userCode ?? { brains: [], mazes: [] }
    this.userCode = new UserCodeLink(vm, this.snapshotLink, firmware.catalogue, userCode)
    vm.answer(CONTACTS, () => this.contacts)
    vm.answer(NEXT_REQUEST, () => this.requests.shift())
    vm.answer(STICK, ({ round, frame, stick }) => this.relayStick(round, frame, stick))
    vm.on(TONE, (tone) => this.onTone(tone))
    vm.on(BACKLIGHT, ({ percent }) => (this.backlight = percent))
    vm.on(GAME_BEGAN, ({ options, playedBy }) => this.beginGame(options, playedBy))
    vm.on(TAKEN_OVER, (options) => this.takeOver(options))
    vm.on(LEVEL_RESTARTED, ({ level, score }) => (this.recorder = this.recorder!.afterRestart(level, score)))
    vm.on(MENU_CHOICE, (choice) => (this.menuChoice = choice))
    vm.on(SEARCH, (report) => this.searches.note(report))
    vm.answer(FRAME_ENDED, (report) => this.endFrame(report))
    vm.on(BRAIN_FAILED, ({ brain, ghost, fault, round, frame }) => {
      this.compiledBrainFailure = boardFailure(firmware.catalogue.ghosts[brain], ghost, fault, round, frame)
    })
  }

  static async start(factory: VmFactory, firmware: RunnableFirmware, options?: VmOptions): Promise<Machine> {
    return new Machine(await Vm.start(factory, firmware.bytecode, options), firmware)
  }

  /** The number of SPI transfers that a board would have made so far. */
  get transfers(): number {
    return this.panelLink.transfers
  }

  get recording(): StickFile | undefined {
    return this.recorder?.file
  }

  get practising(): boolean {
    return this.kind === ScreenKind.Game && this.options.practice !== 0
  }

  get coached(): boolean {
    return Boolean(this.options.coach)
  }

  /** The latest failure of a user's brain or bot in this game, up to the current moment. */
  get brainFailure(): BrainFailure | undefined {
    if (this.kind !== ScreenKind.Game) return undefined
    const [latest] = this.userCode.outcomes.failures.before(this.moment)
    return latest?.failure ?? this.compiledBrainFailure
  }

  /** The exceptions that the firmware has caught and logged. */
  get exceptions(): string[] {
    return this.vm.log.filter((line) => line.startsWith("! {"))
  }

  /** Runs until the firmware has finished another frame. `contacts` is a set of Switch bits. */
  runFrame(contacts = 0): void {
    this.contacts = contacts
    const [frames, limit] = [this.frames, this.vm.now + TIMEOUT_MILLISECONDS]
    while (this.frames === frames) {
      this.vm.step()
      if (this.vm.now > limit) throw new Error(`the firmware hung:\n${this.vm.log.join("\n")}`)
    }
    if (this.isRewinding) return
    this.snapshot = this.wantsSnapshot ? this.snapshotLink.latest : []
  }

  /** Runs one frame for each set of contacts. */
  run(script: Iterable<number>): void {
    for (const contacts of script) this.runFrame(contacts)
  }

  /** Queues a request, which the firmware will carry out in its next frame. */
  request(request: Request): void {
    this.requests.push(request)
  }

  /** Makes a request, and runs frames until the firmware has carried it out. */
  ask(request: Request): void {
    this.request(request)
    while (this.requests.length) this.runFrame(this.contacts)
  }

  setHostDrawsMarks(byHost: boolean): void {
    if (byHost !== this.hostDrawsMarks) this.ask({ kind: "marks", byHost })
    this.hostDrawsMarks = byHost
  }

  pause(on = true): void {
    this.ask({ kind: "pause", on })
  }

  /**
   * Has the firmware repaint the whole screen while the game stands still, and describes the first pixel that
   * changes.
   */
  differenceFromRepaint(): string | undefined {
    for (let frame = 0; frame < MAX_FRAMES_BEHIND; frame++) this.ask({ kind: "wait" })
    const before = this.panel.picture().slice()
    this.ask({ kind: "repaint" })
    return firstDifference(before, this.panel.picture(), this.panel.width)
  }

  /** Queues a replay of this game, with the coach on. */
  requestReplay(file: StickFile): void {
    const { choices } = file
    const tour = (this.replayTour = this.tourOf(choices))
    this.request({ kind: "replay", options: this.optionsFor(choices, { coach: 1 }), tour })
    this.replaying = new StickReader(file)
  }

  optionsFor(choices: GameChoices, aids: Partial<typeof NO_AIDS> = {}): GameOptions {
    return { ...numberedChoices(choices, this.firmware.catalogue), ...NO_AIDS, ...aids }
  }

  private tourOf({ maze, tour }: GameChoices): number[] {
    return [maze, ...tour].map((name) => this.firmware.catalogue.maze.indexOf(name))
  }

  private beginGame(options: GameOptions, playedBy: PlayedBy): void {
    const { catalogue } = this.firmware
    const isChosen = playedBy === PlayedBy.Person || playedBy === PlayedBy.Bot
    Object.assign(this, {
      options,
      playedBy,
      searches: new SearchLog(),
      isRecording: isChosen,
    })
    this.gamesBegun++
    this.compiledBrainFailure = undefined
    this.userCode.beginGame(
      playedBy === PlayedBy.Replay ? this.replayTour : this.tourOf(namedChoices(options, catalogue)),
    )
    if (isChosen) Object.assign(this, { lastChosen: options, replaying: undefined })
    if (!isChosen) return
    const file = newStickFile(namedChoices(options, catalogue), catalogue.checksums)
    this.recorder = new Recorder(file, options.practice !== 0)
  }

  private takeOver(options: GameOptions): void {
    const { file } = this.replaying!
    this.recorder = new Recorder({ ...file, rounds: [...file.rounds] }, true)
    Object.assign(this, { options, replaying: undefined, isRecording: true })
  }

  private relayStick(round: number, frame: number, stick: number): number | undefined {
    if (!this.replaying) return void this.recorder!.addMove(round, frame, stick)
    const move = this.replaying.at(round, frame)
    return move === undefined || this.replaying.overrun >= ABANDONED_AFTER ? NO_MORE_MOVES : move
  }

  /** Returns true to ask the firmware for a snapshot. */
  private endFrame(report: Report): true | undefined {
    // During a rewind the engine passes through other moments, which must not be shown.
    Object.assign(this, report, report.isRewinding && { moment: this.moment })
    if (this.practising)
      for (const past of [this.searches.ended, this.userCode.outcomes]) past.forgetAfter(this.moment)
    this.isRecording &&= this.kind === ScreenKind.Game
    if (this.isRecording) this.recorder!.endFrame(this.scores)
    this.panel.endWindow()
    this.frames++
    return this.wantsSnapshot || undefined
  }

  private get wantsSnapshot(): boolean {
    return this.takesSnapshots && this.kind === ScreenKind.Game && !this.isRewinding
  }
}
