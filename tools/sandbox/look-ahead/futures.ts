/**
 * The host's side of `clone()` in the sandbox. It holds the states that one decision has reached. A state
 * never changes, and the guest knows it by its number, so only a step or a turn needs the engine.
 */
import { game, Phase } from "../../../src/engine/game"
import { Maze } from "../../../src/engine/maze"
import { player } from "../../../src/engine/player"
import { maze } from "../../../src/engine/setup"
import { restoreGame } from "../../../src/engine/snapshot"
import { UserError } from "../../support/errors"
import type { FutureRequest, FutureState } from "../interpreter/guest"
import * as check from "./arguments"
import { ghostTurns, turnGhost } from "./ghost-turns"
import { borrowEngine, FullQuestion, loadPosition } from "./position"
import { play, takeSnapshot } from "./stepping"
import * as view from "./view"

/**
 * The steps of work that the host's part counts as. A state is about 2 KB, so the first also keeps one
 * decision's states within about 64 MB.
 */
const STEPS_FOR_A_STATE = 12_000
const STEPS_FOR_A_FRAME = 100
const STEPS_TO_RESTORE = 2000

export class Futures {
  private readonly states: Buffer[] = []
  /** The number of the state that is in the engine. */
  private loaded = 0
  private returnEngine?: () => void

  constructor(
    private readonly question: FullQuestion,
    private readonly maze: Maze,
    private readonly charge: (steps: number) => void,
  ) {}

  /** Takes a request and gives its reply, both as JSON. A reply has a `value`, or an `error` for the guest to throw. */
  answer(text: string): string {
    try {
      return JSON.stringify({ value: this.carryOut(JSON.parse(text) as FutureRequest) })
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      return JSON.stringify({ error: error.message })
    }
  }

  /** Call this when the decision has ended, however it did. */
  close(): void {
    this.returnEngine?.()
  }

  private carryOut({ state, action, first, second }: FutureRequest): unknown {
    if (action === "begin") return this.begin()
    if (state !== this.loaded) {
      this.charge(STEPS_TO_RESTORE)
      restoreGame(this.states[(this.loaded = state)])
    }
    if (action === "ghostTurns") return ghostTurns(check.ghostName(first))
    if (action === "turnGhost") turnGhost(check.ghostName(first), check.direction("the turn", second))
    else if (action === "step") {
      const [stick, frames] = [check.stick(first), check.frames(second)]
      this.charge(frames * STEPS_FOR_A_FRAME)
      play(stick, frames)
    } else return view[action](first as never, second as never)
    return this.keepState()
  }

  private begin(): FutureState {
    const { position } = this.question
    if (!position) throw new UserError('to look ahead, write import { clone } from "dotcade/brain"')
    this.returnEngine = borrowEngine()
    loadPosition(position, this.maze, this.question)
    return this.keepState()
  }

  private keepState(): FutureState {
    this.charge(STEPS_FOR_A_STATE)
    this.loaded = this.states.push(takeSnapshot()) - 1
    const { score, lives, level } = player
    const isOver = game.phase === Phase.Finished
    return {
      number: this.loaded,
      score,
      lives,
      level,
      isOver,
      round: game.rounds,
      pacman: view.pacman(),
      isInOtherMaze: maze.table !== this.maze.table,
    }
  }
}
