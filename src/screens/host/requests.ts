/** What the simulator's host may ask of the firmware, and what it is told after each frame. */
import { thought } from "../../engine/brains/routes"
import { takeEvents } from "../../engine/events"
import { game, stepGame } from "../../engine/game"
import { player, playerIndex, players } from "../../engine/player"
import { search } from "../../engine/search"
import { restoreGame, saveGame, snapshotBytes } from "../../engine/snapshot"
import { breathe, receiveBytes, sendBytes, sendNumbers, wire } from "../../platform/link"
import {
  EVENT_TOPIC,
  FRAME_TOPIC,
  NO_MORE_MOVES,
  Request,
  PARCEL_TOPIC,
  SEARCH_TOPIC,
  WANTED_TOPIC,
  Wire,
} from "../../platform/link-protocol"
import { showGameAsItStands } from "../../video/game-view"
import { sweepPanel } from "../../video/sweep"
import { goTo, screen } from "../cabinet"
import { halfCredits } from "../credits"
import { GameOptions } from "../play/game-options"
import { paused, play, setPaused, stepOnce } from "../play/play"
import { beginPracticeRound } from "../practice/practice"
import { keepUnfinishedScores } from "../play/ranking"
import { relayStick } from "./relay"
import { ScreenId, ScreenKind } from "../screen"
import { chosen, PlayedBy, playing, session, startGame } from "../play/session"

/** Returns whether the request takes this frame's place. */
export async function serveHost(): Promise<boolean> {
  const request = wire(Wire.Request)
  const argument = wire(Wire.Argument)
  if (request === Request.Repaint) sweepPanel()
  else if (request === Request.Choose) readOptions(chosen, argument)
  else if (request === Request.Replay) startReplay()
  else if (request === Request.None || screen.kind !== ScreenKind.Game) return false
  else if (request === Request.Seek) await seekTo(argument)
  else if (screen !== play) return false
  else if (request === Request.Pause) setPaused(argument === 1)
  else if (request === Request.Step) {
    const next = stepOnce()
    if (next !== ScreenId.Stay) goTo(next)
  } else if (request === Request.Skim) await skimTo(argument)
  else if (request === Request.TakeOver) takeOver()
  if (request === Request.Skim) sendSnapshot()
  return true
}

/** The aids come after the choices, where the wires are all 0. */
function readOptions(options: GameOptions, coach: number): void {
  let at = Wire.Choices
  for (const key in options) options[key as keyof GameOptions] = wire(at++)
  options.coach = coach
}

function startReplay(): void {
  keepUnfinishedScores()
  readOptions(playing, 1)
  startGame(PlayedBy.Replay)
  goTo(ScreenId.Play)
}

async function skimTo(step: number): Promise<void> {
  while (session.steps < step) {
    await breathe()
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

async function seekTo(step: number): Promise<void> {
  const numbers = Buffer.alloc(snapshotBytes(receiveParcel))
  receiveParcel(numbers)
  restoreGame(numbers, receiveParcel)
  session.steps = wire(Wire.SnapshotStep)
  await skimTo(step)
  if (screen !== play) goTo(ScreenId.Play)
  showGameAsItStands()
  setPaused(paused)
}

function takeOver(): void {
  session.playedBy = PlayedBy.Person
  playing.practice = player.level
  playing.players = 1
  players[1 - playerIndex].lives = 0
  beginPracticeRound()
  showGameAsItStands()
  setPaused(true)
}

export function reportToHost(): void {
  if (thought.searchers && screen.kind === ScreenKind.Game)
    sendNumbers(SEARCH_TOPIC, [
      playing.maze,
      thought.thinker,
      +thought.isSearching,
      thought.searches,
      search.uTurn,
      +search.guided,
      search.goalColumn,
      search.goalRow,
      search.junctionsExpanded,
    ])
  const isPaused = screen === play && paused ? 1 : 0
  sendNumbers(FRAME_TOPIC, [
    screen.id,
    screen.kind,
    screen.leadsTo,
    isPaused,
    playing.practice,
    playing.coach,
    session.steps,
    game.phase,
    halfCredits,
    players[0].score,
    players[1].score,
  ])
}
