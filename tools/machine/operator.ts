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
import { CompiledMaze } from "../content/maze/compile"
import { Catalogue } from "../content/catalogue"
import { setupFor } from "../content/game-setup"
import { indexOfName } from "../support/names"
import { ARCADE_GAME, GameChoices } from "../content/stick-file"

export type Script = Generator<number, void>

export interface GameOrder extends Partial<GameChoices> {
  coach?: boolean
}

export class Operator {
  frames = 0
  /** Whether the last frame stepped the engine, in what phase it found it, and what happened. */
  inGame = false
  phaseBefore = Phase.Finished
  events = 0
  /** What the game menu shows. */
  private options = [0, 0, 0, 0, 0]

  constructor(
    private readonly catalogue: Catalogue,
    private readonly mazes: CompiledMaze[] = [],
  ) {
    resetSwitches(0)
    if (mazes.length) this.options[3] = catalogue.mazes.indexOf(mazes[0].name)
  }

  get coached(): boolean {
    return this.options[4] === 1
  }

  /** The table that the chosen game's score goes to. */
  get table(): Record {
    return this.options.slice(1).some(Boolean) ? Record.Remix : Record.Arcade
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
  *openService(): Script {
    yield* this.hold(Switch.Coin, 5)
    yield* this.hold(BOTH_BUTTONS, 60)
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
  *startGame(order: GameOrder = {}): Script {
    const choices = { ...ARCADE_GAME, maze: this.mazes[0]?.name ?? ARCADE_GAME.maze, ...order }
    const { ghosts, tempers, mazes } = this.catalogue
    const wanted = [
      choices.players - 1,
      indexOfName("ghosts", choices.ghosts, ghosts),
      indexOfName("temper", choices.temper, tempers),
      indexOfName("maze", choices.maze, mazes),
      Number(order.coach ?? false),
    ]
    if (wanted.join() !== this.options.join()) {
      yield* this.tap(Switch.Down)
      yield* this.hold(0, 20)
      for (const [row, value] of wanted.entries()) {
        yield* this.tap(
          value > this.options[row] ? Switch.Right : Switch.Left,
          Math.abs(value - this.options[row]),
        )
        yield* this.tap(Switch.Down)
      }
      this.options = wanted
    }
    yield* this.hold(Switch.Start, 1)
    const maze = this.mazes.find(({ name }) => name === choices.maze)
    newGame(setupFor({ ...choices, seed: this.frames & 0xffff }, maze))
    takeEvents()
  }

  /** Until the game ends or the frames run out. `steer` gives the stick for a frame of play. */
  *play(steer: () => number, frames = Infinity): Script {
    for (const end = this.frames + frames; this.frames < end && game.phase !== Phase.Finished;) {
      const wanted = game.phase === Phase.Playing ? steer() : CENTRED
      yield* this.hold(wanted === CENTRED ? 0 : 1 << wanted, 1)
      this.phaseBefore = game.phase
      stepGame(stick)
      this.events = takeEvents()
      const leftBlank = this.phaseBefore === Phase.Blank && game.phase !== Phase.Blank
      if (leftBlank && intermissionAfter(player.level - 1) >= 0) yield* this.hold(0, INTERMISSION_FRAMES + 1)
      else this.inGame = true
    }
  }
}
