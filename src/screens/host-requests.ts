/** What the simulator's host may ask of the firmware, and what it is told after each frame. */
import { Choices } from "../engine/choices"
import { takeEvents } from "../engine/events"
import { game, stepGame } from "../engine/game"
import { player, playerIndex, players } from "../engine/player"
import { restoreGame, saveGame, snapshotBytes } from "../engine/snapshot"
import { firstOrder } from "../generated/game"
import { receiveBytes, sendBytes, sendNumbers, wire } from "../platform/link"
import {
  EVENT_TOPIC,
  FRAME_TOPIC,
  NO_MORE_MOVES,
  Request,
  PARCEL_TOPIC,
  WANTED_TOPIC,
  Wire,
} from "../platform/link-protocol"
import { showGameAsItStands } from "../video/game-view"
import { sweepPanel } from "../video/sweep"
import { goTo, screen } from "./cabinet"
import { halfCredits } from "./credits"
import { NO_AIDS } from "./order"
import { paused, play, setPaused, stepOnce } from "./play"
import { beginPracticeRound } from "./practice"
import { keepUnfinishedScores } from "./ranking"
import { relayStick } from "./relay"
import { ScreenId, ScreenKind } from "./screen"
import { copyOrder, Pilot, playing, session, startGame } from "./session"

/** Returns whether the request takes this frame's place. */
export function serveHost(): boolean {
  const request = wire(Wire.Request)
  const argument = wire(Wire.Argument)
  if (request === Request.Repaint) sweepPanel()
  else if (request === Request.Replay) startReplay()
  else if (request === Request.None || screen.kind !== ScreenKind.Game) return false
  else if (request === Request.Seek) seekTo(argument)
  else if (screen !== play) return false
  else if (request === Request.Pause) setPaused(argument === 1)
  else if (request === Request.Step) {
    const next = stepOnce()
    if (next !== ScreenId.Stay) goTo(next)
  } else if (request === Request.Skim) skimTo(argument)
  else if (request === Request.TakeOver) takeOver()
  if (request === Request.Skim) sendSnapshot()
  return true
}

function startReplay(): void {
  keepUnfinishedScores()
  copyOrder(playing, firstOrder())
  let at = Wire.Choices
  for (const key in playing)
    if (NO_AIDS[key as keyof typeof NO_AIDS] === undefined) playing[key as keyof Choices] = wire(at++)
  playing.coach = 1
  startGame(Pilot.Replay)
  goTo(ScreenId.Play)
}

/** The host asks for few enough steps that the VM does not take this for an endless loop. */
function skimTo(step: number): void {
  while (session.steps < step) {
    const move = relayStick()
    if (move === NO_MORE_MOVES) return
    stepGame(move)
    session.steps++
    const events = takeEvents()
    if (events) sendNumbers(EVENT_TOPIC, [session.steps, events, game.phase, player.level])
  }
}

function sendParcel(bytes: Buffer): void {
  sendBytes(PARCEL_TOPIC, bytes)
}

function receiveParcel(into: Buffer): void {
  sendNumbers(WANTED_TOPIC, [])
  receiveBytes(into)
}

function sendSnapshot(): void {
  const numbers = Buffer.alloc(snapshotBytes(sendParcel))
  saveGame(numbers, sendParcel)
  sendParcel(numbers)
}

function seekTo(step: number): void {
  const numbers = Buffer.alloc(snapshotBytes(receiveParcel))
  receiveParcel(numbers)
  restoreGame(numbers, receiveParcel)
  session.steps = wire(Wire.SnapshotStep)
  skimTo(step)
  if (screen !== play) goTo(ScreenId.Play)
  showGameAsItStands()
  setPaused(paused)
}

function takeOver(): void {
  session.pilot = Pilot.Player
  playing.practice = player.level
  playing.players = 1
  players[1 - playerIndex].lives = 0
  beginPracticeRound()
  showGameAsItStands()
  setPaused(true)
}

export function reportToHost(): void {
  const isPaused = screen === play && paused ? 1 : 0
  sendNumbers(FRAME_TOPIC, [
    screen.id,
    screen.kind,
    screen.leadsTo,
    isPaused,
    playing.practice,
    session.steps,
    game.phase,
    halfCredits,
    players[0].score,
    players[1].score,
  ])
}
