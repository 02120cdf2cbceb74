/** Estimates what a brain's decisions would cost on a board, by counting its ops in seeded games. */
import { MOST_EFFORT } from "../../src/engine/brains/own/guards"
import { Question } from "../../src/engine/brains/own/hosted"
import { BrainFailure } from "../content/brains/faults"
import { OwnBrain, useBrains } from "../content/brains/library"
import { setupFor } from "../content/game-setup"
import { CompiledMaze } from "../content/maze/compile"
import { botGame } from "./bot-game"

const SEEDS = [1, 2, 3]
/** A minute and a half. */
const FRAMES = 5400

/** The counted ops that fill one frame of an RP2040. docs/brains.md says how this was measured. */
const OPS_IN_A_FRAME = 5500

export interface BrainWork {
  games: number
  decisions: number
  /** The costliest decision, with its share of a frame. */
  dearest?: { ops: number; share: number; question: Question }
  /** The first. */
  failure?: BrainFailure
}

/** It leaves this brain as the only one of the user's in the engine's list. */
export function measureWork(brain: OwnBrain, mazes: CompiledMaze[]): BrainWork {
  const work: BrainWork = { games: 0, decisions: 0 }
  let isOverTheLimit = false
  useBrains([brain], {
    onLog: () => {},
    onFailure: (failure) => void (work.failure ??= failure),
    onDecision: ({ effort: ops = 0 }, question) => {
      work.decisions++
      if (ops > (work.dearest?.ops ?? -1)) work.dearest = { ops, share: ops / OPS_IN_A_FRAME, question }
      isOverTheLimit ||= ops > MOST_EFFORT
    },
  })
  for (const maze of mazes)
    for (const seed of SEEDS) {
      work.games++
      const frames = botGame(setupFor({ ghosts: brain.name, seed }, maze), seed, FRAMES)
      while (!frames.next().done) if (isOverTheLimit) return work
    }
  return work
}
