/** What the simulator's host may ask of the firmware, and what it is told after each frame. */
import { thought } from "../../engine/brains/routes"
import { takeEvents } from "../../engine/events"
import { game, stepGame } from "../../engine/game"
import { player, playerIndex, players } from "../../engine/player"
import { search } from "../../engine/search"
import { restoreGame, saveGame, snapshotBytes } from "../../engine/snapshot"
import { askHost, askHostForBytes, sendBytes, tellHost, yieldToVm } from "../../platform/link"
import { showGameAsItStands } from "../../video/game-view"
import { repaintPanel } from "../../video/drawing/repaint"
import { goTo, screen } from "../cabinet"
import { halfCredits, isFreePlay } from "../credits"
import { GameOptions } from "../play/game-options"
import { paused, play, setPaused, stepOnce } from "../play/play"
import { keepUnfinishedScores, ranks } from "../play/ranking"
import { chosen, copyOptions, PlayedBy, playing, session, startGame } from "../play/session"
import { beginPracticeRound } from "../practice/practice"
import { ScreenId, ScreenKind } from "../screen"
import {
  EVENTS,
  FRAME_ENDED,
  NEXT_REQUEST,
  NO_MORE_MOVES,
  SEARCH,
  SNAPSHOT_PART,
  SNAPSHOT_PART_WANTED,
} from "./messages"
import { relayStick } from "./relay"

/** Returns whether a request has taken this frame's place. */
export async function serveHost(): Promise<boolean> {
  const request = askHost(NEXT_REQUEST, null)
  if (!request) return false
  if (request.kind === "repaint") repaintPanel()
  else if (request.kind === "choose") copyOptions(chosen, request.options)
  else if (request.kind === "replay") startReplay(request.options)
  else if (screen.kind !== ScreenKind.Game) return false
  else if (request.kind === "seek") await seek(request.fromStep, request.toStep)
  else if (screen !== play) return false
  else if (request.kind === "pause") setPaused(request.on)
  else if (request.kind === "step") {
    const next = stepOnce()
    if (next !== ScreenId.Stay) goTo(next)
  } else if (request.kind === "skim") {
    await skimTo(request.toStep)
    sendSnapshot()
  } else takeOver()
  return true
}

function startReplay(options: GameOptions): void {
  keepUnfinishedScores()
  copyOptions(playing, options)
  startGame(PlayedBy.Replay)
  goTo(ScreenId.Play)
}

async function skimTo(step: number): Promise<void> {
  while (session.steps < step) {
    await yieldToVm()
    const move = relayStick()
    if (move === NO_MORE_MOVES) return
    stepGame(move)
    session.steps++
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

function sendSnapshot(): void {
  const numbers = Buffer.alloc(snapshotBytes(sendPart))
  saveGame(numbers, sendPart)
  sendPart(numbers)
}

async function seek(fromStep: number, toStep: number): Promise<void> {
  const numbers = Buffer.alloc(snapshotBytes(receivePart))
  receivePart(numbers)
  restoreGame(numbers, receivePart)
  session.steps = fromStep
  await skimTo(toStep)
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
    tellHost(SEARCH, {
      maze: playing.maze,
      ghost: thought.thinker,
      isSearching: thought.isSearching,
      searchesEnded: thought.searches,
      uTurn: search.uTurn,
      guided: search.guided,
      goalColumn: search.goalColumn,
      goalRow: search.goalRow,
      expanded: search.junctionsExpanded,
    })
  tellHost(FRAME_ENDED, {
    screen: screen.id,
    kind: screen.kind,
    leadsTo: screen.leadsTo,
    paused: screen === play && paused,
    options: playing,
    steps: session.steps,
    phase: game.phase,
    halfCredits,
    takesCoins: !isFreePlay() && screen.kind !== ScreenKind.Service,
    scores: [players[0].score, players[1].score],
    ranks,
  })
}
