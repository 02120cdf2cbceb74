/**
 * Going back in a game. There is heap for one snapshot only, and taking it would hold up a frame of play,
 * so the stick is logged from that checkpoint on, and an earlier moment is reached by playing the log again.
 */
import { attempt } from "../../engine/brains/own/guards"
import { stepGame } from "../../engine/game"
import { restoreGame, saveGame } from "../../engine/snapshot"
import { SNAPSHOT_BYTES } from "../../generated/game"
import { appendFrame, dropRead, dropUnread, nextMove, rewindReader } from "../moves"
import { SECONDS } from "../screen"

const LOG_BYTES = 512
/** The checkpoint is brought up to this far behind the moment sought, so that the next rewind is quick. */
const KEPT_BEHIND = 9 * SECONDS

const checkpoint = Buffer.alloc(SNAPSHOT_BYTES)
const moves = Buffer.alloc(LOG_BYTES)

/** @record Steps count from the checkpoint. */
const log = { bytes: 0, steps: 0, stepsReplayed: 0 }

export function takeCheckpoint(): void {
  saveGame(checkpoint)
  log.bytes = log.steps = 0
}

/** After the step that took it. */
export function logMove(stick: number): void {
  log.steps++
  if (log.bytes === LOG_BYTES) takeCheckpoint()
  else log.bytes = appendFrame(moves, log.bytes, stick)
}

/** Returns whether the log goes back that far. If so, continueRewind() gets there. */
export function beginRewind(steps: number): boolean {
  if (steps > log.steps) return false
  log.steps -= steps
  log.stepsReplayed = 0
  rewindReader()
  restoreGame(checkpoint)
  return true
}

/** Returns whether it has arrived. */
export function continueRewind(mostSteps: number): boolean {
  attempt.effort = 0
  // A user's brain may take most of what the VM allows a frame in one step.
  for (let step = 0; step < mostSteps && log.stepsReplayed < log.steps && !attempt.effort; step++) {
    stepGame(nextMove(moves))
    if (++log.stepsReplayed !== log.steps - KEPT_BEHIND) continue
    moveCheckpointHere()
    return false
  }
  if (log.stepsReplayed < log.steps) return false
  log.bytes = dropUnread(moves)
  return true
}

function moveCheckpointHere(): void {
  saveGame(checkpoint)
  dropRead(moves)
  log.steps -= log.stepsReplayed
  log.stepsReplayed = 0
}
