/** A user's ghost brain, which runs in the sandbox and answers the engine's questions. */
import { BrainKind, BrainShape, FAILED } from "../../src/engine/brains/user/adapter"
import { Fault } from "../../src/engine/brains/user/guards"
import { Answer, Question } from "../../src/engine/brains/user/hosted"
import { targetOfTile, Tile } from "../../src/engine/brains/user/api"
import { Direction, has } from "../../src/engine/geometry"
import { Mode } from "../../src/engine/ghost"
import { BrainFailure, CAUSES, errorOnLine, LogLine, oneLine } from "./faults"
import type { FullQuestion } from "./look-ahead/position"
import { BrainMaze } from "./maze-view"
import { Effort, Instance, isFatal, newInstance, NO_EFFORT, Reply, StartState, UserProgram } from "./program"
import { NOT_A_DIRECTION } from "./interpreter/constants"
import type { Export } from "./interpreter/guest"
import { Image, Sandbox } from "./interpreter/sandbox"
import { Script } from "./script"
import type { SourceFile } from "../content/text-file"

/** A history keeps the checkpoints that it has used most recently, up to this many bytes. */
const MAX_CHECKPOINT_BYTES = 64 << 20

export interface UserBrain extends BrainShape {
  name: string
  path: string
  checksum: string
  script: Script
  /** Games that share snapshots must also share a history. */
  newHistory(): History
}

export interface Decision {
  answer: Answer
  /** The target or turn that the brain chose, unless it failed. */
  target?: Tile
  turn?: Direction
  failure?: BrainFailure
  logs: LogLine[]
  /** The steps of work that the decision took in the sandbox. */
  steps: number
  effort: Effort
}

/**
 * Loads a brain and checks its exports. That means running its top level, which needs a maze; any maze will
 * do.
 */
export function loadBrain(sandbox: Sandbox, file: SourceFile, maze: BrainMaze): UserBrain {
  const program = new UserProgram(sandbox, file, "brain", maze)
  const { functions, searches, hasAllModes } = program.exports
  const [aims, turns] = [functions.includes("target"), functions.includes("turn")]
  if (aims === turns || (turns && searches)) {
    const hint = functions.join() === "steer" ? "this is a Pac-Man bot, so give it with --bot; " : ""
    const rule =
      'a brain exports a function "target", with "searches" if it likes, or else only a function "turn"'
    throw errorOnLine(file.path, undefined, hint + rule)
  }
  const [scatters, flees] = [functions.includes("scatter"), functions.includes("flee")]
  const { lines, imports } = program.script
  if (imports.has("ALL_MODES") && !hasAllModes)
    throw errorOnLine(
      file.path,
      imports.get("ALL_MODES"),
      'to use ALL_MODES, write "export const modes = ALL_MODES"',
    )
  if (hasAllModes && !scatters && !flees)
    throw errorOnLine(
      file.path,
      lines.get("modes"),
      'a brain with ALL_MODES also exports a function "scatter" or "flee", or both',
    )
  return {
    name: file.name,
    path: file.path,
    checksum: program.script.checksum,
    kind: turns ? BrainKind.Turn : searches ? BrainKind.Search : BrainKind.Target,
    scatters,
    flees,
    script: program.script,
    newHistory: () => new History(program, turns ? "turn" : "target"),
  }
}

/** Returns the name of the function that answers a question. `chase` is the brain's "target" or "turn". */
export function exportFor({ decides }: Question, chase: Export): Export {
  return decides === Mode.Scatter ? "scatter" : decides === Mode.Frightened ? "flee" : chase
}

function bytesOf({ variables, heap }: Image): number {
  return variables.length + heap.length
}

/** One decision. `question.memory` is the version of the decision before it. */
interface Entry {
  question: FullQuestion
  food: Uint8Array
  decision: Decision
}

/**
 * Records a brain's decisions, so that its memory can be rewound with the game.
 *
 * Each decision gives the brain's memory a new version number, which the engine sends back with its next
 * question. If that is not the latest version, the game has been rewound. The brain then goes back to a
 * checkpoint, or to the start of the round, and is asked again the questions that led from there to that
 * version. The result is kept as a new checkpoint, because a search rewinds to the same places many times.
 */
export class History {
  /** The entry for version n is at index n - 1. */
  private readonly entries: Entry[] = []
  /**
   * Maps a question, as JSON, to the entries that answered it. There can be several, with different food left
   * in the maze.
   */
  private readonly answered = new Map<string, Entry[]>()
  /** Copies of the brain's memory by version, with the least recently used first. */
  private readonly checkpoints = new Map<number, Image>()
  private checkpointBytes = 0
  /** The brain as the last entry left it. */
  private latest?: Instance
  /** The entries after this many were made while looking ahead. */
  private entriesPlayed = 0

