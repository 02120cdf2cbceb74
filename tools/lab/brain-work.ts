/** Estimates what a brain's decisions would cost on a board, by counting its ops in seeded games. */
import { MOST_EFFORT } from "../../src/engine/brains/own/guards"
import { Question } from "../../src/engine/brains/own/hosted"
import { BrainFailure } from "../content/brains/faults"
import { OwnBrain, useBrains } from "../content/brains/library"
import { NO_EFFORT } from "../content/brains/program"
import { MOST_STEPS } from "../content/brains/sandbox/sandbox"
import { setupFor } from "../content/game-setup"
import { CompiledMaze } from "../content/maze/compile"
import { botGame } from "./bot-game"

const SEEDS = [1, 2, 3]
/** A minute and a half. */
const FRAMES = 5400

/** The counted effort that fills one frame of an emulated RP2040. docs/brains.md says how these were measured. */
const CODE_EFFORT_IN_A_FRAME = 7400
const SEARCH_EFFORT_IN_A_FRAME = 2300

export interface Cost {
  /** As a board counts it against its limit. */
  effort: number
  /** Of one frame. */
  share: number
  question: Question
}

export interface BrainWork {
  games: number
  decisions: number
  costliest?: Cost
  /** The first decision that a board would stop. The games end there. */
  overTheLimit?: Cost
  /** The share of each frame of play that it takes on average. */
  meanShare: number
  /** The first. */
  failure?: BrainFailure
}

/** It leaves this brain as the only one of the user's in the engine's list. */
export function measureWork(brain: OwnBrain, mazes: CompiledMaze[]): BrainWork {
  const work: BrainWork = { games: 0, decisions: 0, meanShare: 0 }
  let [totalShare, frames, neverReturned] = [0, 0, false]
  useBrains([brain], {
    onLog: () => {},
    onFailure: (failure) => void (work.failure ??= failure),
    onDecision: ({ steps, effort: { code, searches } = NO_EFFORT }, question) => {
      const share = code / CODE_EFFORT_IN_A_FRAME + searches / SEARCH_EFFORT_IN_A_FRAME
      const cost = { effort: code + searches, share, question }
      work.decisions++
      totalShare += share
      if (share > (work.costliest?.share ?? -1)) work.costliest = cost
      if (cost.effort > MOST_EFFORT) work.overTheLimit ??= cost
      neverReturned ||= steps > MOST_STEPS
    },
  })
  for (const maze of mazes)
    for (const seed of SEEDS) {
      work.games++
      for (const stick of botGame(setupFor({ ghosts: brain.name, seed }, maze), seed, FRAMES)) {
        if (stick !== undefined) work.meanShare = totalShare / ++frames
        if (work.overTheLimit || neverReturned) return work
      }
    }
  return work
}
