/**
 * Someone at the controls of a machine, from power-on. Scripts yield the contacts for each coming frame.
 * A copy of the engine runs here in step with the machine's, so the bot can see and a test can compare.
 */
import { newGame, Phase, game, stepGame } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { player } from "../../src/engine/player"
import { takeEvents } from "../../src/engine/events"
import { BOTH_BUTTONS, readContacts, resetSwitches, stick, Switch } from "../../src/input/switches"
import { INTERMISSION_FRAMES, intermissionAfter, SECONDS } from "../../src/screens/screen"
import { Record } from "../../src/storage/record"
import {
  entersArcadeTable,
  MENU_ROWS,
  NO_AIDS,
  GameOptions,
  restsAt,
  seedFor,
} from "../../src/screens/play/game-options"
import { Catalogue, firstChoices, GameChoices, numberedChoices } from "../content/choices"
import { setupFor } from "../content/game-setup"
import { CompiledMaze } from "../content/maze/compile"
import { NamedTemper } from "../content/temper-file"

export type Script = Generator<number, void>

export interface WantedGame extends Partial<Omit<GameChoices, "tour">> {
  tour?: boolean
  coach?: boolean
  /** The level. */
  practice?: number
  pattern?: boolean
}

export class Operator {
  frames = 0
  /** Whether the last frame was one of a game, in what phase it found it, and what happened. */
  inGame = false
  phaseBefore = Phase.Finished
  events = 0
  /** What the game menu shows. */
  private chosen: GameOptions
  /** The first frame of the screen of play, from which a slow game counts the frames that it leaves out. */
  private playBeganAt = 0

  constructor(
    private readonly catalogue: Catalogue,
    private readonly mazes: CompiledMaze[] = [],
    private readonly tempers?: NamedTemper[],
  ) {
    resetSwitches(0)
    this.chosen = this.numbered({})
  }

  get coached(): boolean {
    return this.chosen.coach === 1
  }

  /** The table that the chosen game's score goes to. */
  get table(): Record {
    return entersArcadeTable(this.chosen) ? Record.Arcade : Record.Remix
  }

  *hold(contacts: number, frames: number): Script {
    for (let frame = 0; frame < frames; frame++) {
      yield contacts
      this.frames++
      this.inGame = false
      readContacts(contacts)
    }
  }

  *tap(contacts: number, times = 1): Script {
    for (let time = 0; time < times; time++) {
      yield* this.hold(contacts, 2)
      yield* this.hold(0, 6)
    }
  }

  /** From an attract screen. */
  *openService(hasCoin = true): Script {
    if (!hasCoin) yield* this.hold(Switch.Start, 3 * SECONDS)
    else {
      yield* this.hold(Switch.Coin, 5)
      yield* this.hold(BOTH_BUTTONS, 60)
    }
    yield* this.hold(0, 20)
  }

  /** From the end of a game that made the top five: presses UP so many times for each letter. */
  *enterInitials(presses: number[]): Script {
    yield* this.hold(0, SECONDS)
    for (const ups of presses) {
      yield* this.tap(Switch.Up, ups)
      yield* this.tap(Switch.Start)
    }
  }

  /** From an attract screen, through the game menu if anything must be changed. */
  *startGame(order: WantedGame = {}): Script {
    const wanted = this.numbered(order)
    if (MENU_ROWS.some((key) => wanted[key] !== this.chosen[key])) {
      yield* this.tap(Switch.Down)
      yield* this.hold(0, 20)
      for (const key of MENU_ROWS) {
        const presses = wanted[key] - this.chosen[key]
        yield* this.tap(presses > 0 ? Switch.Right : Switch.Left, Math.abs(presses))
        yield* this.tap(Switch.Down)
        if (key === "practice" && !wanted.practice) this.chosen.pattern = 0
      }
    }
    this.chosen = wanted
    yield* this.hold(Switch.Start, 1)
    this.playBeganAt = this.frames
    const choices = {
      ...firstChoices(this.catalogue, order),
      seed: seedFor(wanted, this.frames),
      level: wanted.practice || wanted.level,
    }
    newGame(
      setupFor(
        choices,
        this.mazes.find(({ name }) => name === choices.maze),
        this.tempers,
        this.mazes,
      ),
    )
    takeEvents()
  }

  /** Until the game ends or the frames run out. `steer` gives the stick for a frame of play. */
  *play(steer: () => number, frames = Infinity): Script {
    for (const end = this.frames + frames; this.frames < end && game.phase !== Phase.Finished;) {
      const wanted = game.phase === Phase.Playing ? steer() : CENTRED
      const contacts = wanted === CENTRED ? 0 : 1 << wanted
      if (game.phase === Phase.Playing && restsAt(this.chosen.speed, this.frames - this.playBeganAt)) {
        yield* this.hold(contacts, 1)
        Object.assign(this, { inGame: true, phaseBefore: Phase.Playing, events: 0 })
      }
      yield* this.hold(contacts, 1)
      this.phaseBefore = game.phase
      stepGame(stick)
      this.events = takeEvents()
      const leftBlank = this.phaseBefore === Phase.Blank && game.phase !== Phase.Blank
      if (leftBlank && intermissionAfter(player.level - 1) >= 0) {
        yield* this.hold(0, INTERMISSION_FRAMES + 1)
        this.playBeganAt = this.frames
      } else this.inGame = true
    }
  }

  private numbered(order: WantedGame): GameOptions {
    const wanted = { coach: this.catalogue.first.coach, ...order }
    const aids = Object.keys(NO_AIDS).map((key) => [key, Number(wanted[key as keyof WantedGame] ?? 0)])
    return {
      ...numberedChoices(firstChoices(this.catalogue, order), this.catalogue),
      ...(Object.fromEntries(aids) as typeof NO_AIDS),
    }
  }
}
