/** Runs a user's file in the sandbox: starts it for a game, and asks it one question at a time. */
import { Fault } from "../../src/engine/brains/user/guards"
import { Question } from "../../src/engine/brains/user/hosted"
import type { Maze } from "../../src/engine/maze"
import { quoted } from "../support/errors"
import { BrainFailure, CAUSES, errorOnLine, LogLine, momentOf, oneLine, whoAsks } from "./faults"
import { Futures } from "./look-ahead/futures"
import type { FullQuestion } from "./look-ahead/position"
import { BrainMaze, tableText, viewOf } from "./maze-view"
import { LONGEST_LOG_LINE, MAX_LOG_LINES } from "./interpreter/constants"
import type { Export, Host } from "./interpreter/guest"
import { API_NAMES, INTERFACE } from "./interpreter/modules"
import { Crash, Image, MAX_MEMORY, MAX_STEPS, Outcome, Process, Sandbox } from "./interpreter/sandbox"
import { randomStateFor } from "./random-state"
import { readScript, Script } from "./script"
import type { SourceFile } from "../content/text-file"
import { lineOfStoppedLoop } from "./syntax"

/**
 * The work that a board would count towards its limit, in the user's code and in searches. It is counted only
 * for a file that keeps to the board's subset.
 */
export interface Effort {
  code: number
  searches: number
}

export const NO_EFFORT: Effort = { code: 0, searches: 0 }

/** The result of asking one question. */
export interface Reply {
  /** The function's return value, as guest.ts formats it. It is undefined after a crash. */
  text?: string
  crash?: Crash
  randomState: number
  steps: number
  effort: Effort
  logs: LogLine[]
}

/** The program's state just after its top level has run. */
export interface StartState {
  maze: BrainMaze
  /** This is undefined if the top level used no random numbers, since the state then suits any seed. */
  seed?: number
  image?: Image
  crash?: Crash
  searches: boolean
  /** Whether it exports `modes = ALL_MODES`. If not, `functions` leaves out "scatter" and "flee". */
  hasAllModes: boolean
  functions: string[]
  /** The lines that the top level logged. */
  logs: string[]
}

/** A running copy of a user's file. */
export interface Instance extends Process {
  maze: BrainMaze
  /** The lines that will be passed on with its next reply. */
  logs: string[]
}

export function newInstance({ maze, image, logs }: StartState): Instance {
  return { maze, image: image!, logs: [...logs] }
}

function hostFor(maze: BrainMaze, food: ArrayLike<number>, logs: string[], futures?: Futures): Host {
  const view = viewOf(maze)
  return (request, detail) => {
    if (request === "exits") return view.exits
    if (request === "future") return futures!.answer(detail)
    if (request === "food") return tableText(food)
    if (request === "distance" || request === "route") return view.search(request, detail)
    if (logs.length < MAX_LOG_LINES) logs.push(oneLine(detail, LONGEST_LOG_LINE))
    else logs[MAX_LOG_LINES] = `(only ${MAX_LOG_LINES} lines are shown for each decision)`
    return ""
  }
}

export class UserProgram {
  readonly script: Script
  private latestStart?: StartState

  /** `noun` is "brain" or "bot", for messages. This throws if the file cannot start in `maze`. */
  constructor(
    readonly sandbox: Sandbox,
    readonly file: SourceFile,
    private readonly noun: string,
    maze: BrainMaze,
  ) {
    this.script = readScript(file)
    const { crash } = this.startFor(maze, 0)
    if (crash)
      throw errorOnLine(file.path, this.lineOf(crash), `as it started, the ${noun} ${causeOf(crash)}`)
    if (!this.script.tree.body.some(({ type }) => type.startsWith("Export"))) {
      const functions = noun === "bot" ? '"steer"' : '"target" or "turn"'
      const cause = `the file exports nothing; put the word "export" before the function ${functions}`
      throw errorOnLine(file.path, undefined, cause)
    }
  }

  get exports(): Pick<StartState, "functions" | "searches" | "hasAllModes"> {
    return this.latestStart!
  }

