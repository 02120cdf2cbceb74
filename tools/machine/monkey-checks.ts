/** What must hold whatever the monkey does. Each check keeps its own account, and throws if the machine disagrees. */
import { game, Phase } from "../../src/engine/game"
import { ghosts } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { player } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { BOTH_BUTTONS, Switch } from "../../src/input/switches"
import { entersArcadeTable } from "../../src/screens/play/game-options"
import { ScreenId, ScreenKind, SECONDS } from "../../src/screens/screen"
import { Record as RecordId } from "../../src/storage/record"
import { RANKS } from "../../src/storage/score-table"
import { Setting } from "../../src/storage/setting"
import { Report } from "../../src/screens/host/messages"
import { ScoreEntry, scoresIn } from "../firmware/flash/store-reader"
import { Machine } from "./machine"
import { ReplayDeck } from "./replay-deck"

const STEP_BACK = 3 * SECONDS
/** A switch counts as open after this many frames. */
const RELEASE_FRAMES = 3

/** The presses that a machine should see, worked out from the contacts that it is given. */
export class Presses {
  private recent: number[] = Array<number>(RELEASE_FRAMES).fill(0)

  next(contacts: number): number {
    const held = this.recent.reduce((all, each) => all | each)
    this.recent = [...this.recent.slice(1), contacts]
    return contacts & ~held
  }
}

/** Every coin becomes credit, every game is paid for, and no game starts unasked. */
export class CreditCheck {
  coins = 0
  private halfCredits = 0
  /** The credits before each press on an attract screen that could have begun the service chord. */
  private beforeChords: number[] = []

  constructor(private readonly hasCoin: boolean) {}

  /** What a coin is worth in half credits, by the payload of the settings that the machine is going by. */
  private worth(settings: Buffer): number {
    return this.hasCoin ? [0, 0, 2, 4, 1][settings[Setting.Coins]] : 0
  }

  /** `kind` is that of the screen on the player's own machine. */
  insertCoin(kind: ScreenKind, settings: Buffer): void {
    if (kind === ScreenKind.Service || !this.worth(settings)) return
    this.halfCredits += this.worth(settings)
    this.coins++
  }

  /** After a frame of the player's own machine, in which these switches were pressed. */
  afterFrame(before: Report, machine: Machine, pressed: number, settings: Buffer): void {
    if (before.kind === ScreenKind.Attract && pressed & BOTH_BUTTONS) this.beforeChords.push(this.halfCredits)
    if (pressed & Switch.Coin) this.insertCoin(before.kind, settings)
    if (before.kind !== ScreenKind.Game && machine.kind === ScreenKind.Game) {
      const asks = before.screen === ScreenId.GameMenu ? Switch.Start | Switch.Right : Switch.Start
      if (!(pressed & asks)) throw new Error("a game started that nobody asked for")
      if (this.worth(settings)) this.halfCredits -= 2 * machine.options.players
    }
    // The chord gives back what its own presses took or added.
    if (before.kind !== ScreenKind.Service && machine.kind === ScreenKind.Service) {
      if (this.beforeChords.splice(0).includes(machine.halfCredits)) this.halfCredits = machine.halfCredits
    }
    this.verify(machine)
  }

  verify({ halfCredits }: Machine): void {
    if (halfCredits !== this.halfCredits || halfCredits < 0)
      throw new Error(`there are ${halfCredits / 2} credits, and there should be ${this.halfCredits / 2}`)
  }
}

/** The stored tables hold the best of all the scores that were played or imported since they were last cleared. */
export class ScoreCheck {
  games = 0
  private readonly expected = new Map<RecordId, number[]>([
    [RecordId.Arcade, []],
    [RecordId.Remix, []],
  ])
  /** By player, whether the score of the game in progress has still to be entered. */
  private owed: boolean[] = []

  add(table: RecordId, scores: number[]): void {
    const all = [...this.expected.get(table)!, ...scores].filter(Boolean)
    this.expected.set(table, all.sort((a, b) => b - a).slice(0, RANKS))
  }

