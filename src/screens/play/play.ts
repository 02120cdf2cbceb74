/** The screen that shows a game, whether a person, a replay or a bot is playing it. */
import { chooseLoop } from "../../audio/cues"
import { silence } from "../../audio/player"
import { game, Phase } from "../../engine/game"
import { match } from "../../engine/match"
import { player, playerIndex } from "../../engine/player"
import { HAS_VERSUS } from "../../generated/target"
import { held, pressed, stick, STICK_SWITCHES, Switch } from "../../input/switches"
import { simulated } from "../../platform/link"
import { NO_MORE_MOVES } from "../host/messages"
import { setBlinking } from "../../video/maze/energizers"
import { setBanner, showStillPicture } from "../../video/game-view"
import { showStatus } from "../../video/margin/notes"
import { coinIsSpare } from "../credits"
import { presentStep } from "./game-frame"
import { beginPracticeRound, isPracticeOver, notePracticeStep, practiceStatus } from "../practice/practice"
import { isLogFull } from "../practice/rewind"
import { hasHighScore, keepScore } from "./ranking"
import { relayStick } from "../host/relay"
import { anyOf, intermissionAfter, Screen, ScreenId, ScreenKind } from "../screen"
import { PlayedBy, skipsFrame } from "./game-options"
import { playing, playMove, session } from "./session"
import { afterVersusGame, moveOfSticks } from "./versus"

/**
 * Holding the step control for this many frames turns single steps into slow motion, at a quarter of the
 * speed.
 */
const SLOW_MOTION_AFTER = 20
const NOT_STEPPING = -1

export let paused = false
let stepFrames = NOT_STEPPING

/** If a paused game was stepped into a catch or an intermission, it is still paused when that ends. */
function enter(from: ScreenId): void {
  setPaused(paused && (from === ScreenId.Retry || from === ScreenId.Intermission))
}

/** Sets whether the game will be paused when it returns from a catch or an intermission. */
export function pauseOnReturn(on: boolean): void {
  paused = on
}

export function setPaused(on: boolean): void {
  const whose =
    !simulated || session.playedBy === PlayedBy.Person
      ? ""
      : session.playedBy === PlayedBy.Bot
        ? "BOT"
        : "REPLAY"
  paused = on
  stepFrames = NOT_STEPPING
  setBlinking(!on)
  showStillPicture(on)
  // With the coach on there is no banner, because it would hide the coach's marks.
  setBanner(!on || playing.coach ? "" : playing.practice ? "HOLD START TO END" : "PAUSED")
  if (on && (playing.coach || playing.practice)) showStatus("PAUSED", simulated && whose ? whose + ": " : "")
  else if (playing.practice) practiceStatus()
  else showStatus(whose)
  if (on) silence()
  else chooseLoop()
}

function update(age: number): ScreenId {
  if (HAS_VERSUS && match.needsIntroduction) return ScreenId.Versus
  // Setting a game up takes a whole frame, so its picture is drawn on the next.
  if (!age) presentStep(true)
  // Someone who presses START at GAME OVER wants another game, and not a pause.
  if (pressed & Switch.Start && (paused || game.phase !== Phase.GameOver)) setPaused(!paused)
  if (playing.practice && isPracticeOver()) return ScreenId.Title
  if (paused && !stepsWhilePaused()) return ScreenId.Stay
  if (playing.speed && !paused && game.phase === Phase.Playing && skipsFrame(playing.speed, age))
    return ScreenId.Stay
  return takeStep()
}

/**
 * Whether a paused game takes a step on this frame. With the coach on, each press of the step control takes
 * one.
 */
function stepsWhilePaused(): boolean {
  const control = coinIsSpare() ? Switch.Coin : STICK_SWITCHES
  if (pressed & control) stepFrames = 0
  if (!playing.coach || !(held & control) || stepFrames === NOT_STEPPING) return false
  const frames = stepFrames++
  return frames === 0 || (frames >= SLOW_MOTION_AFTER && !(frames & 3))
}

/** @inline */
function takeStep(): ScreenId {
  const before = game.phase
  const practice = playing.practice
  const move = simulated ? relayStick() : HAS_VERSUS ? moveOfSticks() : stick
  if (simulated && move === NO_MORE_MOVES) return endReplay()
  playMove(move)
  if (simulated) session.steps++
  if (practice) notePracticeStep(before)
  if (game.phase !== before) return handlePhaseChange(before)
  presentStep(!paused)
  return practice && isLogFull() && before === Phase.Playing ? ScreenId.Retry : ScreenId.Stay
}

export function stepOnce(): ScreenId {
  if (HAS_VERSUS && match.needsIntroduction) return ScreenId.Versus
  setPaused(true)
  return takeStep()
}

function handlePhaseChange(before: Phase): ScreenId {
  if (game.phase === Phase.Finished) {
    if (simulated && session.playedBy === PlayedBy.Replay) return endReplay()
    if (HAS_VERSUS && playing.versus) return afterVersusGame()
    return hasHighScore() ? ScreenId.NameEntry : ScreenId.HighScores
  }
  if (game.phase === Phase.GameOver) keepScore(playerIndex)
  if (game.phase === Phase.Ready && playing.practice) beginPracticeRound()
  if (before === Phase.Blank && intermissionAfter(player.level - 1) >= 0) return ScreenId.Intermission
  // Setting a round up takes half a frame, so its picture is drawn on the next.
  if (game.phase !== Phase.Ready || !game.rounds || paused) presentStep(!paused)
  return game.phase === Phase.Caught && playing.practice ? ScreenId.Retry : ScreenId.Stay
}

function endReplay(): ScreenId {
  if (!paused) setPaused(true)
  showStatus("THE END", "REPLAY: ")
  return ScreenId.Stay
}

export const play: Screen = {
  id: ScreenId.Play,
  kind: ScreenKind.Game,
  // The service menu can follow, if the game was started by the first button of its shortcut.
  leadsTo:
    anyOf(
      ScreenId.Intermission,
      ScreenId.Retry,
      ScreenId.NameEntry,
      ScreenId.HighScores,
      ScreenId.Title,
      ScreenId.Service,
    ) | (HAS_VERSUS ? anyOf(ScreenId.Versus, ScreenId.VersusResult) : 0),
  enter,
  update,
  leave: silence,
}
