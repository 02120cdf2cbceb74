/** The machines behind the page: the player's own, and a replay's, which stands in front while that one waits. */
import { ScreenId, ScreenKind } from "../../../src/screens/screen"
import { Board } from "../../content/board"
import { StickFile } from "../../content/stick-file"
import { Cartridge, Machine } from "../../machine/machine"
import { ReplayDeck } from "../../machine/replay-deck"
import { VmFactory } from "../../machine/vm"
import { flashOf } from "./browser-store"
import { playTone } from "./piezo"

declare const deviceScriptVm: VmFactory

/** Enough for any save that is under way to reach the store. */
const SETTLING_FRAMES = 30

export type BoardCartridge = Cartridge & {
  board: Board
  /** By maze. */
  openTiles: number[][]
}

export async function fetchJson<Value>(name: string): Promise<Value> {
  const response = await fetch(name).catch(() => {
    throw new Error("The server does not answer, so the machine carries on as it is.")
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()) as Value
}

export async function fetchCartridge(index: number): Promise<BoardCartridge> {
  const file = await fetchJson<Omit<BoardCartridge, "bytecode"> & { bytecode: string }>(`board-${index}.json`)
  return { ...file, bytecode: Buffer.from(file.bytecode, "base64") }
}

export class Station {
  /** Nothing while the power is off. */
  own?: Machine
  deck?: ReplayDeck
  replayName = ""

  constructor(public cartridge: BoardCartridge) {}

  get shown(): Machine | undefined {
    return this.deck?.machine ?? this.own
  }

  get isReplaying(): boolean {
    return this.deck !== undefined && !this.deck.machine.practising
  }

  /** What turning the power off would cut short. */
  private get unfinished(): string | undefined {
    if (this.own?.screen === ScreenId.NameEntry) return "the initials that you are entering"
    if (this.own?.kind === ScreenKind.Service) return "your changes in the service menu"
    return this.own?.kind === ScreenKind.Game || this.deck?.machine.practising
      ? "the game in progress"
      : undefined
  }

  mayCutShort(): boolean {
    return !this.unfinished || confirm(`This ends ${this.unfinished}. Go ahead?`)
  }

  async powerOn(cartridge = this.cartridge): Promise<void> {
    this.settle()
    const machine = await Machine.start(deviceScriptVm, cartridge, flashOf(cartridge.board.name))
    machine.onTone = playTone
    Object.assign(this, { cartridge, own: machine, deck: undefined })
  }

  powerOff(): void {
    this.settle()
    this.own = this.deck = undefined
  }

  async openReplay(file: StickFile, name: string, onProgress: (steps: number) => void): Promise<void> {
    const breathe = (steps: number): Promise<void> => new Promise((go) => (onProgress(steps), setTimeout(go)))
    this.settle()
    this.deck = await ReplayDeck.open(deviceScriptVm, this.cartridge, file, name, breathe)
    this.deck.machine.onTone = playTone
    this.replayName = name
  }

  runFrame(contacts: number): void {
    this.shown?.runFrame(contacts)
    // Practice that took over from a replay has ended.
    if (this.deck && this.deck.machine.kind !== ScreenKind.Game) this.deck = undefined
  }

  private settle(): void {
    const { own } = this
    if (!own || this.deck) return
    if (own.screen === ScreenId.Play) own.pause()
    for (let frame = 0; frame < SETTLING_FRAMES; frame++) own.runFrame()
  }
}
