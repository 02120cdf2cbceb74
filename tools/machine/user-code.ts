/**
 * Passes the firmware's questions to a user's brains and bot, and records what they did. This module also
 * runs in the browser.
 */
import { GamePart, GhostPart, PACMAN_ASKS, Question } from "../../src/engine/brains/user/hosted"
import { Choices, CHOICES } from "../../src/engine/choices"
import { CENTRED, Direction } from "../../src/engine/geometry"
import type { Maze } from "../../src/engine/maze"
import { Tile } from "../../src/engine/brains/user/api"
import {
  BOT_MOVE,
  BRAIN_DECISION,
  DOES_BOT_PLAY,
  FOOD,
  GHOST,
  HOSTED_BRAINS,
  LOOKS_AHEAD,
  Moment,
  POSITION,
  TURN_PLANNED,
} from "../../src/screens/host/messages"
import type { BotMove, BotPlayer, UserBot } from "../sandbox/bot"
import type { Decision, History, UserBrain } from "../sandbox/brain"
import { BrainFailure, LogLine } from "../sandbox/faults"
import { encodePart, FullQuestion, Position } from "../sandbox/look-ahead/position"
import type { BrainMaze } from "../sandbox/maze-view"
import { questionFrom } from "../sandbox/question"
import { Catalogue } from "../content/choices"
import { Journal } from "./journal"
import { SnapshotLink } from "./snapshot-link"
import { Vm } from "./vm"

export interface UserCode {
  brains: UserBrain[]
  bot?: UserBot
  /** The build's mazes, in the order of the menu. */
  mazes: BrainMaze[]
}

/**
 * Adds the user's brains to the catalogue of a build that was compiled without any. START plays the one named
 * `first`.
 */
export function withHostedBrains(
  catalogue: Catalogue,
  brains: UserBrain[],
  first = brains[0]?.name,
): Catalogue {
  const ghosts = Object.fromEntries(brains.map(({ name, checksum }) => [name, checksum]))
  return {
    ...catalogue,
    ghosts: [...catalogue.ghosts, ...brains.map(({ name }) => name)],
    checksums: { ...catalogue.checksums, ghosts },
    first: { ...catalogue.first, ghosts: first ?? catalogue.first.ghosts },
  }
}

/** The result of one question. */
export interface Outcome {
  moment: Moment
  question: Question
  target?: Tile
  turn?: Direction
  logs: LogLine[]
  failure?: BrainFailure
}

function newJournal(): Journal<Outcome> {
  return new Journal(({ question: a }, { question: b }) => a.asker === b.asker && a.memory === b.memory)
}

/**
 * The outcomes of one game. Those that logged something or failed are also listed separately, so that they
 * are quick to find.
 */
class Outcomes {
  readonly decisions = newJournal()
  readonly logs = newJournal()
  readonly failures = newJournal()

  forgetAfter(moment: Moment): void {
    for (const journal of [this.decisions, this.logs, this.failures]) journal.forgetAfter(moment)
  }
}

export class UserCodeLink {
  outcomes = new Outcomes()
  /** Whether the bot, if there is one, plays the next game. */
  botPlays = true
  /** Steers Pac-Man against a lone player's ghost, in a game that the user's own bot does not play. */
  builtInBot?: () => number

  private ownBotPlays = false
  private food = new Uint8Array()
  private readonly ghosts: GhostPart[] = []
  private position?: Position
  /** The mazes that this game goes through, as indexes into the build's list. */
  private tour: number[] = []
  /**
   * Snapshots refer to versions in this history, so it is kept for the whole game, through every seek and
   * rewind.
   */
  private history?: History
  private player?: BotPlayer
  private lastDecision?: Outcome

  constructor(vm: Vm, snapshots: SnapshotLink, catalogue: Catalogue, { brains, bot, mazes }: UserCode) {
    const firstBrain = catalogue.ghosts.length - brains.length
    vm.answer(HOSTED_BRAINS, () =>
      brains.map(({ name, kind, scatters, flees }) => ({
        label: name.toUpperCase(),
        kind,
        scatters,
        flees,
        isFirst: name === catalogue.first.ghosts,
      })),
    )
    vm.answer(DOES_BOT_PLAY, () => bot !== undefined && this.botPlays)
    vm.onBytes(FOOD, (food) => void (this.food = food.slice()))
    vm.on(GHOST, (ghost) => void this.ghosts.push(ghost))
    vm.answer(LOOKS_AHEAD, ({ brain, asker }) =>
      asker === PACMAN_ASKS ? Boolean(bot?.looksAhead) : brains[brain - firstBrain].script.looksAhead,
    )
    vm.on(POSITION, (part) => {
      // The menu's other options, such as the coach, would make a repeated question look like a new one.
      const choices = Object.fromEntries(Object.entries(part.choices).filter(([key]) => key in CHOICES))
      const { tour } = this
      const mazeOnTour = (stage: number): Maze => mazes[tour[stage % tour.length]] as Maze
      this.position = {
        ...part,
        choices: choices as Choices,
        snapshot: snapshots.latest.map(encodePart),
        mazeOnTour,
      }
    })
    vm.answer(BRAIN_DECISION, (game) => {
      const question = this.takeQuestion(game)
      this.history ??= brains[question.brain - firstBrain].newHistory()
      const decision = this.history.decide(question, this.food, mazes[question.maze])
      this.lastDecision = this.note(question, decision)
      this.outcomes.decisions.add(this.lastDecision)
      return decision.answer
    })
    vm.on(TURN_PLANNED, ({ ghost, turn, frame }) => {
      const last = this.lastDecision
      if (last?.question.asker === ghost && last.moment.frame === frame) last.turn ??= turn
    })
    vm.answer(BOT_MOVE, (game) => {
      const question = this.takeQuestion(game)
      if (!bot || !this.ownBotPlays) return this.builtInBot?.() ?? CENTRED
      this.player ??= bot.newPlayer()
      const move = this.player.steer(question, this.food, mazes[question.maze])
      this.note(question, move)
      return move.stick
    })
  }

  beginGame(tour: number[]): void {
    this.tour = tour
    this.outcomes = new Outcomes()
    this.ownBotPlays = this.botPlays
    this.history = this.player = this.lastDecision = undefined
  }

  /** Puts together the parts that have arrived since the last question. */
  private takeQuestion(game: GamePart): FullQuestion {
    const { position } = this
    this.position = undefined
    return { ...questionFrom(game, this.ghosts.splice(0)), ...(position && { position }) }
  }

  private note({ position: _, ...question }: FullQuestion, result: Decision | BotMove): Outcome {
    const { logs, failure, target, turn } = result as Decision
    const outcome = {
      moment: { round: question.round, frame: question.frame },
      question,
      logs,
      failure,
      target,
      turn,
    }
    if (logs.length) this.outcomes.logs.add(outcome)
    if (failure) this.outcomes.failures.add(outcome)
    return outcome
  }
}
