/** A saved game in a machine of its own, which can be wound to any moment. This module also runs in the browser. */
import { GameEvent } from "../../src/engine/events"
import { Phase } from "../../src/engine/game"
import { EVENTS, SNAPSHOT_PART, SNAPSHOT_PART_WANTED } from "../../src/screens/host/messages"
import { NAMED_CHOICES } from "../content/choices"
import { checkUnchanged, StickFile } from "../content/stick-file"
import { quoted, UserError } from "../support/errors"
import { Cartridge, Machine } from "./machine"
import { VmFactory } from "./vm"

/** A seek plays on from a snapshot for fewer steps than this. */
const STEPS_PER_SKIM = 48
const SKIMS_PER_BREATH = 200
const OPTIONS = { ghosts: "--brain", maze: "--maze", temper: "--tempers" }

export interface Moment {
  step: number
  kind: "catch" | "energizer" | "level"
  level: number
}

export class ReplayDeck {
  readonly moments: Moment[] = []
  /** In steps of the engine. */
  length = 0
  /** Each player's at the end. */
  scores: number[] = []
  /** One for each skim. */
  private readonly snapshots: Uint8Array[][] = []

  private constructor(
    readonly machine: Machine,
    readonly file: StickFile,
  ) {}

  /** Plays it through unseen. `breathe` is awaited now and then, with the steps so far. */
  static async open(
    factory: VmFactory,
    cartridge: Cartridge,
    file: StickFile,
    name: string,
    breathe: (steps: number) => Promise<void> = async () => {},
  ): Promise<ReplayDeck> {
    const { catalogue } = cartridge
    for (const key of NAMED_CHOICES.filter((each) => !catalogue[each].includes(file.choices[each]))) {
      const what = `${key === "ghosts" ? "brain" : key} ${quoted(file.choices[key])}`
      throw new UserError(
        `${name}: this build has no ${what}; start "dotcade play" with ${OPTIONS[key]} and its file`,
      )
    }
    checkUnchanged(file, catalogue.checksums, name)
    const deck = new ReplayDeck(await Machine.start(factory, cartridge), file)
    await deck.survey(breathe)
    return deck
  }

  /** Whether it ends as the file says that it did. */
  get endsAsSaved(): boolean {
    return this.file.scores?.every((score, index) => score === this.scores[index]) ?? true
  }

  seek(wanted: number): void {
    const { machine } = this
    const step = Math.max(0, Math.min(Math.round(wanted), this.length))
    const skim = Math.floor(step / STEPS_PER_SKIM)
    const parts = this.snapshots[skim]
    const wantedParts = [parts.at(-1)!, ...parts.slice(0, -1)]
    machine.vm.onBytes(SNAPSHOT_PART_WANTED, () => wantedParts.shift())
    machine.ask({ kind: "seek", fromStep: skim * STEPS_PER_SKIM, toStep: step })
  }

  private async survey(breathe: (steps: number) => Promise<void>): Promise<void> {
    const { machine } = this
    while (!machine.backlight) machine.runFrame()
    machine.requestReplay(this.file)
    machine.runFrame()
    let phaseBefore = Phase.Intro
    machine.vm.on(EVENTS, ({ step, events, phase, level }) => {
      if (events & GameEvent.AteEnergizer) this.moments.push({ step, kind: "energizer", level })
      if (!(events & GameEvent.PhaseChanged)) return
      if (phase === Phase.Caught) this.moments.push({ step, kind: "catch", level })
      if (phaseBefore === Phase.Blank) this.moments.push({ step, kind: "level", level })
      phaseBefore = phase
    })
    machine.vm.onBytes(SNAPSHOT_PART, (part) => void this.snapshots.at(-1)!.push(part.slice()))
    for (let step = 0; machine.steps >= step - STEPS_PER_SKIM; step += STEPS_PER_SKIM) {
      this.snapshots.push([])
      machine.ask({ kind: "skim", toStep: step })
      if (this.snapshots.length % SKIMS_PER_BREATH === 0) await breathe(machine.steps)
    }
    machine.vm.on(EVENTS, () => {})
    this.length = machine.steps
    this.scores = machine.scores.slice(0, this.file.choices.players)
    this.seek(0)
  }
}
