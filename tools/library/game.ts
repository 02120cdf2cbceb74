/**
 * A game as an object. The engine holds one game at a time, so the others wait as snapshots, and each is
 * swapped in when it is next stepped or looked at. A snapshot is never changed, so a clone shares its
 * original's.
 *
 * Most clones in a search take one short step, are looked at, and are dropped. So a game that is only one
 * such step past its snapshot is not saved when it is swapped out. It takes the step again if it comes back.
 */
import type * as Declared from "../../library/index"
import { random } from "../../src/engine/brains/user/api"
import { game, newGame, Phase } from "../../src/engine/game"
import { CENTRED, Direction } from "../../src/engine/geometry"
import { ghosts, Name } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { player, playerIndex, players } from "../../src/engine/player"
import { rng } from "../../src/engine/random"
import { setup } from "../../src/engine/setup"
import { restoreGame } from "../../src/engine/snapshot"
import { formatStickFile, MAX_FRAMES, Move, newStickFile } from "../content/stick-file"
import { onScreen, replay } from "../lab/replay"
import { botRandomState } from "../sandbox/random-state"
import { UserError } from "../support/errors"
import * as check from "../sandbox/look-ahead/arguments"
import { ghostTurns, turnGhost } from "../sandbox/look-ahead/ghost-turns"
import { checksumsFor, NamedSetup, readSavedGame, readSettings, SAVED_GAME } from "./settings"
import { play, playInRound, skipPause, takeSnapshot } from "../sandbox/look-ahead/stepping"
import * as view from "../sandbox/look-ahead/view"

/** The moves so far, as a list that runs backwards, so that clones can share its earlier part. */
interface PlayedMove extends Move {
  round: number
  previous: PlayedMove | undefined
}

/** Saving a game costs about as much as playing this many frames. */
const SHORT_STEP = 16

/** The game that is in the engine. */
let current: Game | undefined

/** Only this module can pass this to the constructor, which then leaves the caller to start the game. */
const UNSTARTED = {}

export class Game implements Declared.Game {
  #setup!: NamedSetup
  /** This is undefined while only the engine holds the game's state. */
  #snapshot: Buffer | undefined
  #stepSinceSnapshot: Move | undefined
  #lastMove: PlayedMove | undefined
  #hasTurnedGhost = false
  /** The state of the caller's random numbers, and the round in which they were started. */
  #randomState = 0
  #randomRound = 0

