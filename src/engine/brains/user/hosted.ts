/**
 * A user's brain that runs outside the engine, in the host's sandbox. The engine sends it a question and gets
 * back an answer, both as plain data.
 */
import { Choices } from "../../choices"
import { game } from "../../game"
import { Ghost, Name } from "../../ghost"
import { player } from "../../player"
import { rng } from "../../random"
import { currentPlanners } from "../../roaming"
import { round } from "../../round"
import { maze, setup, Temper } from "../../setup"
import { Brain } from "../brain"
import { sharedSearch } from "../routes"
import { aimingBrain, BrainKind, BrainShape, Decide, turningBrain } from "./adapter"
import { brainMemory } from "./memory"
import { withFlee, withScatter } from "./other-modes"
import {
  Actor,
  frightLeft,
  fruit,
  Fruit,
  ghost as viewOf,
  Ghost as GhostView,
  mode,
  Mode,
  pacman,
} from "./api"

/** This takes the place of a ghost's name when the question is for a Pac-Man bot. */
export const PACMAN_ASKS = 4
export type Asker = Name | typeof PACMAN_ASKS

/** Everything that a brain can see, except for the maze's walls and food. */
export interface Question {
  /** Indexes into the lists of brains and mazes. */
  brain: number
  maze: number
  seed: number
  round: number
  frame: number
  asker: Asker
  /** The mode that the decision is for, which says which of a brain's functions to call. */
  decides: Mode
  /** The set of exits that a turn must be chosen from. */
  exits: number
  /** The state of the game's random number generator. */
  randomState: number
  /** The version of the brain's memory, as the last answer gave it. See memory.ts. */
  memory: number
  score: number
  lives: number
  level: number
  fruit: Fruit
  pacman: Actor
  ghosts: GhostView[]
  /** Both lists have an entry for each ghost, and then one for the game as a whole. */
  modes: Mode[]
  frightLeft: number[]
}

export interface Answer {
  /** A target, a direction, or FAILED. */
  choice: number
  randomState: number
  memory: number
}

/**
 * A question is sent in parts, to keep each message small: one of these for each ghost, and then a GamePart.
 */
export interface GhostPart {
  view: GhostView
  mode: Mode
  frightLeft: number
}

export type GamePart = Omit<Question, "ghosts" | "modes" | "frightLeft"> & Omit<GhostPart, "view">

/** What a host needs besides a snapshot, to play on from the moment of a question. */
export interface PositionPart {
  choices: Choices
  temper: Temper
  searchers: number
  /** The ghosts that have yet to plan a turn in this frame. */
  unplanned: Name[]
}

export function positionPart(asker: Asker): PositionPart {
  const unplanned: Name[] = []
  for (const ghost of currentPlanners())
    if (ghost.name === asker || unplanned.length) unplanned.push(ghost.name)
  return { choices: setup.choices, temper: setup.temper, searchers: sharedSearch.searchers, unplanned }
}

export function ghostPart(name: Name): GhostPart {
  return { view: viewOf(name), mode: mode(name), frightLeft: frightLeft(name) }
}

export function gamePart(asker: Asker, exits: number, decides: Mode): GamePart {
  const choices = setup.choices
  return {
    brain: choices.ghosts,
    maze: maze.id ?? choices.maze,
    seed: choices.seed,
    round: game.rounds,
    frame: round.frame,
    asker,
    decides,
    exits,
    randomState: rng.state,
    memory: brainMemory.version,
    score: player.score,
    lives: player.lives,
    level: player.level,
    fruit: fruit(),
    pacman: pacman(),
    mode: mode(),
    frightLeft: frightLeft(),
  }
}

export function hostedBrain(
  name: string,
  shape: BrainShape,
  ask: (asker: Name, exits: number, decides: Mode) => Answer,
): Brain {
  function decider(decides: Mode): Decide {
    return (ghost: Ghost, exits: number): number => {
      const answer = ask(ghost.name, exits, decides)
      rng.state = answer.randomState
      brainMemory.version = answer.memory
      return answer.choice
    }
  }
  brainMemory.isUsed = true
  const brain =
    shape.kind === BrainKind.Turn
      ? turningBrain(name, decider(Mode.Chase))
      : aimingBrain(name, decider(Mode.Chase), shape.kind === BrainKind.Search)
  if (shape.scatters) withScatter(brain, decider(Mode.Scatter))
  if (shape.flees) withFlee(brain, decider(Mode.Frightened))
  return brain
}
