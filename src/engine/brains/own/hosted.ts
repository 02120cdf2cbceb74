/** A user's brain that runs outside the engine, in the host's sandbox. Its questions and answers are plain data. */
import { game } from "../../game"
import { Ghost, Name } from "../../ghost"
import { dice } from "../../random"
import { round } from "../../round"
import { maze, setup } from "../../setup"
import { Brain } from "../brain"
import { aimingBrain, BrainKind, turningBrain } from "./adapter"
import { brainMemory } from "./memory"
import { Actor, frightLeft, ghost as viewOf, Ghost as GhostView, mode, Mode, pacman } from "./senses"

/** In place of a ghost's name, when it is a bot that has to choose. */
export const PACMAN_ASKS = 4
export type Asker = Name | typeof PACMAN_ASKS

/** All that a brain can see, except for the maze's walls and food. */
export interface Question {
  /** Places in the lists of brains and mazes. */
  brain: number
  maze: number
  seed: number
  round: number
  frame: number
  asker: Asker
  /** The set of exits from which a turn must come. */
  exits: number
  /** The state of the game's random numbers. */
  dice: number
  /** The ticket that came with the last answer. */
  memory: number
  pacman: Actor
  ghosts: GhostView[]
  /** By ghost, and last for the game as a whole. */
  modes: Mode[]
  frightLeft: number[]
}

export interface Answer {
  /** A target, a direction, or FAILED. */
  choice: number
  dice: number
  memory: number
}

/** The parts of a question: one of these for each ghost, and then the rest. */
export interface GhostPart {
  view: GhostView
  mode: Mode
  frightLeft: number
}

export type GamePart = Omit<Question, "ghosts" | "modes" | "frightLeft"> & Omit<GhostPart, "view">

export function ghostPart(name: Name): GhostPart {
  return { view: viewOf(name), mode: mode(name), frightLeft: frightLeft(name) }
}

export function gamePart(asker: Asker, exits: number): GamePart {
  const choices = setup.choices
  return {
    brain: choices.ghosts,
    maze: maze.id ?? choices.maze,
    seed: choices.seed,
    round: game.rounds,
    frame: round.frame,
    asker,
    exits,
    dice: dice.state,
    memory: brainMemory.ticket,
    pacman: pacman(),
    mode: mode(),
    frightLeft: frightLeft(),
  }
}

export function hostedBrain(
  name: string,
  kind: BrainKind,
  ask: (asker: Name, exits: number) => Answer,
): Brain {
  function decide(ghost: Ghost, exits: number): number {
    const answer = ask(ghost.name, exits)
    dice.state = answer.dice
    brainMemory.ticket = answer.memory
    return answer.choice
  }
  brainMemory.isUsed = true
  return kind === BrainKind.Turn
    ? turningBrain(name, decide)
    : aimingBrain(name, decide, kind === BrainKind.Search)
}