  /** Before the import. A score that is there already, under the same initials or none, is not added again. */
  noteImport(table: RecordId, entries: ScoreEntry[], payloads: Buffer[]): void {
    const present = scoresIn(payloads[table])
    for (const { initials, score } of entries) {
      const twinOf = (name: string): number =>
        present.findIndex((own) => own.score === score && own.initials === name)
      const twin = twinOf(initials) >= 0 ? twinOf(initials) : twinOf("AAA")
      if (twin >= 0) present.splice(twin, 1)
      else this.add(table, [score])
    }
  }

  /** `playerUp` gives the index of the player whose turn it is. */
  afterFrame(before: Report, machine: Machine, payloads: Buffer[], playerUp: () => number): void {
    const { options, scores } = machine
    const enter = (index: number): void => {
      if (this.owed[index])
        this.add(entersArcadeTable(options) ? RecordId.Arcade : RecordId.Remix, [scores[index]])
      this.owed[index] = false
    }
    const [wasInGame, isInGame] = [before, machine].map(({ kind }) => kind === ScreenKind.Game)
    if (isInGame && !wasInGame) {
      this.owed = Array<boolean>(options.players).fill(!options.practice)
      this.games++
    }
    if (isInGame && machine.phase === Phase.GameOver && before.phase !== Phase.GameOver) enter(playerUp())
    // A game that the service chord began is no game.
    if (wasInGame && !isInGame && machine.kind !== ScreenKind.Service) [...this.owed.keys()].forEach(enter)
    const isEmpty = [...this.expected.keys()].every((table) => !scoresIn(payloads[table]).length)
    if (before.screen === ScreenId.ClearScores && isEmpty)
      for (const table of this.expected.keys()) this.expected.set(table, [])
    for (const [table, expected] of this.expected) {
      const stored = scoresIn(payloads[table]).map(({ score }) => score)
      if (stored.join() !== expected.join())
        throw new Error(`${RecordId[table]} holds [${stored.join()}], and should hold [${expected.join()}]`)
    }
  }
}

/** Of the engine in this process. */
function moment(): string {
  const actors = [pacman, ...ghosts].map(({ position, heading }) => [position, heading])
  return JSON.stringify([game.phase, game.phaseAge, round.frame, player.score, player.dotsEaten, actors])
}

/** A catch in practice goes back to the very state of three seconds before. */
export class RewindCheck {
  rewinds = 0
  /** The state after each step of the try, as far back as a rewind must be able to go. */
  private history: string[] = []
  private steps = -1
  private wentFurther = false

  /** `mirror` copies a machine's game into the engine here. */
  constructor(private readonly mirror: (machine: Machine) => void) {}

  /** Before a take-over: learns the last three seconds of the round by seeking, and comes back. */
  learnReplay(deck: ReplayDeck): void {
    const { steps } = deck.machine
    this.history = []
    for (let step = Math.max(steps - STEP_BACK, 0); step <= steps; step++) {
      deck.seek(step)
      this.note(deck.machine)
    }
  }

  afterFrame(before: Report, machine: Machine, pressed: number): void {
    if (!machine.practising) return this.forget()
    if (before.screen === ScreenId.Retry) this.wentFurther ||= (pressed & Switch.Start) !== 0
    if (before.screen === ScreenId.Retry && machine.screen === ScreenId.Play) this.verify(machine)
    else if (machine.steps !== this.steps) this.note(machine)
  }

  forget(): void {
    this.history = []
    this.wentFurther = false
  }

  private note(machine: Machine): void {
    this.mirror(machine)
    this.steps = machine.steps
    if (![Phase.Ready, Phase.Playing, Phase.Caught].includes(game.phase)) this.history = []
    else this.history.push(moment())
  }

  private verify(machine: Machine): void {
    const wasCaught = (JSON.parse(this.history.at(-1) ?? "[]") as number[])[0] === Phase.Caught
    const expected = this.history.at(wasCaught ? -1 - STEP_BACK : -1)
    this.mirror(machine)
    if (expected && !this.wentFurther) {
      if (moment() !== expected)
        throw new Error(`a rewind came to ${moment()}, and should have come to ${expected}`)
      this.rewinds++
    }
    this.history = [moment()]
    this.wentFurther = false
  }
}
