/** Plays a saved game in a machine of its own, and can seek to any moment of it. */
import { GameEvent } from "../../src/engine/events"
import { Phase } from "../../src/engine/game"
import { EVENTS, SNAPSHOT_PART_WANTED } from "../../src/screens/host/messages"
import { SECONDS } from "../../src/screens/screen"
import { namesUsedBy } from "../content/choices"
import { checkUnchanged, StickFile, withKnownNames } from "../content/stick-file"
import { quoted, UserError } from "../support/errors"
import { RunnableFirmware, Machine } from "../machine/machine"
import { VmFactory } from "../machine/vm"

/** A snapshot is kept at this interval, so a seek never has to play more steps than this. */
const STEPS_PER_SNAPSHOT = 48
/** A player who takes over can rewind this far: three seconds on being caught, and nine more on request. */
const STEPS_TO_REWIND = 12 * SECONDS
/** Taking over at a catch goes to this long before it. */
const LEAD_UP = 3 * SECONDS

export interface Highlight {
  step: number
  kind: "catch" | "energizer" | "level"
  level: number
}

export class Replayer {
  readonly highlights: Highlight[] = []
  /** The game's length, in steps of the engine. */
  length = 0
  /** Each player's score at the end of the game. */
  scores: number[] = []
  /** The step at which each round's READY begins. */
  private readonly roundStarts: number[] = []
  /** Each step at which play stopped, and the step before it from which a player can go on. */
  private readonly stops: { step: number; playable: number }[] = []
  /** One snapshot for every STEPS_PER_SNAPSHOT steps. */
  private readonly snapshots: Uint8Array[][] = []

  private constructor(
    readonly machine: Machine,
    readonly file: StickFile,
  ) {}

  /**
   * Opens a game by playing it through once without drawing. `onProgress` is awaited often, with the steps so
   * far.
   */
  static async open(
    factory: VmFactory,
    firmware: RunnableFirmware,
    saved: StickFile,
    name: string,
    onProgress: (steps: number) => Promise<void> = async () => {},
  ): Promise<Replayer> {
    const { catalogue } = firmware
    const file = withKnownNames(saved, catalogue.checksums)
    for (const [key, used] of namesUsedBy(file.choices)) {
      if (catalogue[key].includes(used)) continue
      const what = `${key === "ghosts" ? "brain" : key} ${quoted(used)}`
      throw new UserError(
        `${name}: this machine has no ${what}. Add it in Make, or give its file to "dotcade play"`,
      )
    }
    checkUnchanged(file, catalogue.checksums, name)
    const replayer = new Replayer(await Machine.start(factory, firmware), file)
    await replayer.playThrough(onProgress)
    return replayer
  }

  /** Whether the game ends with the scores that the file records. */
  get endsAsSaved(): boolean {
    return this.file.scores?.every((score, index) => score === this.scores[index]) ?? true
  }

  get canTakeOver(): boolean {
    const { phase, practising } = this.machine
    return !practising && (phase === Phase.Playing || phase === Phase.Ready)
  }

  get isAtEnd(): boolean {
    return !this.machine.practising && this.machine.steps >= this.length
  }

  /** Goes to the nearest moment at which a player can take over, if this is not one. */
  seekToPlay(): void {
    if (this.canTakeOver) return
    this.seek(this.stops.findLast(({ step }) => step <= this.machine.steps)?.playable ?? this.roundStarts[0])
  }

  seek(step: number): void {
    const toStep = Math.max(0, Math.min(Math.round(step), this.length))
    this.machine.ask({ kind: "seek", fromStep: this.offerSnapshotBefore(toStep), toStep })
  }

  /** Lets the player continue from this moment, in practice mode. */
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

  /**
   * Makes the last snapshot at or before this step available to the firmware, and returns the snapshot's
   * step.
   */
  private offerSnapshotBefore(step: number): number {
    const index = Math.floor(step / STEPS_PER_SNAPSHOT)
    const parts = this.snapshots[index]
    const wantedParts = [parts.at(-1)!, ...parts.slice(0, -1)]
    this.machine.vm.onBytes(SNAPSHOT_PART_WANTED, () => wantedParts.shift())
    return index * STEPS_PER_SNAPSHOT
  }

  private async playThrough(onProgress: (steps: number) => Promise<void>): Promise<void> {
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
      if (phaseBefore === Phase.Playing) {
        const playable = Math.max(step - (phase === Phase.Caught ? LEAD_UP : 1), this.roundStarts.at(-1)!)
        this.stops.push({ step, playable })
      }
      if (phase === Phase.Caught) this.highlights.push({ step, kind: "catch", level })
      if (phaseBefore === Phase.Blank) this.highlights.push({ step, kind: "level", level })
      phaseBefore = phase
    })
    for (let step = 0; machine.steps >= step - STEPS_PER_SNAPSHOT; step += STEPS_PER_SNAPSHOT) {
      machine.ask({ kind: "fastForward", toStep: step })
      this.snapshots.push(machine.snapshot)
      await onProgress(machine.steps)
    }
    machine.vm.on(EVENTS, () => {})
    this.length = machine.steps
    this.scores = machine.scores.slice(0, this.file.choices.players)
    this.seek(0)
  }
}
