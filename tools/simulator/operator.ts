/**
 * A simulated person at the controls of a machine, starting from power-on. Each script yields the switch
 * contacts for the coming frames. A copy of the engine runs here in step with the machine's, so that a bot
 * can see the game and a test can compare the two.
 */
import { newGame, Phase, game, stepVersus } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { match } from "../../src/engine/match"
import { player } from "../../src/engine/player"
import { setup } from "../../src/engine/setup"
import { ghostStickIn, moveOf, pacmanStickIn } from "../../src/engine/versus"
import { takeEvents } from "../../src/engine/events"
import {
  BOTH_BUTTONS,
  readContacts,
  readSecondStick,
  resetSwitches,
  SECOND_STICK_SHIFT,
  secondStick,
  stick,
  Switch,
} from "../../src/input/switches"
import { INTERMISSION_FRAMES, intermissionAfter, SECONDS } from "../../src/screens/screen"
import { Record } from "../../src/storage/record"
import {
  entersArcadeTable,
  MENU_ROWS,
  menuValue,
  NO_AIDS,
  GameOptions,
  skipsFrame,
  seedFor,
} from "../../src/screens/play/game-options"
import { Catalogue, firstChoices, GameChoices, numberedChoices } from "../content/choices"
import { setupFor } from "../content/game-setup"
import { CompiledMaze } from "../content/maze/compile"
import { NamedTemper } from "../content/temper-file"

export type Script = Generator<number, void>

/** `versus` asks for a match between two people. */
export interface WantedGame extends Partial<Omit<GameChoices, "tour">> {
  tour?: boolean
  coach?: boolean
  /** The level to practise. */
  practice?: number
  pattern?: boolean
}

function contactsFor(move: number): number {
  const sticks = [pacmanStickIn(move), ghostStickIn(move)].map((way) => (way === CENTRED ? 0 : 1 << way))
  const [first, second] = match.isSwapped ? sticks.reverse() : sticks
  return first | (second << SECOND_STICK_SHIFT)
}

export class Operator {
  frames = 0
  /** Whether the last frame was part of a game, the phase at its start, and its events. */
  inGame = false
  phaseBefore = Phase.Finished
  events = 0
  /** The options that the game menu shows. */
  private chosen: GameOptions
  /** The frame on which the play screen was entered. A slowed game counts its skipped frames from there. */
  private playBeganAt = 0

  constructor(
    private readonly catalogue: Catalogue,
    private readonly mazes: CompiledMaze[] = [],
    private readonly tempers?: NamedTemper[],
  ) {
    resetSwitches(0)
    match.isSwapped = false
    this.chosen = this.numbered({})
  }

  get coached(): boolean {
    return this.chosen.coach === 1
  }

  /** The high score table that the chosen game counts for. */
  get table(): Record {
    return entersArcadeTable(this.chosen) ? Record.Arcade : Record.Remix
  }

  *hold(contacts: number, frames: number): Script {
    for (let frame = 0; frame < frames; frame++) {
      yield contacts
      this.frames++
      this.inGame = false
      readContacts(contacts)
      readSecondStick()
    }
  }

  *tap(contacts: number, times = 1): Script {
    for (let time = 0; time < times; time++) {
      yield* this.hold(contacts, 2)
      yield* this.hold(0, 6)
    }
  }

  /** Opens the service menu from an attract screen. */
  *openService(hasCoin = true): Script {
    if (!hasCoin) yield* this.hold(Switch.Start, 3 * SECONDS)
    else {
      yield* this.hold(Switch.Coin, 5)
      yield* this.hold(BOTH_BUTTONS, 60)
    }
    yield* this.hold(0, 20)
  }

  /**
   * Enters initials after a game that made the top five. `presses` is how many times to press UP for each
   * letter.
   */
  *enterInitials(presses: number[]): Script {
    yield* this.hold(0, SECONDS)
    for (const ups of presses) {
      yield* this.tap(Switch.Up, ups)
      yield* this.tap(Switch.Start)
    }
  }

  /** Starts a game from an attract screen, going through the game menu if any option must change. */
  *startGame(request: WantedGame = {}): Script {
    const wanted = this.numbered(request)
    const pressesFor = (key: keyof GameOptions): number =>
      menuValue(wanted, key) - menuValue(this.chosen, key)
    if (MENU_ROWS.some(pressesFor)) {
      yield* this.tap(Switch.Down)
      yield* this.hold(0, 20)
      for (const key of MENU_ROWS) {
        const presses = pressesFor(key)
        yield* this.tap(presses > 0 ? Switch.Right : Switch.Left, Math.abs(presses))
        yield* this.tap(Switch.Down)
        if (key === "practice" && !wanted.practice) this.chosen.pattern = 0
      }
    }
    this.chosen = wanted
    yield* this.hold(Switch.Start, 1)
    this.playBeganAt = this.frames
    const choices = {
      ...firstChoices(this.catalogue, request),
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
    match.isSwapped = false
    if (wanted.versus) yield* this.leaveIntroduction()
  }

  /** Starts the second game of a versus match, once the first has ended. */
  *swap(): Script {
    Object.assign(match, { isSwapped: true, firstScore: player.score })
    newGame(setup)
    takeEvents()
    yield* this.leaveIntroduction()
  }

  private *leaveIntroduction(): Script {
    yield* this.hold(0, SECONDS / 2)
    yield* this.hold(Switch.Start, 1)
    this.playBeganAt = this.frames
  }

  /**
   * Plays until the game ends or the frames run out. `steer` gives the stick's direction for each frame of
   * play, or in versus a move of both sticks.
   */
  *play(steer: () => number, frames = Infinity): Script {
    for (const end = this.frames + frames; this.frames < end && game.phase !== Phase.Finished;) {
      const wanted = game.phase === Phase.Playing ? steer() : CENTRED
      const contacts = contactsFor(wanted)
      if (game.phase === Phase.Playing && skipsFrame(this.chosen.speed, this.frames - this.playBeganAt)) {
        yield* this.hold(contacts, 1)
        Object.assign(this, { inGame: true, phaseBefore: Phase.Playing, events: 0 })
      }
      yield* this.hold(contacts, 1)
      this.phaseBefore = game.phase
      stepVersus(match.isSwapped ? moveOf(secondStick, stick) : moveOf(stick, secondStick))
      this.events = takeEvents()
      const leftBlank = this.phaseBefore === Phase.Blank && game.phase !== Phase.Blank
      if (leftBlank && intermissionAfter(player.level - 1) >= 0) {
        yield* this.hold(0, INTERMISSION_FRAMES + 1)
        this.playBeganAt = this.frames
      } else this.inGame = true
    }
  }

  private numbered(request: WantedGame): GameOptions {
    const wanted = { coach: this.catalogue.first.coach, ...request }
    const aids = Object.keys(NO_AIDS).map((key) => [key, Number(wanted[key as keyof WantedGame] ?? 0)])
    return {
      ...numberedChoices(firstChoices(this.catalogue, request), this.catalogue),
      ...(Object.fromEntries(aids) as typeof NO_AIDS),
      ...(request.versus && { players: 2 }),
    }
  }
}
