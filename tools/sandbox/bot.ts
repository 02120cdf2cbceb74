/** A user's Pac-Man bot. It runs in the same sandbox as a brain, and sees the same game. */
import { Question } from "../../src/engine/brains/user/hosted"
import { CENTRED } from "../../src/engine/geometry"
import { BrainFailure, errorOnLine, LogLine, oneLine } from "./faults"
import type { FullQuestion } from "./look-ahead/position"
import { BrainMaze } from "./maze-view"
import { Instance, isFatal, newInstance, UserProgram } from "./program"
import { botRandomState } from "./random-state"
import { NOT_A_DIRECTION } from "./interpreter/constants"
import { Sandbox } from "./interpreter/sandbox"
import type { SourceFile } from "../content/text-file"

/** A bot is asked when Pac-Man enters a tile, and again whenever he has stayed there for this many frames. */
const MAX_FRAMES_UNASKED = 6

export interface UserBot {
  name: string
  path: string
  checksum: string
  /** Whether its questions need the position. */
  looksAhead: boolean
  /** Each game needs a new player. */
  newPlayer(): BotPlayer
}

export interface BotMove {
  /** The stick's direction, which is CENTRED if the bot failed. */
  stick: number
  failure?: BrainFailure
  logs: LogLine[]
  /** The steps of work that the bot took. This is 0 on a frame when it was not asked. */
  steps: number
}

/**
 * Loads a bot and checks its exports. That means running its top level, which needs a maze; any maze will do.
 */
export function loadBot(sandbox: Sandbox, file: SourceFile, maze: BrainMaze): UserBot {
  const program = new UserProgram(sandbox, file, "bot", maze)
  const { functions } = program.exports
  if (!functions.includes("steer")) {
    const hint = functions.length ? "this is a ghost brain, so give it with --brain; " : ""
    throw errorOnLine(file.path, undefined, `${hint}a bot exports a function "steer"`)
  }
  return {
    name: file.name,
    path: file.path,
    checksum: program.script.checksum,
    looksAhead: program.script.looksAhead,
    newPlayer: () => new BotPlayer(program),
  }
}

export class BotPlayer {
  private instance?: Instance
  /** A bot has its own random numbers, so that its saved game plays the same when the bot is not there. */
  private randomState = 0
  private lastAsked?: Question
  private stick = CENTRED

  constructor(private readonly program: UserProgram) {}

  /** Whether steer() would ask the bot. Only then does the question need a position. */
  isDue(question: Question): boolean {
    if (this.isNewRound(question)) return true
    const { pacman, frame } = this.lastAsked!
    const hasMoved = question.pacman.x !== pacman.x || question.pacman.y !== pacman.y
    return hasMoved || question.frame - frame >= MAX_FRAMES_UNASKED
  }

  /** Call this before each frame of play, with questionFor(PACMAN_ASKS). */
  steer(question: FullQuestion, food: ArrayLike<number>, maze: BrainMaze): BotMove {
    const { program } = this
    if (!this.isDue(question)) return { stick: this.stick, logs: [], steps: 0 }
    if (this.isNewRound(question)) {
      this.forget()
      this.randomState = botRandomState(question.seed, question.round)
    }

    this.lastAsked = question
    this.stick = CENTRED
    const start = program.startFor(maze, question.seed)
    if (start.crash)
      return { stick: CENTRED, failure: program.failure("steer", question, start.crash), logs: [], steps: 0 }
    this.instance ??= newInstance(start)
    const { text, crash, randomState, logs, steps } = program.ask(
      this.instance,
      "steer",
      { ...question, randomState: this.randomState },
      food,
    )
    this.randomState = randomState
    if (isFatal(crash)) this.forget()
    if (/^[0-3]$/.test(text ?? "")) {
      this.stick = Number(text)
      return { stick: this.stick, logs, steps }
    }
    const problem =
      crash ?? `gave something that is not a Direction: ${oneLine(text!.slice(NOT_A_DIRECTION.length), 60)}`
    return { stick: CENTRED, failure: program.failure("steer", question, problem), logs, steps }
  }

  private isNewRound({ round, frame }: Question): boolean {
    return this.lastAsked?.round !== round || frame < this.lastAsked.frame
  }

  private forget(): void {
    if (this.instance) this.program.sandbox.discard(this.instance)
    this.instance = undefined
  }
}
