/** A user's brain that runs outside the engine, in the host's sandbox. Its questions and answers are plain data. */
import { game } from "../../game"
import { Ghost, ghosts, Name } from "../../ghost"
import { dice } from "../../random"
import { round } from "../../round"
import { setup } from "../../setup"
import { Brain } from "../brain"
import { aimingBrain, BrainKind, turningBrain } from "./adapter"
import { brainMemory } from "./memory"
import { Actor, frightLeft, ghost as viewOf, Ghost as GhostView, mode, Mode, pacman } from "./senses"

/** In place of a ghost's name, when it is a bot that has to choose. */
export const PACMAN_ASKS = 4

/** All that a brain can see, except for the maze's walls and food. */
export interface Question {
  /** Places in the lists of brains and mazes. */
  brain: number
  maze: number
  seed: number
  round: number
  frame: number
  asker: Name | typeof PACMAN_ASKS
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

export function questionFor(asker: Name | typeof PACMAN_ASKS, exits = 0): Question {
  const choices = setup.choices
  const question: Question = {
    brain: choices.ghosts,
    maze: choices.maze,
    seed: choices.seed,
    round: game.rounds,
    frame: round.frame,
    asker,
    exits,
    dice: dice.state,
    memory: brainMemory.ticket,
    pacman: pacman(),
    ghosts: [],
    modes: [],
    frightLeft: [],
  }
  for (const { name } of ghosts) {
    question.ghosts.push(viewOf(name))
    question.modes.push(mode(name))
    question.frightLeft.push(frightLeft(name))
  }
  question.modes.push(mode())
  question.frightLeft.push(frightLeft())
  return question
}

export function hostedBrain(name: string, kind: BrainKind, ask: (question: Question) => Answer): Brain {
  function decide(ghost: Ghost, exits: number): number {
    const answer = ask(questionFor(ghost.name, exits))
    dice.state = answer.dice
    brainMemory.ticket = answer.memory
    return answer.choice
  }
  brainMemory.isUsed = true
  return kind === BrainKind.Turn
    ? turningBrain(name, decide)
    : aimingBrain(name, decide, kind === BrainKind.Search)
}
