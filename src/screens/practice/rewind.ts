/**
 * Going back in a game. The heap has room for only one snapshot, and taking it would hold up a frame of play.
 * So the moves are logged from that checkpoint on, and an earlier moment is reached by playing them again.
 */
import { attempt } from "../../engine/brains/own/guards"
import { stepGame } from "../../engine/game"
import { pacman } from "../../engine/pacman"
import { restoreGame, saveGame } from "../../engine/snapshot"
import { checkpoint } from "../../reservations"
import { appendFrame, dropRead, dropUnread, nextMove, rewindReader } from "../moves"
import { SECONDS } from "../screen"

const LOG_BYTES = 512
/** A rewind brings the checkpoint up to this far behind its goal. That frees the log, and makes the next one quick. */
const KEPT_BEHIND = 9 * SECONDS

const moves = Buffer.alloc(LOG_BYTES)

/** @record Steps count from the checkpoint. */
export const log = { bytes: 0, steps: 0, stepsReplayed: 0 }

export function takeCheckpoint(): void {
  saveGame(checkpoint)
  log.bytes = log.steps = 0
}

/** @inline A rewind of no steps makes room. */
export function isLogFull(): boolean {
  return log.bytes === LOG_BYTES
}

/**
 * Call it after each step. Holding the stick towards Pac-Man's new heading gives the same step as whatever the
 * player did, so the log keeps headings, which change far less often than the stick.
 */
export function logStep(): void {
  // A log is still full after a rewind only if he has turned on every other frame for nine seconds.
  if (isLogFull()) takeCheckpoint()
  else {
    log.steps++
    log.bytes = appendFrame(moves, log.bytes, pacman.heading)
  }
}

/** The log must hold at least that many steps. continueRewind() then gets there. */
export function beginRewind(steps: number): void {
  log.steps -= steps
  log.stepsReplayed = 0
  rewindReader()
  restoreGame(checkpoint)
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
