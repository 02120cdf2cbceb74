/** Replays in the simulator. The host keeps the moves and the snapshots, and the firmware plays them. */
import { takeEvents } from "../../engine/events"
import { game, stepGame } from "../../engine/game"
import { player, playerIndex, players } from "../../engine/player"
import { restoreGame, saveGame, snapshotBytes } from "../../engine/snapshot"
import { askHostForBytes, sendBytes, tellHost, yieldToVm } from "../../platform/link"
import { showGameAsItStands } from "../../video/game-view"
import { goTo, screen } from "../cabinet"
import { GameOptions } from "../play/game-options"
import { paused, play, setPaused } from "../play/play"
import { keepUnfinishedScores } from "../play/ranking"
import { copyOptions, PlayedBy, playing, session, startGame } from "../play/session"
import { beginPracticeRound } from "../practice/practice"
import { logStep } from "../practice/rewind"
import { ScreenId } from "../screen"
import { EVENTS, GAME_BEGAN, NO_MORE_MOVES, SNAPSHOT_PART, SNAPSHOT_PART_WANTED } from "./messages"
import { relayStick } from "./relay"

export function startReplay(options: GameOptions): void {
  keepUnfinishedScores()
  copyOptions(playing, options)
  startGame(PlayedBy.Replay)
  goTo(ScreenId.Play)
}

/** Plays on without drawing. */
export async function skimTo(step: number, isLogged: boolean): Promise<void> {
  while (session.steps < step) {
    await yieldToVm()
    const move = relayStick()
    if (move === NO_MORE_MOVES) return
    stepGame(move)
    session.steps++
    if (isLogged) logStep()
    const events = takeEvents()
    if (events) tellHost(EVENTS, { step: session.steps, events, phase: game.phase, level: player.level })
  }
}

function sendPart(bytes: Buffer): void {
  sendBytes(SNAPSHOT_PART, bytes)
}

function receivePart(into: Buffer): void {
  askHostForBytes(SNAPSHOT_PART_WANTED, into)
}

export function sendSnapshot(): void {
  const numbers = Buffer.alloc(snapshotBytes(sendPart))
  saveGame(numbers, sendPart)
  sendPart(numbers)
}

async function windTo(fromStep: number, toStep: number): Promise<void> {
  const numbers = Buffer.alloc(snapshotBytes(receivePart))
  receivePart(numbers)
  restoreGame(numbers, receivePart)
  session.steps = fromStep
  await skimTo(toStep, false)
  if (screen !== play) goTo(ScreenId.Play)
}

export async function seek(fromStep: number, toStep: number): Promise<void> {
  await windTo(fromStep, toStep)
  showGameAsItStands()
  setPaused(paused)
}

export async function takeOver(fromStep: number, checkpointStep: number, toStep: number): Promise<void> {
  await windTo(fromStep, checkpointStep)
  playing.players = 1
  players[1 - playerIndex].lives = 0
  beginPracticeRound()
  await skimTo(toStep, true)
  session.playedBy = PlayedBy.Person
  playing.practice = player.level
  tellHost(GAME_BEGAN, { options: playing, canBeSaved: false })
  showGameAsItStands()
  setPaused(true)
}
