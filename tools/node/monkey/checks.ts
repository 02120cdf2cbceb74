/**
 * The checks that must hold whatever the monkey does. Each keeps its own independent model, and throws if the
 * machine disagrees with it.
 */
import { game, Phase } from "../../../src/engine/game"
import { ghosts } from "../../../src/engine/ghost"
import { pacman } from "../../../src/engine/pacman"
import { player } from "../../../src/engine/player"
import { round } from "../../../src/engine/round"
import { BOTH_BUTTONS, Switch } from "../../../src/input/switches"
import { entersArcadeTable, PlayedBy } from "../../../src/screens/play/game-options"
import { ScreenId, ScreenKind, SECONDS } from "../../../src/screens/screen"
import { Record as RecordId } from "../../../src/storage/record"
import { RANKS } from "../../../src/storage/score-table"
import { Setting } from "../../../src/storage/setting"
import { Report } from "../../../src/screens/host/messages"
import { ScoreEntry, scoresIn } from "../../firmware/flash/store-reader"
import { Machine } from "../../machine/machine"
import { Replayer } from "../../simulator/replayer"

const STEP_BACK = 3 * SECONDS
/** A switch counts as open after this many frames. */
const RELEASE_FRAMES = 3

/** Works out from the raw contacts which presses a machine should see. */
export class Presses {
  private recent: number[] = Array<number>(RELEASE_FRAMES).fill(0)

  next(contacts: number): number {
    const held = this.recent.reduce((all, each) => all | each)
    this.recent = [...this.recent.slice(1), contacts]
    return contacts & ~held
  }
}

function isMatch({ options, playedBy }: Machine): boolean {
  return Boolean(options.versus) && playedBy === PlayedBy.Person
}

/**
 * Checks that each versus game is introduced before it starts, and that the result follows two like games, or
 * one against a bot.
 */
export class VersusCheck {
  results = 0
  /** The options of each game of this match that has been introduced. */
  private games: string[] = []

  afterFrame(before: Report, machine: Machine): void {
    const { screen, options, kind, steps } = machine
    const isNew = screen !== before.screen
    if (isNew && screen === ScreenId.Versus) this.games.push(JSON.stringify(options))
    if (kind === ScreenKind.Game && options.versus && steps && !this.games.length)
      throw new Error("a versus game began without saying who plays what")
    if (isNew && screen === ScreenId.VersusResult) {
      const expected = Array<string>(isMatch(machine) ? 2 : 1).fill(JSON.stringify(options))
      if (this.games.join() !== expected.join()) throw new Error(`the result follows [${this.games.join()}]`)
      this.results++
    }
    if (kind !== ScreenKind.Game) this.games = []
  }
}

/** Checks that every coin becomes credit, that every game is paid for, and that no game starts by itself. */
export class CreditCheck {
  coins = 0
  private halfCredits = 0
  /**
   * The credit before each press on an attract screen that might have been the start of opening the service
   * menu.
   */
  private beforeChords: number[] = []

  constructor(private readonly hasCoin: boolean) {}

  /** Returns a coin's value in half credits, under the settings that the machine is using. */
  private coinValue(settings: Buffer): number {
    return this.hasCoin ? [0, 0, 2, 4, 1][settings[Setting.Coins]] : 0
  }

  /** `kind` is the kind of screen on the player's own machine. */
  insertCoin(kind: ScreenKind, settings: Buffer): void {
    if (kind === ScreenKind.Service || !this.coinValue(settings)) return
    this.halfCredits += this.coinValue(settings)
    this.coins++
  }