  /**
   * The top level may look at the maze and use random numbers, so it is run again when the maze or the seed
   * changes.
   */
  startFor(maze: BrainMaze, seed: number): StartState {
    const latest = this.latestStart
    if (latest?.maze === maze && (latest.seed ?? seed) === seed) return latest
    const { sandbox } = this
    const start: StartState = { maze, seed, searches: false, hasAllModes: false, functions: [], logs: [] }
    const host = hostFor(maze, [], start.logs)
    const loaded = sandbox.load(this.script.code, String(randomStateFor(seed)), host)
    if (loaded.crash) start.crash = loaded.crash
    else {
      const [stateAfter, searches, allModes, ...functions] = loaded.reply.split(" ")
      Object.assign(start, { functions, searches: searches === "1", image: sandbox.imageOf(loaded.process) })
      start.hasAllModes = allModes === "1"
      if (Number(stateAfter) === randomStateFor(seed)) start.seed = undefined
    }
    sandbox.discard(loaded.process)
    this.latestStart = start
    return start
  }

  /** Calls one of the file's exports. The instance must have started in this question's maze, with its seed. */
  ask(instance: Instance, call: Export, question: FullQuestion, food: ArrayLike<number>): Reply {
    const { sandbox } = this
    const lines = instance.logs.splice(0)
    const futures = new Futures(question, instance.maze as Maze, (steps) => sandbox.charge(steps))
    // Looking ahead changes the engine's own table of food until it is over.
    const host = hostFor(instance.maze, question.position ? new Uint8Array(food) : food, lines, futures)
    let outcome: Outcome
    try {
      outcome = sandbox.call(
        instance,
        "decide",
        JSON.stringify({ ...question, position: undefined, call }),
        host,
      )
    } finally {
      futures.close()
    }
    const totals = isFatal(outcome.crash) ? undefined : sandbox.call(instance, "totals", "", host)
    const [randomState, code, searches] =
      totals && !totals.crash ? totals.reply.split(" ").map(Number) : [question.randomState, 0, 0]
    const { round, frame } = question
    const logs = lines.map((text) => ({ path: this.file.path, who: whoAsks(question), round, frame, text }))
    const result = outcome.crash ? { crash: outcome.crash } : { text: outcome.reply }
    return { ...result, randomState, effort: { code, searches }, steps: outcome.steps, logs }
  }

  /** `problem` is either a crash, or a description of what was wrong with the result. */
  failure(call: Export, question: Question, problem: Crash | string): BrainFailure {
    const line = typeof problem === "string" ? undefined : this.lineOf(problem)
    const cause = typeof problem === "string" ? problem : causeOf(problem)
    const message = `the ${this.noun} ${quoted(this.file.name)} ${cause} (${momentOf(question)})`
    return new BrainFailure([
      { file: this.file.path, line: line ?? this.script.lines.get(call), cause: message },
    ])
  }

  private lineOf({ kind, line }: Crash): number | undefined {
    return line && kind === "steps" ? lineOfStoppedLoop(this.script.tree, line) : line
  }
}

/** Whether a crash has left its process unusable. */
export function isFatal(crash: Crash | undefined): boolean {
  return crash !== undefined && crash.kind !== "threw"
}

function causeOf({ kind, fault = Fault.Threw, name = "", message = "" }: Crash): string {
  if (kind === "steps")
    return `did not return within ${MAX_STEPS.toLocaleString("en")} steps of work; it may be in an endless loop, or searching too far`
  if (kind === "memory") return `used more than ${MAX_MEMORY >> 20} MB of memory`
  if (kind === "depth") return "nested its calls too deeply; a function may be calling itself without end"
  if (fault !== Fault.Threw && fault in CAUSES)
    return `${CAUSES[fault]}${message && `: ${oneLine(message, 2 * LONGEST_LOG_LINE)}`}`
  const kindOfError = name && name !== "Error" ? `${oneLine(name, 40)}: ` : ""
  const isNotImported = API_NAMES.some((each) => message === `'${each}' is not defined`)
  const cure = isNotImported ? `; import it from "${INTERFACE}" at the top of the file` : ""
  return `${CAUSES[Fault.Threw]}${message && `: ${kindOfError}${oneLine(message, LONGEST_LOG_LINE)}`}${cure}`
}
