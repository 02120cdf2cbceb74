/**
 * Rewinds a game in practice. The heap has room for only one snapshot, and taking one would delay a frame of
 * play. So we keep a single checkpoint and log the moves after it. To reach an earlier moment, we restore the
 * checkpoint and replay the log up to there.
 */
import { decision } from "../../engine/brains/user/guards"
import { blinky } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { restoreGame, saveGame } from "../../engine/snapshot"
import { moveOf } from "../../engine/versus"
import { HAS_VERSUS } from "../../generated/target"
import { checkpoint } from "../../reservations"
import { appendFrame, dropRead, dropUnread, nextMove, rewindReader } from "../moves"
import { playing, playMove } from "../play/session"
import { SECONDS } from "../screen"

const LOG_BYTES = 512
/**
 * Each rewind moves the checkpoint up to this far behind its destination. That frees room in the log, and
 * makes the next rewind quick.
 */
const KEPT_BEHIND = 9 * SECONDS

const moves = Buffer.alloc(LOG_BYTES)

/** The steps are counted from the checkpoint. @record */
export const log = { bytes: 0, steps: 0, stepsReplayed: 0 }

export function takeCheckpoint(): void {
  saveGame(checkpoint)
  log.bytes = log.steps = 0
}

/** When the log is full, a rewind of zero steps makes room in it. @inline */
export function isLogFull(): boolean {
  return log.bytes === LOG_BYTES
}

/**
 * Call this after each step. It logs Pac-Man's heading and not the stick, because pushing the stick that way
 * gives the same step as whatever the player did, and the heading changes far less often. The same goes for
 * Blinky, in a versus game that has been taken over.
 */
export function logStep(): void {
  // The log can still be full after a rewind, but only if Pac-Man has turned on every other frame for nine
  // seconds.
  if (isLogFull()) takeCheckpoint()
  else {
    log.steps++
    const move = HAS_VERSUS && playing.versus ? moveOf(pacman.heading, blinky.heading) : pacman.heading
    log.bytes = appendFrame(moves, log.bytes, move)
  }
}

/** Starts a rewind, which continueRewind() then completes. The log must hold at least that many steps. */
export function beginRewind(steps: number): void {
  log.steps -= steps
  log.stepsReplayed = 0
  rewindReader()
  restoreGame(checkpoint)
}

/** Replays some more of the log, and returns whether the rewind is complete. */
export function continueRewind(maxSteps: number): boolean {
  decision.effort = 0
  // We stop after any step that ran a user's brain, because one decision may use most of the ops that the VM
  // allows in a frame.
  for (let step = 0; step < maxSteps && log.stepsReplayed < log.steps && !decision.effort; step++) {
    playMove(nextMove(moves))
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
