/**
 * The simulator runs up to two machines. One is the player's own. While a replay is open, a second machine is
 * shown in its place and the player's own is paused. This class knows nothing of the web page, so that the
 * monkey can use it too.
 */
import { Switch } from "../../src/input/switches"
import { Tone } from "../../src/platform/link-protocol"
import { PlayedBy } from "../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../src/screens/screen"
import { StickFile } from "../content/stick-file"
import type { NamedBoard } from "../firmware/flash/backup"
import { storeOfPayloads } from "../firmware/flash/store-merge"
import { Bot } from "../lab/bot"
import { RunnableFirmware, Machine } from "../machine/machine"
import { Content, mirrorEngine } from "./engine-mirror"
import { Replayer } from "./replayer"
import { RecordStore, StoreLink } from "./shared-store"
import { isGhostAgainstBot } from "./sticks"
import { STORE_PAGES, VmFactory } from "../machine/vm"

export interface Surroundings<Kind> {
  factory: VmFactory
  contentOf(firmware: Kind): Content
  storeOf(board: string): RecordStore
  onTone(tone: Tone): void
}

/** The firmware pauses only its play screen. On these two, the simulator stops the machine's clock instead. */
const HELD_SCREENS = [ScreenId.Retry, ScreenId.Intermission]

export type AnySimulator = Simulator<RunnableFirmware & { board: NamedBoard }>

export class Simulator<Kind extends RunnableFirmware & { board: NamedBoard }> {
  /** The player's own machine, which is undefined while the power is off. */
  playerMachine?: Machine
  replayer?: Replayer
  replayName = ""

  private storeLink?: StoreLink
  private lastContacts = 0
  /**
   * The switches that were already closed when the shown machine changed. They are ignored until they have
   * been released.
   */
  private ignored = 0
  /**
   * Numbers each request to power on or open a replay, so that a slow one is abandoned if a later one has
   * been made.
   */
  private requests = 0
  /** The machine whose clock has been stopped. */
  private held?: Machine

  constructor(
    public firmware: Kind,
    private readonly surroundings: Surroundings<Kind>,
  ) {}

  get shown(): Machine | undefined {
    return this.replayer?.machine ?? this.playerMachine
  }

  get isReplaying(): boolean {
    return this.replayer !== undefined && !this.replayer.machine.practising
  }

  get canPause(): boolean {
    return this.shown !== undefined && [ScreenId.Play, ...HELD_SCREENS].includes(this.shown.screen)
  }

  get isPaused(): boolean {
    return this.isHeld || Boolean(this.shown?.paused)
  }

  private get isHeld(): boolean {
    return this.held !== undefined && this.held === this.shown && HELD_SCREENS.includes(this.held.screen)
  }

  /** Describes what turning the power off would interrupt, if anything. */
  get unfinished(): string | undefined {
    if (this.playerMachine?.screen === ScreenId.NameEntry) return "the initials that you are entering"
    if (this.playerMachine?.kind === ScreenKind.Service) return "your changes in the service menu"
    return this.playerMachine?.kind === ScreenKind.Game || this.replayer?.machine.practising
      ? "the game in progress"
      : undefined
  }

  async powerOn(firmware: Kind = this.firmware): Promise<void> {
    const request = ++this.requests
    const store = this.surroundings.storeOf(firmware.board.name)
    const payloads = store.read()
    const saved = storeOfPayloads(STORE_PAGES, payloads)
    const playerMachine = await Machine.start(this.surroundings.factory, firmware, { saved })
    if (request !== this.requests) return
    playerMachine.onTone = this.surroundings.onTone
    playerMachine.takesSnapshots = true
    const bot = new Bot(request)
    playerMachine.userCode.builtInBot = () => {
      mirrorEngine(playerMachine, this.surroundings.contentOf(firmware))
      return bot.steer()
    }
    this.storeLink = new StoreLink(playerMachine, store, payloads)
    Object.assign(this, { firmware, playerMachine, replayer: undefined, ignored: 0 })
  }

  powerOff(): void {
    this.requests++
    this.playerMachine = this.replayer = undefined
  }

  /** `onProgress` is awaited often, with the number of steps that have been read. */
  async openReplay(
    file: StickFile,
    name: string,
    onProgress?: (steps: number) => Promise<void>,
  ): Promise<void> {
    const request = ++this.requests
    this.pauseOwnGame()
    const replayer = await Replayer.open(this.surroundings.factory, this.firmware, file, name, onProgress)
    if (request !== this.requests) return
    this.pauseOwnGame()
    replayer.machine.onTone = this.surroundings.onTone
    Object.assign(this, { replayer, replayName: name, ignored: this.lastContacts })
  }

  closeReplay(): void {
    this.replayer = undefined
    this.ignored = this.lastContacts
  }

  /** Pauses the game in view, or lets it go on. A replay that is at its end starts again. */
  setPaused(on: boolean): void {
    if (!this.canPause) return
    if (!on && this.replayer?.isAtEnd) this.replayer.seek(0)
    this.shown!.pause(on)
    this.held = on ? this.shown : undefined
  }

  /** Pauses the game in view if a person is playing it. A replay or a bot needs no stick, and plays on. */
  pausePlayer(): void {
    const { shown } = this
    if (shown?.kind !== ScreenKind.Game) return
    if (shown.practising || shown.playedBy === PlayedBy.Person || isGhostAgainstBot(shown)) shown.pause()
  }

  /** `contacts` is a set of Switch bits. */
  runFrame(contacts: number): void {
    const { playerMachine, replayer } = this
    const pressed = contacts & ~this.lastContacts
    this.lastContacts = contacts
    this.ignored &= contacts
    if (pressed & Switch.Start && (this.isHeld || replayer?.isAtEnd)) {
      this.setPaused(false)
      this.ignored |= Switch.Start
    }
    if (this.isHeld && !(pressed & Switch.Coin)) return
    if (!this.isHeld) this.held = undefined
    if (!replayer) return playerMachine && this.runPlayerFrame(playerMachine, contacts & ~this.ignored)
    // Coins always go to the player's own machine, which holds the credits.
    if (playerMachine?.takesCoins && pressed & Switch.Coin) {
      playerMachine.ask({ kind: "coin" })
      this.ignored |= Switch.Coin
    }
    replayer.machine.runFrame(contacts & ~this.ignored)
    // The player took over the replay, and that practice game has now ended.
    if (replayer.machine.kind !== ScreenKind.Game) this.closeReplay()
  }

  private runPlayerFrame(playerMachine: Machine, contacts: number): void {
    const hadFailed = playerMachine.brainFailure !== undefined
    this.storeLink!.refresh()
    playerMachine.runFrame(contacts)
    // The game pauses at the first failure of a user's brain or bot, so that the user can study it.
    if (playerMachine.brainFailure && !hadFailed) playerMachine.pause()
  }

  private pauseOwnGame(): void {
    if (this.playerMachine?.kind === ScreenKind.Game) this.playerMachine.pause()
  }
}