  constructor(
    private readonly program: UserProgram,
    private readonly chase: Export,
  ) {}

  decide(question: FullQuestion, food: ArrayLike<number>, maze: BrainMaze): Decision {
    this.forgetLookingAhead()
    const decision = this.lookAhead(question, food, maze)
    this.entriesPlayed = this.entries.length
    return decision
  }

  /** Makes a decision for moves that will be undone. The version that it gives lasts until the next `decide`. */
  lookAhead(question: FullQuestion, food: ArrayLike<number>, maze: BrainMaze): Decision {
    const { program } = this
    const start = program.startFor(maze, question.seed)
    if (start.crash)
      return this.decisionFrom(
        { crash: start.crash, randomState: question.randomState, steps: 0, effort: NO_EFFORT, logs: [] },
        question,
        0,
      )
    const key = JSON.stringify(question)
    const isSameFood = (entry: Entry): boolean => entry.food.every((byte, tile) => byte === food[tile])
    const earlier = this.answered.get(key) ?? []
    const repeated = earlier.find(isSameFood)
    if (repeated) return repeated.decision

    const instance = this.instanceAt(question.memory, start)
    const reply = program.ask(instance, exportFor(question, this.chase), question, food)
    this.latest = instance
    // A crash that the interpreter cannot recover from wipes the brain's memory.
    if (isFatal(reply.crash)) this.discardLatest()
    const version = this.latest ? this.entries.length + 1 : 0
    const last = this.entries.at(-1)
    const kept = last && isSameFood(last) ? last.food : Uint8Array.from(food)
    const entry = { question, food: kept, decision: this.decisionFrom(reply, question, version) }
    this.entries.push(entry)
    this.answered.set(key, [...earlier, entry])
    return entry.decision
  }

  private forgetLookingAhead(): void {
    while (this.entries.length > this.entriesPlayed) {
      this.discardLatest()
      this.dropCheckpoint(this.entries.length)
      const key = JSON.stringify(this.entries.pop()!.question)
      const repeats = this.answered.get(key)!
      repeats.pop()
      if (!repeats.length) this.answered.delete(key)
    }
  }

  private instanceAt(version: number, start: StartState): Instance {
    if (this.latest && version === this.entries.length) return this.latest
    this.discardLatest()
    const missed: Entry[] = []
    let at = version
    while (at && !this.checkpoints.has(at)) {
      missed.push(this.entries[at - 1])
      at = this.entries[at - 1].question.memory
    }
    const instance = at
      ? { maze: start.maze, image: this.checkpoints.get(at)!, logs: [] }
      : newInstance(start)
    for (const { question, food } of missed.reverse())
      this.program.ask(instance, exportFor(question, this.chase), question, food)
    if (version) this.keepCheckpoint(version, this.program.sandbox.imageOf(instance))
    return instance
  }

  private discardLatest(): void {
    if (this.latest) this.program.sandbox.discard(this.latest)
    this.latest = undefined
  }

  private keepCheckpoint(version: number, image: Image): void {
    this.dropCheckpoint(version)
    this.checkpointBytes += bytesOf(image)
    for (const oldest of this.checkpoints.keys()) {
      if (this.checkpointBytes <= MAX_CHECKPOINT_BYTES) break
      this.dropCheckpoint(oldest)
    }
    this.checkpoints.set(version, image)
  }

  private dropCheckpoint(version: number): void {
    const image = this.checkpoints.get(version)
    if (image) this.checkpointBytes -= bytesOf(image)
    this.checkpoints.delete(version)
  }

  private decisionFrom(
    { text, crash, randomState, steps, effort, logs }: Reply,
    question: Question,
    memory: number,
  ): Decision {
    const decision: Decision = { answer: { choice: FAILED, randomState, memory }, logs, steps, effort }
    const [first, second] = text?.split(" ").map(Number) ?? []
    const call = exportFor(question, this.chase)
    if (crash) decision.failure = this.program.failure(call, question, crash)
    else if (call === "target" || call === "scatter") {
      decision.target = { x: first || 0, y: second || 0 }
      decision.answer.choice = targetOfTile(decision.target)
    } else if (first in Direction && has(question.exits, first)) {
      decision.turn = first
      decision.answer.choice = first
    } else {
      const exits = [0, 1, 2, 3].filter((exit) => has(question.exits, exit)).map((exit) => Direction[exit])
      const chosen = Direction[first] ?? oneLine(text!.slice(NOT_A_DIRECTION.length), 60)
      const cause = `${CAUSES[Fault.IllegalTurn]}: ${chosen}, where the exits are ${new Intl.ListFormat("en-GB").format(exits)}`
      decision.failure = this.program.failure(call, question, cause)
    }
    return decision
  }
}
