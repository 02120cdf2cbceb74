/** A user's Pac-Man, which runs in the same sandbox as a brain and sees the same game. This module also runs in the browser. */
import { Question } from "../../../src/engine/brains/own/hosted"
import { CENTRED } from "../../../src/engine/geometry"
import { UserError } from "../../support/errors"
import { BrainFailure, LogLine, oneLine } from "./faults"
import { BrainMaze } from "./maze-view"
import { diceFor, isFatal, UserProgram } from "./program"
import { Process, Sandbox } from "./sandbox/sandbox"
import { SourceFile } from "./script"

/** It is asked on each new tile, and after this many frames on the same one. */
const MOST_FRAMES_UNASKED = 6

export interface OwnBot {
  name: string
  path: string
  checksum: string
  /** One for each game. */
  newPlayer(): BotPlayer
}

export interface BotMove {
  /** It is CENTRED after a failure. */
  stick: number
  failure?: BrainFailure
  logs: LogLine[]
  /** The work that it took, which is 0 on a frame when it was not asked. */
  steps: number
}

/** `maze` is any maze in which to try starting it. */
export function openBot(sandbox: Sandbox, file: SourceFile, maze: BrainMaze): OwnBot {
  const program = new UserProgram(sandbox, file, "bot", maze)
  const { functions } = program.exports
  if (!functions.includes("steer")) {
    const hint = functions.length ? "this is a ghost brain, so give it with --brain; " : ""
    throw new UserError(`${file.path}: ${hint}a bot exports a function "steer"`)
  }
  return {
    name: file.name,
    path: file.path,
    checksum: program.script.checksum,
    newPlayer: () => new BotPlayer(program),
  }
}

export class BotPlayer {
  private process?: Process
  /** It has random numbers of its own, so that its saved game plays the same without it. */
  private dice = 0
  private lastAsked?: Question
  private stick = CENTRED

  constructor(private readonly program: UserProgram) {}

  /** Call it before each frame of play, with questionFor(PACMAN_ASKS). */
  steer(question: Question, food: ArrayLike<number>, maze: BrainMaze): BotMove {
    const { program, lastAsked: last } = this
    const { round, frame, pacman } = question
    if (last?.round !== round || frame < last.frame) {
      this.forget()
      this.dice = diceFor(~(question.seed + Math.imul(round, 0x9e3779b1)))
    } else if (
      pacman.x === last.pacman.x &&
      pacman.y === last.pacman.y &&
      frame - last.frame < MOST_FRAMES_UNASKED
    )
      return { stick: this.stick, logs: [], steps: 0 }

    this.lastAsked = question
    this.stick = CENTRED
    const start = program.startFor(maze, question.seed)
    if (start.crash)
      return { stick: CENTRED, failure: program.failure("steer", question, start.crash), logs: [], steps: 0 }
    this.process ??= { image: start.image! }
    const { text, crash, dice, logs, steps } = program.ask(
      this.process,
      "steer",
      { ...question, dice: this.dice },
      food,
      start,
    )
    this.dice = dice
    if (isFatal(crash)) this.forget()
    if (/^[0-3]$/.test(text ?? "")) return { stick: (this.stick = Number(text)), logs, steps }
    const problem =
      crash ?? `gave something that is not a Direction: ${oneLine(text!.slice("? ".length), 60)}`
    return { stick: CENTRED, failure: program.failure("steer", question, problem), logs, steps }
  }

  private forget(): void {
    if (this.process) this.program.sandbox.discard(this.process)
    this.process = undefined
  }
}