  /**
   * Call this after each frame of the player's own machine. `pressed` is the switches that were pressed in
   * it.
   */
  afterFrame(before: Report, machine: Machine, pressed: number, settings: Buffer): void {
    if (before.kind === ScreenKind.Attract && pressed & BOTH_BUTTONS) this.beforeChords.push(this.halfCredits)
    if (pressed & Switch.Coin) this.insertCoin(before.kind, settings)
    if (before.kind !== ScreenKind.Game && machine.kind === ScreenKind.Game) {
      const asks = before.screen === ScreenId.GameMenu ? Switch.Start | Switch.Right : Switch.Start
      if (!(pressed & asks)) throw new Error("a game started that nobody asked for")
      const people = isMatch(machine) ? 2 : machine.options.players
      if (this.coinValue(settings)) this.halfCredits -= 2 * people
    }
    // Opening the service menu undoes whatever its own button presses did to the credit.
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

/**
 * Checks that the stored tables hold the best of all the scores that were played or imported since they were
 * last cleared.
 */
export class ScoreCheck {
  games = 0
  private readonly expected = new Map<RecordId, number[]>([
    [RecordId.Arcade, []],
    [RecordId.Remix, []],
  ])
  /** For each player, whether the current game's score has yet to be entered. */
  private owed: boolean[] = []

  add(table: RecordId, scores: number[]): void {
    const all = [...this.expected.get(table)!, ...scores].filter(Boolean)
    this.expected.set(table, all.sort((a, b) => b - a).slice(0, RANKS))
  }

  /**
   * Call this before an import. A score that is already there, under the same initials or the default ones,
   * is not added again.
   */
  noteImport(table: RecordId, entries: ScoreEntry[], payloads: Buffer[]): void {
    const present = scoresIn(payloads[table])
    for (const { initials, score } of entries) {
      const indexUnder = (name: string): number =>
        present.findIndex((playerMachine) => playerMachine.score === score && playerMachine.initials === name)
      const duplicate = indexUnder(initials) >= 0 ? indexUnder(initials) : indexUnder("AAA")
      if (duplicate >= 0) present.splice(duplicate, 1)
      else this.add(table, [score])
    }
  }

  /** `playerUp` returns the index of the player whose turn it is. */
  afterFrame(before: Report, machine: Machine, payloads: Buffer[], playerUp: () => number): void {
    const { options, scores } = machine
    const enter = (index: number): void => {
      if (this.owed[index])
        this.add(entersArcadeTable(options) ? RecordId.Arcade : RecordId.Remix, [scores[index]])
      this.owed[index] = false
    }
    const [wasInGame, isInGame] = [before, machine].map(({ kind }) => kind === ScreenKind.Game)
    if (isInGame && !wasInGame) {
      this.owed = Array<boolean>(options.players).fill(!options.practice && !options.versus)
      this.games++
    }
    if (isInGame && machine.phase === Phase.GameOver && before.phase !== Phase.GameOver) enter(playerUp())
    // A game does not count if it was started only by the buttons that open the service menu.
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

/** Summarises the state of the engine in this process, as text that can be compared. */
function stateSummary(): string {
  const actors = [pacman, ...ghosts].map(({ position, heading }) => [position, heading])
  return JSON.stringify([game.phase, game.phaseAge, round.frame, player.score, player.dotsEaten, actors])
}

/** Checks that being caught in practice rewinds to exactly the state of three seconds earlier. */
export class RewindCheck {
  rewinds = 0
  /** The state after each step of the current attempt, as far back as a rewind can go. */
  private history: string[] = []
  private steps = -1
  private wentFurther = false

  /** `mirror` copies a machine's game into this process's engine. */
  constructor(private readonly mirror: (machine: Machine) => void) {}

  /**
   * Call this before taking over a replay. It records the last three seconds by seeking through them, and
   * ends where it began.
   */
  learnReplay(replayer: Replayer): void {
    const { steps } = replayer.machine
    this.history = []
    for (let step = Math.max(steps - STEP_BACK, 0); step <= steps; step++) {
      replayer.seek(step)
      this.note(replayer.machine)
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
    else this.history.push(stateSummary())
  }

  private verify(machine: Machine): void {
    const wasCaught = (JSON.parse(this.history.at(-1) ?? "[]") as number[])[0] === Phase.Caught
    const expected = this.history.at(wasCaught ? -1 - STEP_BACK : -1)
    this.mirror(machine)
    if (expected && !this.wentFurther) {
      if (stateSummary() !== expected)
        throw new Error(`a rewind came to ${stateSummary()}, and should have come to ${expected}`)
      this.rewinds++
    }
    this.history = [stateSummary()]
    this.wentFurther = false
  }
}
