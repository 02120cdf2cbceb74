/**
 * Plays a comparison's games one at a time. If a game cannot be finished, it reports whether the brain or the
 * bot failed.
 */
import { game } from "../../src/engine/game"
import { describeLog } from "../sandbox/faults"
import { startBot, startBrain } from "../sandbox/start"
import { Hooks, playerClass, useBrains } from "../sandbox/in-engine"
import { UserBot } from "../sandbox/bot"
import { UserBrain } from "../sandbox/brain"
import type { SourceFile } from "../content/text-file"
import { ARCADE_GAME } from "../content/choices"
import { checksumsOf } from "../content/checksums"
import { setupFor } from "../content/game-setup"
import { builtInMaze } from "../content/maze/built-in"
import { CompiledMaze, compileMaze } from "../content/maze/compile"
import { parseMaze } from "../content/maze/parse"
import { NamedTemper } from "../content/temper-file"
import { formatStickFile, newStickFile, recordFrame } from "../content/stick-file"
import { Fault, FileError, UserError } from "../support/errors"
import { Bot } from "../lab/bot"
import { PlayerClass } from "../lab/play-bot"
import { FarSightedBot } from "../lab/far-sighted-bot"
import { Entrant } from "./entrants"
import { Outcome, playGame } from "../lab/games"

export const BUILT_IN_BOTS: Record<string, PlayerClass> = { plain: Bot, "far-sighted": FarSightedBot }

/**
 * A file can keep within the limit for each decision and still take hours, so a whole game has a limit too.
 */
const MAX_STEPS_PER_GAME = 200_000_000_000
const MAX_LOG_LINES = 20

export type Side = "brain" | "bot"

/** The settings that all the games of a comparison share. */
export interface Settings {
  level: number
  temper: string
  tempers?: NamedTemper[]
  /** The user's own mazes. */
  mazeFiles?: SourceFile[]
}

export interface Pairing extends Record<Side, Entrant> {
  maze: string
  seed: number
  isRecorded: boolean
}

/** Why a file is out of the comparison. */
export interface Forfeit {
  side: Side
  message: string
  /** Where the failure is in the file, if that is known. */
  fault?: Fault
  /** Whether it is a bot that was given as a brain, or the reverse. */
  isOtherSide?: boolean
}

export interface Result {
  outcome?: Outcome
  failure?: Forfeit & { isInPlay: boolean }
  /** The text of the game's .stick file. If the game failed, it ends at the failure. */
  recording?: string
  /** The first lines that each side logged. */
  logs: Record<Side, string[]>
}

/** Carries a user's error out of the engine, with the side whose file caused it. */
class Forfeited extends Error {
  constructor(readonly forfeit: Forfeit) {
    super(forfeit.message)
  }
}

const START = { brain: startBrain, bot: startBot }

async function forfeitOnLoading(side: Side, file: SourceFile, error: Error): Promise<Forfeit> {
  if (!(error instanceof UserError))
    return { side, message: `${file.path}: it could not be read: ${error.message}` }
  const fault = error instanceof FileError ? error.faults[0] : undefined
  // A fault that is on a line would stop the file on either side.
  const isOtherSide =
    !fault?.line && (await START[side === "brain" ? "bot" : "brain"](file).then(Boolean, () => false))
  return { side, message: error.message, fault, isOtherSide }
}

/** Says why a file cannot start, if it cannot. */
export function checkFile(side: Side, file: SourceFile): Promise<Forfeit | undefined> {
  return START[side](file).then(
    () => undefined,
    (error: Error) => forfeitOnLoading(side, file, error),
  )
}

function hooksFor(side: Side, { name, path }: Entrant, logs: string[]): Hooks {
  let stepsLeft = MAX_STEPS_PER_GAME
  return {
    onLog(line) {
      if (logs.length < MAX_LOG_LINES) logs.push(describeLog(line))
    },
    onDecision({ steps }) {
      stepsLeft -= steps
      if (stepsLeft >= 0) return
      const limit = MAX_STEPS_PER_GAME.toLocaleString("en")
      const message = `${path}: the ${side} "${name}" took more than ${limit} steps of work in one game`
      throw new Forfeited({ side, message })
    },
    onFailure({ message, faults: [fault] }) {
      throw new Forfeited({ side, message, fault })
    },
  }
}

export class Referee {
  private readonly mazes = new Map<string, CompiledMaze>()
  /** Games arrive grouped by brain and then by bot, so only the latest of each is kept loaded. */
  private brain?: UserBrain
  private bot?: UserBot

  constructor(private readonly settings: Settings) {
    for (const { name, path, text } of settings.mazeFiles ?? [])
      this.mazes.set(name, compileMaze(name, parseMaze(text, path)))
  }

  async play(pairing: Pairing): Promise<Result> {
    const result: Result = { logs: { brain: [], bot: [] } }
    let isInPlay = false
    try {
      this.brain = await this.opened("brain", pairing, this.brain, startBrain)
      this.bot = await this.opened("bot", pairing, this.bot, startBot)
      isInPlay = true
      this.playOpened(pairing, result)
    } catch (error) {
      if (!(error instanceof Forfeited)) throw error
      result.failure = { ...error.forfeit, isInPlay }
    }
    return result
  }

  private async opened<Own extends { name: string }>(
    side: Side,
    pairing: Pairing,
    latest: Own | undefined,
    open: (file: SourceFile) => Promise<Own>,
  ): Promise<Own | undefined> {
    const { name, path, text } = pairing[side]
    if (path === undefined || text === undefined) return undefined
    try {
      return latest?.name === name ? latest : await open({ name, path, text })
    } catch (error) {
      throw new Forfeited(await forfeitOnLoading(side, { name, path, text }, error as Error))
    }
  }

  private playOpened({ brain, bot, maze: mazeName, seed, isRecorded }: Pairing, result: Result): void {
    const { tempers, level, temper } = this.settings
    const brains = this.brain ? [this.brain] : []
    useBrains(brains, hooksFor("brain", brain, result.logs.brain))
    const Player = this.bot
      ? playerClass(this.bot, hooksFor("bot", bot, result.logs.bot))
      : BUILT_IN_BOTS[bot.name]
    const maze = this.mazes.get(mazeName) ?? builtInMaze(mazeName)
    const choices = { ...ARCADE_GAME, level, temper, ghosts: brain.name, maze: maze.name, seed }
    const setup = setupFor(choices, maze, tempers)
    const file = newStickFile(choices, checksumsOf([maze], [setup.temper], brains))
    try {
      result.outcome = playGame(setup, seed, Player, (stick) => recordFrame(file, game.rounds, stick))
      file.scores = [result.outcome.score]
    } finally {
      if (file.rounds.length && (isRecorded || !result.outcome)) result.recording = formatStickFile(file)
    }
  }
}
