/**
 * The parts of a game that are special to practice: the pattern, the log of moves for rewinding, and how it
 * ends.
 */
import { playEffect } from "../../audio/player"
import { Phase, skipIntro } from "../../engine/game"
import { player } from "../../engine/player"
import { SQUARE } from "../../generated/board"
import { Tune } from "../../generated/tunes"
import { held, pressed, Switch } from "../../input/switches"
import { simulated, tellHost } from "../../platform/link"
import { showStatus } from "../../video/margin/notes"
import { followPattern, hasStrayed, usePattern } from "../../video/pattern-arrows"
import { isFreePlay } from "../credits"
import { LEVEL_RESTARTED } from "../host/messages"
import { isArcadeGame } from "../play/game-options"
import { logStep, takeCheckpoint } from "./rewind"
import { SECONDS } from "../screen"
import { playing, restartEngine, session } from "../play/session"
import { uptime } from "../uptime"

/** Practice costs no lives, so one credit buys this many frames of it. */
const PAID_PRACTICE = 300 * SECONDS
const HOLD_TO_END = 90

let startPressedAt = 0
let scoreAtStart = 0

export function beginPracticeRound(): void {
  scoreAtStart = player.score
  takeCheckpoint()
  usePattern(playing.pattern && isArcadeGame(playing) && !player.dotsEaten ? player.level : 0)
  practiceStatus()
}

export function restartLevel(): void {
  playing.level = player.level
  restartEngine()
  skipIntro()
  player.score = scoreAtStart
  if (simulated) tellHost(LEVEL_RESTARTED, { level: playing.level, score: scoreAtStart })
  beginPracticeRound()
}

export function practiceStatus(): void {
  if (hasStrayed()) showStatus(SQUARE ? "OFF PATH" : "OFF THE PATTERN", "PRACTICE: ")
  else showStatus(SQUARE ? "PRACTICE" : "PRACTICE: NO HIGH SCORE")
}

/** @inline */
export function notePracticeStep(phaseBefore: Phase): void {
  // A rewind never passes through the other phases, so they need not be logged.
  if (phaseBefore === Phase.Playing || phaseBefore === Phase.Ready) logStep()
  if (!playing.pattern || followPattern()) return
  practiceStatus()
  playEffect(Tune.Blip)
}

/** Whether the player has held START to quit, or their paid time is up. Call it once a frame. */
export function isPracticeOver(): boolean {
  if (pressed & Switch.Start) startPressedAt = uptime
  if (held & Switch.Start && startPressedAt > session.startedAt && uptime - startPressedAt >= HOLD_TO_END)
    return true
  return uptime - session.startedAt > PAID_PRACTICE && !isFreePlay()
}
