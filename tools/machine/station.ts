/**
 * The machines behind the simulator's page: the player's own, and a replay's, which stands in front while that one
 * waits. It knows nothing of the page, so that the monkey can use it too. This module also runs in the browser.
 */
import { Switch } from "../../src/input/switches"
import { Tone } from "../../src/platform/link-protocol"
import { ScreenId, ScreenKind } from "../../src/screens/screen"
import { Record as RecordId } from "../../src/storage/record"
import { StickFile } from "../content/stick-file"
import { Backup, NamedBoard } from "../firmware/flash/backup"
import { planRestoration, Restoration } from "../firmware/flash/restore"
import { storeOfPayloads } from "../firmware/flash/store-merge"
import { Cartridge, Machine } from "./machine"
import { ReplayDeck } from "./replay-deck"
import { RecordStore, StoreLink } from "./shared-store"
import { STORE_PAGES, VmFactory } from "./vm"

export interface Surroundings {
  factory: VmFactory
  storeOf(board: string): RecordStore
  onTone(tone: Tone): void
}

export type AnyStation = Station<Cartridge & { board: NamedBoard }>

export class Station<Kind extends Cartridge & { board: NamedBoard }> {
  /** Nothing while the power is off. */
  own?: Machine
  deck?: ReplayDeck
  replayName = ""

  private storeLink?: StoreLink
  private lastContacts = 0
  /** Switches that were closed when the other machine came to the front. It sees them only after they open. */
  private ignored = 0
  /** Counts what has been asked for, so that a slow start gives way to whatever was asked for after it. */
  private requests = 0

  constructor(
    public cartridge: Kind,
    private readonly surroundings: Surroundings,
  ) {}

  get shown(): Machine | undefined {
    return this.deck?.machine ?? this.own
  }

  get isReplaying(): boolean {
    return this.deck !== undefined && !this.deck.machine.practising
  }

  get store(): RecordStore {
    return this.surroundings.storeOf(this.cartridge.board.name)
  }

  /** What turning the power off would cut short. */
  get unfinished(): string | undefined {
    if (this.own?.screen === ScreenId.NameEntry) return "the initials that you are entering"
    if (this.own?.kind === ScreenKind.Service) return "your changes in the service menu"
    return this.own?.kind === ScreenKind.Game || this.deck?.machine.practising
      ? "the game in progress"
      : undefined
  }

  async powerOn(cartridge: Kind = this.cartridge): Promise<void> {
    const request = ++this.requests
    const store = this.surroundings.storeOf(cartridge.board.name)
    const payloads = store.read()
    const saved = storeOfPayloads(STORE_PAGES, payloads)
    const own = await Machine.start(this.surroundings.factory, cartridge, { saved })
    if (request !== this.requests) return
    own.onTone = this.surroundings.onTone
    own.takesSnapshots = true
    this.storeLink = new StoreLink(own, store, payloads)
    Object.assign(this, { cartridge, own, deck: undefined, ignored: 0 })
  }

  powerOff(): void {
    this.requests++
    this.own = this.deck = undefined
  }

  /** `onProgress` is awaited often, with the steps that have been read. */
  async openReplay(
    file: StickFile,
    name: string,
    onProgress?: (steps: number) => Promise<void>,
  ): Promise<void> {
    const request = ++this.requests
    this.pauseOwnGame()
    const deck = await ReplayDeck.open(this.surroundings.factory, this.cartridge, file, name, onProgress)
    if (request !== this.requests) return
    this.pauseOwnGame()
    deck.machine.onTone = this.surroundings.onTone
    Object.assign(this, { deck, replayName: name, ignored: this.lastContacts })
  }

  closeReplay(): void {
    this.deck = undefined
    this.ignored = this.lastContacts
  }

  /** Adds a backup's scores to the store, and its settings too if they differ and `mayReplace` agrees. */
  importBackup(
    backup: Backup,
    source: string,
    mayReplace: (changes: string[]) => boolean,
  ): Restoration & { replacedSettings: boolean } {
    const { store, cartridge } = this
    const plan = (): Restoration => planRestoration(store.read(), backup, cartridge.board, source)
    const { settingChanges } = plan()
    const replacedSettings = settingChanges.length > 0 && mayReplace(settingChanges)
    // Another tab may have saved a score while the question stood.
    const done = plan()
    store.write(
      replacedSettings
        ? done.payloads
        : done.payloads.with(RecordId.Settings, store.read()[RecordId.Settings]),
    )
    return { ...done, replacedSettings }
  }

  /** `contacts` is a set of Switch bits. */
  runFrame(contacts: number): void {
    const { own, deck } = this
    const pressed = contacts & ~this.lastContacts
    this.lastContacts = contacts
    this.ignored &= contacts
    if (!deck) return own && this.runOwnFrame(own, contacts & ~this.ignored)
    // The credits are in the player's own machine.
    if (own?.takesCoins && pressed & Switch.Coin) {
      own.ask({ kind: "coin" })
      this.ignored |= Switch.Coin
    }
    deck.machine.runFrame(contacts & ~this.ignored)
    // Practice that took over from a replay has ended.
    if (deck.machine.kind !== ScreenKind.Game) this.closeReplay()
  }

  private runOwnFrame(own: Machine, contacts: number): void {
    const hadFailed = own.brainFailure !== undefined
    this.storeLink!.refresh()
    own.runFrame(contacts)
    // The first failure of a user's brain or bot stops the game where it can be studied.
    if (own.brainFailure && !hadFailed) own.pause()
  }

  private pauseOwnGame(): void {
    if (this.own?.kind === ScreenKind.Game) this.own.pause()
  }
}
