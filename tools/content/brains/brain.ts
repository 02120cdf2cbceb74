/** A user's ghost brain, which answers the engine's questions from the sandbox. This module also runs in the browser. */
import { BrainKind, FAILED } from "../../../src/engine/brains/own/adapter"
import { Fault } from "../../../src/engine/brains/own/guards"
import { Answer, Question } from "../../../src/engine/brains/own/hosted"
import { targetOfTile, Tile } from "../../../src/engine/brains/own/senses"
import { Direction, has } from "../../../src/engine/geometry"
import { UserError } from "../../support/errors"
import { BrainFailure, CAUSES, LogLine, oneLine } from "./faults"
import { BrainMaze } from "./maze-view"
import { Effort, Export, isFatal, NO_EFFORT, Reply, Start, UserProgram } from "./program"
import { Process, Sandbox } from "./sandbox/sandbox"
import { Script, SourceFile } from "./script"

export interface OwnBrain {
  name: string
  path: string
  checksum: string
  kind: BrainKind
  script: Script
  /** The name of something in which it can remember, if one is known. */
  readonly memory?: string
  /** Games that share snapshots must share a history. */
  newHistory(): History
}

export interface Decision {
  answer: Answer
  /** What the brain chose, if it did not fail. */
  target?: Tile
  turn?: Direction
  failure?: BrainFailure
  logs: LogLine[]
  /** The work that it took in the sandbox. */
  steps: number
  effort: Effort
}

/** `maze` is any maze in which to try starting it. */
export function openBrain(sandbox: Sandbox, file: SourceFile, maze: BrainMaze): OwnBrain {
  const program = new UserProgram(sandbox, file, "brain", maze)
  const { functions, searches } = program.exports
  const [aims, turns] = [functions.includes("target"), functions.includes("turn")]
  if (aims === turns || (turns && searches)) {
    const isBot = functions.join() === "steer"
    const cause =
      'a brain exports a function "target", with "searches" if it likes, or else only a function "turn"'
    throw new UserError(
      `${file.path}: ${isBot ? "this is a Pac-Man bot, so give it with --bot; " : ""}${cause}`,
    )
  }
  return {
    name: file.name,
    path: file.path,
    checksum: program.script.checksum,
    kind: turns ? BrainKind.Turn : searches ? BrainKind.Search : BrainKind.Target,
    script: program.script,
    get memory(): string | undefined {
      return program.memory
    },
    newHistory: () => new History(program, turns ? "turn" : "target"),
  }
}

/** A decision of a brain that remembers. Its question holds the ticket of the one before it. */
interface Entry {
  question: Question
  food: Uint8Array
  decision: Decision
}

/**
 * The decisions of a brain that remembers, so that it can be taken back to any of them. Each is given a ticket, which the engine
 * hands back with its next question. If that is not the latest ticket, the game has been wound back, and the brain is started
 * afresh and asked again all the questions that led to that ticket. A brain with no memory needs none of this, and keeps ticket 0.
 */
export class History {
  /** By ticket, from 1. */
  private readonly entries: Entry[] = []
  /** By the text of a question, the entries that answer it. They differ in their food. */
  private readonly answered = new Map<string, Entry[]>()
  private live?: { process: Process; ticket: number; start: Start }

  constructor(
    private readonly program: UserProgram,
    private readonly call: Export,
  ) {}

  decide(question: Question, food: ArrayLike<number>, maze: BrainMaze): Decision {
    const { program } = this
    const start = program.startFor(maze, question.seed)
    if (start.crash)
      return this.decisionFrom(
        { crash: start.crash, dice: question.dice, steps: 0, effort: NO_EFFORT, logs: [] },
        question,
        0,
      )
    if (program.memory) return this.decideWithMemory(question, food, start)

    const reply = this.askOnce({ image: start.frozen! }, question, food, start)
    // Changing a frozen constant is a TypeError. If that is all that went wrong, this is the first thing that it remembers.
    if (reply.crash?.name === "TypeError") {
      const { crash } = this.askOnce({ image: start.image! }, question, food, start)
      if (crash?.message !== reply.crash.message) {
        program.memory = `the constant that line ${reply.crash.line} changes`
        return this.decideWithMemory(question, food, start)
      }
    }
    return this.decisionFrom(reply, question, 0)
  }

  private askOnce(process: Process, question: Question, food: ArrayLike<number>, start: Start): Reply {
    const reply = this.program.ask(process, this.call, question, food, start)
    this.program.sandbox.discard(process)
    return reply
  }

  private decideWithMemory(question: Question, food: ArrayLike<number>, start: Start): Decision {
    const key = JSON.stringify(question)
    const isSameFood = (entry: Entry): boolean => entry.food.every((byte, tile) => byte === food[tile])
    const earlier = this.answered.get(key) ?? []
    const repeated = earlier.find(isSameFood)
    if (repeated) return repeated.decision

    const process = this.processAt(question.memory, start)
    const reply = this.program.ask(process, this.call, question, food, start)
    // A crash that the interpreter cannot go on from leaves the brain with no memory.
    const ticket = isFatal(reply.crash) ? 0 : this.entries.length + 1
    this.live = ticket ? { process, ticket, start } : void this.program.sandbox.discard(process)
    const last = this.entries.at(-1)
    const kept = last && isSameFood(last) ? last.food : Uint8Array.from(food)
    const entry = { question, food: kept, decision: this.decisionFrom(reply, question, ticket) }
    this.entries.push(entry)
    this.answered.set(key, [...earlier, entry])
    return entry.decision
  }

  private processAt(ticket: number, start: Start): Process {
    const live = this.live?.start === start ? this.live : undefined
    const missed: Entry[] = []
    let at = ticket
    for (; at && at !== live?.ticket; at = missed.at(-1)!.question.memory) missed.push(this.entries[at - 1])
    if (!at && this.live) this.program.sandbox.discard(this.live.process)
    const process = at ? live!.process : { image: start.image! }
    for (const { question, food } of missed.reverse())
      this.program.ask(process, this.call, question, food, start)
    return process
  }

  private decisionFrom(
    { text, crash, dice, steps, effort, logs }: Reply,
    question: Question,
    memory: number,
  ): Decision {
    const decision: Decision = { answer: { choice: FAILED, dice, memory }, logs, steps, effort }
    const [first, second] = text?.split(" ").map(Number) ?? []
    if (crash) decision.failure = this.program.failure(this.call, question, crash)
    else if (this.call === "target") {
      decision.target = { x: first || 0, y: second || 0 }
      decision.answer.choice = targetOfTile(decision.target)
    } else if (first === (first & 3) && has(question.exits, first))
      decision.turn = decision.answer.choice = first
    else {
      const exits = [0, 1, 2, 3].filter((exit) => has(question.exits, exit)).map((exit) => Direction[exit])
      const chosen = Direction[first] ?? oneLine(text!.slice("? ".length), 60)
      const cause = `${CAUSES[Fault.IllegalTurn]}: ${chosen}, where the exits are ${new Intl.ListFormat("en-GB").format(exits)}`
      decision.failure = this.program.failure(this.call, question, cause)
    }
    return decision
  }
}
