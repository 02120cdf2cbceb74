/**
 * Trains a bot, for the page and for `dotcade train`. It plays seeded games in which the bot's `learn` is
 * called in place of `steer`, and reports the bot's `weights` as they change. How they change is up to the bot.
 */
import type { Program } from "acorn"
import type { Question } from "../../src/engine/brains/user/hosted"
import { game, Phase } from "../../src/engine/game"
import { player } from "../../src/engine/player"
import { setupFor } from "../content/game-setup"
import { builtInMaze, DEFAULT_MAZE } from "../content/maze/built-in"
import type { SourceFile } from "../content/text-file"
import { botGame } from "../lab/play-bot"
import { BotPlayer, loadBot } from "../sandbox/bot"
import { BrainFailure, errorOnLine, LogLine, oneLine } from "../sandbox/faults"
import { playerClass } from "../sandbox/in-engine"
import type { Export } from "../sandbox/interpreter/guest"
import type { Crash, Sandbox } from "../sandbox/interpreter/sandbox"
import { Instance, Reply, UserProgram } from "../sandbox/program"
import { namesIn } from "../sandbox/syntax"
import { quoted } from "../support/errors"
import { FIRST_TRAINING_SEED } from "./training-plan"
import { weightNamesIn, Weights } from "./weights"

const MOVES_BETWEEN_REPORTS = 200
/** Without a limit, a bot that only hides would spend all of its training in one game. */
const MAX_FRAMES_IN_A_GAME = 36_000
const MAX_WEIGHTS = 1000

/** The second argument of `learn`. brain.d.cts explains its fields. */
interface Feedback {
  points: number
  wasCaught: boolean
  progress: number
}

export interface TrainingReport {
  /** The share of the training that is done, from 0 to 1. */
  progress: number
  /** The score of each game that has ended. */
  scores: number[]
  weights: Weights
}

/** A bot whose memory lasts through every round and game, and that is asked `learn` in place of `steer`. */
class Learner extends UserProgram {
  moves = 0
  /** What has happened since the last move. */
  points = 0
  wasCaught = false
  private instance?: Instance

  constructor(
    sandbox: Sandbox,
    file: SourceFile,
    private readonly allMoves: number,
  ) {
    super(sandbox, file, "bot", builtInMaze(DEFAULT_MAZE))
  }

  override ask(fresh: Instance, _call: Export, question: Question, food: ArrayLike<number>): Reply {
    const { points, wasCaught } = this
    const feedback: Feedback = { points, wasCaught, progress: this.moves++ / this.allMoves }
    this.points = 0
    this.wasCaught = false
    // This is a copy, because the player discards its own instance when a round ends.
    this.instance ??= { ...fresh }
    return super.ask(this.instance, "learn", { ...question, feedback } as Question, food)
  }

  override failure(_call: Export, question: Question, problem: Crash | string): BrainFailure {
    return super.failure("learn", question, problem)
  }

  weights(): Weights {
    const refuse = (cause: string): never => {
      throw errorOnLine(this.file.path, this.script.lines.get("weights"), cause)
    }
    const outcome = this.sandbox.call(this.instance!, "weights", "", () => "")
    const pairs = outcome.crash ? undefined : (JSON.parse(outcome.reply) as unknown)
    if (!Array.isArray(pairs)) return refuse("the weights could not be read")
    if (pairs.length > MAX_WEIGHTS) refuse(`there are more than ${MAX_WEIGHTS.toLocaleString("en")} weights`)
    return new Map(
      pairs.map(([name, text]): [string, number] => {
        if (Number.isFinite(Number(text))) return [String(name), Number(text)]
        return refuse(
          `the weight ${quoted(String(name))} has become ${oneLine(String(text), 40)}. One value that is not a number spoils every weight, so look in learn for a feature that is not one, or for a new weight that is read without "?? 0". Otherwise try a smaller learning rate`,
        )
      }),
    )
  }
}

function exportedNames({ body }: Program): string[] {
  return body.flatMap((node) => {
    if (node.type !== "ExportNamedDeclaration") return []
    const { declaration, specifiers } = node
    if (!declaration) return specifiers.flatMap(({ exported }) => namesIn(exported))
    return declaration.type === "VariableDeclaration"
      ? declaration.declarations.flatMap(({ id }) => namesIn(id))
      : [declaration.id.name]
  })
}

/**
 * Yields a report now and then, and one after the last move. The same file always learns the same weights.
 * It throws at the bot's first failure.
 */
export function* train(
  sandbox: Sandbox,
  file: SourceFile,
  moves: number,
  onLog?: (line: LogLine) => void,
): Generator<TrainingReport, void> {
  const bot = loadBot(sandbox, file, builtInMaze(DEFAULT_MAZE))
  weightNamesIn(file)
  const learner = new Learner(sandbox, file, moves)
  if (!exportedNames(learner.script.tree).includes("learn"))
    throw errorOnLine(file.path, undefined, 'to be trained, a bot exports a function "learn"')
  const Player = playerClass({ ...bot, newPlayer: () => new BotPlayer(learner) }, { onLog })
  const scores: number[] = []
  let nextReport = 0

  for (let seed = FIRST_TRAINING_SEED; ; seed++) {
    let [score, wasPlaying] = [0, false]
    const frames = botGame(setupFor({ seed }), seed, MAX_FRAMES_IN_A_GAME, Player)
    while (!frames.next().done) {
      learner.points += player.score - score
      score = player.score
      if (wasPlaying && game.phase === Phase.Caught) learner.wasCaught = true
      wasPlaying = game.phase === Phase.Playing
      if (learner.moves < Math.min(nextReport + MOVES_BETWEEN_REPORTS, moves)) continue
      nextReport = learner.moves
      yield { progress: learner.moves / moves, scores: [...scores], weights: learner.weights() }
      if (learner.moves === moves) return
    }
    scores.push(score)
  }
}
