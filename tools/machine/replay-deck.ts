/** A saved game in a machine of its own, which can be wound to any moment. This module also runs in the browser. */
import { GameEvent } from "../../src/engine/events"
import { Phase } from "../../src/engine/game"
import { EVENTS, SNAPSHOT_PART_WANTED } from "../../src/screens/host/messages"
import { SECONDS } from "../../src/screens/screen"
import { namesUsedBy } from "../content/choices"
import { checkUnchanged, StickFile, withKnownBrain } from "../content/stick-file"
import { quoted, UserError } from "../support/errors"
import { Cartridge, Machine } from "./machine"
import { VmFactory } from "./vm"

/** A seek plays on from a snapshot for fewer steps than this. */
const STEPS_PER_SKIM = 48
/** How far back a player who takes over can rewind: three seconds for a catch, and nine more. */
const STEPS_TO_REWIND = 12 * SECONDS
const OPTIONS = { ghosts: "--brain", maze: "--maze", temper: "--tempers" }

export interface Highlight {
  step: number
  kind: "catch" | "energizer" | "level"
  level: number
}

export class ReplayDeck {
  readonly highlights: Highlight[] = []
  /** In steps of the engine. */
  length = 0
  /** Each player's at the end. */
  scores: number[] = []
  /** The step at which each round's READY begins. */
  private readonly roundStarts: number[] = []
  /** One for each skim. */
  private readonly snapshots: Uint8Array[][] = []

  private constructor(
    readonly machine: Machine,
    readonly file: StickFile,
  ) {}

  /** Plays it through unseen. `onProgress` is awaited often, with the steps so far. */
  static async open(
    factory: VmFactory,
    cartridge: Cartridge,
    saved: StickFile,
    name: string,
    onProgress: (steps: number) => Promise<void> = async () => {},
  ): Promise<ReplayDeck> {
    const { catalogue } = cartridge
    const file = withKnownBrain(saved, catalogue.checksums)
    for (const [key, used] of namesUsedBy(file.choices)) {
      if (catalogue[key].includes(used)) continue
      const what = `${key === "ghosts" ? "brain" : key} ${quoted(used)}`
      throw new UserError(
        `${name}: this build has no ${what}; start "dotcade play" with ${OPTIONS[key]} and its file`,
      )
    }
    checkUnchanged(file, catalogue.checksums, name)
    const deck = new ReplayDeck(await Machine.start(factory, cartridge), file)
    await deck.survey(onProgress)
    return deck
  }

  /** Whether it ends as the file says that it did. */
  get endsAsSaved(): boolean {
    return this.file.scores?.every((score, index) => score === this.scores[index]) ?? true
  }

  get canTakeOver(): boolean {
    const { phase, practising } = this.machine
    return !practising && (phase === Phase.Playing || phase === Phase.Ready)
  }

  seek(step: number): void {
    const toStep = Math.max(0, Math.min(Math.round(step), this.length))
    this.machine.ask({ kind: "seek", fromStep: this.offerSnapshotBefore(toStep), toStep })
  }

  /** Goes on from this moment as practice. */
  takeOver(): void {
    const toStep = this.machine.steps
    const checkpointStep = Math.max(
      toStep - STEPS_TO_REWIND,
      this.roundStarts.findLast((step) => step <= toStep)!,
    )
    this.machine.ask({
      kind: "takeOver",
      fromStep: this.offerSnapshotBefore(checkpointStep),
      checkpointStep,
      toStep,
    })
  }

  /** Gets the last snapshot up to this step ready for the firmware, and returns the step at which it was taken. */
  private offerSnapshotBefore(step: number): number {
    const skim = Math.floor(step / STEPS_PER_SKIM)
    const parts = this.snapshots[skim]
    const wantedParts = [parts.at(-1)!, ...parts.slice(0, -1)]
    this.machine.vm.onBytes(SNAPSHOT_PART_WANTED, () => wantedParts.shift())
    return skim * STEPS_PER_SKIM
  }

  private async survey(onProgress: (steps: number) => Promise<void>): Promise<void> {
    const { machine } = this
    while (!machine.backlight) machine.runFrame()
    machine.requestReplay(this.file)
    machine.runFrame()
    machine.takesSnapshots = true
    let phaseBefore = Phase.Intro
    machine.vm.on(EVENTS, ({ step, events, phase, level }) => {
      if (events & GameEvent.AteEnergizer) this.highlights.push({ step, kind: "energizer", level })
      if (!(events & GameEvent.PhaseChanged)) return
      if (phase === Phase.Ready) this.roundStarts.push(step)
      if (phase === Phase.Caught) this.highlights.push({ step, kind: "catch", level })
      if (phaseBefore === Phase.Blank) this.highlights.push({ step, kind: "level", level })
      phaseBefore = phase
    })
    for (let step = 0; machine.steps >= step - STEPS_PER_SKIM; step += STEPS_PER_SKIM) {
      machine.ask({ kind: "skim", toStep: step })
      this.snapshots.push(machine.snapshot)
      await onProgress(machine.steps)
    }
    machine.vm.on(EVENTS, () => {})
    this.length = machine.steps
    this.scores = machine.scores.slice(0, this.file.choices.players)
    this.seek(0)
  }
}