  constructor(settings: Declared.Settings = {}) {
    if (settings === UNSTARTED) return
    this.#begin(readSettings(settings))
    newGame(this.#setup)
    skipPause()
  }

  static fromStick(text: string, own: Declared.OwnContent = {}): Game {
    const { file, setup } = readSavedGame(text, own)
    const loaded = new Game(UNSTARTED)
    loaded.#begin(setup)
    for (const stick of replay(file, setup)) if (stick !== undefined) loaded.#record(stick, 1)
    const { scores } = loaded
    if (file.scores?.some((score, index) => score !== scores[index]))
      throw new UserError(
        `${SAVED_GAME} has the score ${file.scores.join(" ")}, but its moves score ${scores.join(" ")}; ` +
          'delete the "score" line to load it anyway',
      )
    return loaded
  }

  step(stick: Direction | null, frames = 1): this {
    const held = check.stick(stick)
    check.frames(frames)
    this.#swapIn()
    if (!this.#snapshot || this.#stepSinceSnapshot || frames > SHORT_STEP) this.#dropSnapshot()
    else this.#stepSinceSnapshot = { stick: held, frames }
    for (let left = frames; left && game.phase === Phase.Playing; skipPause()) {
      const played = playInRound(held, left)
      this.#record(held, played)
      left -= played
    }
    return this
  }

  clone(): Game {
    if (this.#stepSinceSnapshot) {
      this.#swapIn()
      this.#dropSnapshot()
    }
    const copy = new Game(UNSTARTED)
    copy.#setup = this.#setup
    copy.#snapshot = this.#snapshot ??= takeSnapshot()
    copy.#lastMove = this.#lastMove
    copy.#hasTurnedGhost = this.#hasTurnedGhost
    copy.#randomState = this.#randomState
    copy.#randomRound = this.#randomRound
    return copy
  }

  turnGhost(name: Name, turn: Direction): this {
    this.#swapIn()
    turnGhost(check.ghostName(name), check.direction("the turn", turn))
    this.#dropSnapshot()
    this.#hasTurnedGhost = true
    return this
  }

  ghostTurns(name: Name): Direction[] {
    this.#swapIn()
    return ghostTurns(check.ghostName(name))
  }

  positions(): ReturnType<Declared.Game["positions"]> {
    this.#swapIn()
    return { pacman: onScreen(pacman.position), ghosts: ghosts.map(({ position }) => onScreen(position)) }
  }

  toStick(): string {
    if (this.#hasTurnedGhost)
      throw new UserError(
        "this game cannot be saved after turnGhost(), since a saved game holds only Pac-Man's moves",
      )
    const rounds: Move[][] = []
    let total = 0
    for (let move = this.#lastMove; move; move = move.previous) {
      ;(rounds[move.round - 1] ??= []).push(move)
      total += move.frames
    }
    if (total > MAX_FRAMES)
      throw new UserError(`this game is too long to save: the limit is ${MAX_FRAMES} frames, a day of play`)
    return formatStickFile({
      ...newStickFile(this.#setup.named, checksumsFor(this.#setup)),
      scores: this.scores,
      // A saved game needs at least one move.
      rounds: total ? rounds.map((moves) => moves.reverse()) : [[{ stick: CENTRED, frames: 0 }]],
    })
  }

  get isOver(): boolean {
    this.#swapIn()
    return game.phase === Phase.Finished
  }

  get round(): number {
    this.#swapIn()
    return game.rounds
  }

  get player(): number {
    this.#swapIn()
    return playerIndex
  }

  get scores(): number[] {
    this.#swapIn()
    return players.slice(0, setup.choices.players).map(({ score }) => score)
  }

  // What a bot sees

  get score(): number {
    this.#swapIn()
    return player.score
  }

  get lives(): number {
    this.#swapIn()
    return player.lives
  }

  get level(): number {
    this.#swapIn()
    return player.level
  }

  declare readonly pacman: typeof view.pacman
  declare readonly ghost: typeof view.ghost
  declare readonly fruit: typeof view.fruit
  declare readonly ahead: typeof view.ahead
  declare readonly isWall: typeof view.isWall
  declare readonly neighbours: typeof view.neighbours
  declare readonly exits: typeof view.exits
  declare readonly distance: typeof view.distance
  declare readonly route: typeof view.route
  declare readonly dots: typeof view.dots
  declare readonly energizers: typeof view.energizers
  declare readonly hasDot: typeof view.hasDot
  declare readonly hasEnergizer: typeof view.hasEnergizer
  declare readonly mode: typeof view.mode
  declare readonly frightLeft: typeof view.frightLeft
  declare readonly frame: typeof view.frame

  // Each function is bound to its game, so that it can be passed around as a bot's can.
  static {
    for (const [name, look] of Object.entries<(...values: never[]) => unknown>(view))
      Object.defineProperty(Game.prototype, name, {
        get(this: Game) {
          return (...values: never[]) => {
            this.#swapIn()
            return look(...values)
          }
        },
      })
  }

  /** These are the numbers that a bot would get. Taking one does not change the ghosts'. */
  get random(): (below: number) => number {
    return (below) => {
      check.anyNumber("the limit of a random number", below)
      this.#swapIn()
      if (this.#randomRound !== game.rounds)
        this.#randomState = botRandomState(setup.choices.seed, game.rounds)
      this.#randomRound = game.rounds
      const ghostsState = rng.state
      rng.state = this.#randomState
      const number = random(below)
      this.#randomState = rng.state
      rng.state = ghostsState
      return number
    }
  }

  #begin(chosen: NamedSetup): void {
    this.#setup = chosen
    Game.#handEngineTo(this)
  }

  #swapIn(): void {
    if (current === this) return
    const isSameSnapshot = current!.#snapshot === this.#snapshot && !current!.#stepSinceSnapshot
    Game.#handEngineTo(this)
    if (setup !== this.#setup) newGame(this.#setup)
    if (!isSameSnapshot) restoreGame(this.#snapshot!)
    if (!this.#stepSinceSnapshot) return
    const { stick, frames } = this.#stepSinceSnapshot
    play(stick, frames)
    this.#dropSnapshot()
  }

  static #handEngineTo(next: Game): void {
    if (current) current.#snapshot ??= takeSnapshot()
    current = next
  }

  #dropSnapshot(): void {
    this.#snapshot = this.#stepSinceSnapshot = undefined
  }

  #record(stick: number, frames: number): void {
    const last = this.#lastMove
    const round = game.rounds
    this.#lastMove =
      last?.stick === stick && last.round === round
        ? { stick, frames: last.frames + frames, round, previous: last.previous }
        : { stick, frames, round, previous: last }
  }
}
