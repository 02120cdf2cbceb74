/** Replays in the simulator. The host holds the moves and the snapshots, and the firmware plays them. */
import { sharedSearch } from "../../engine/brains/routes"
import { takeEvents } from "../../engine/events"
import { game } from "../../engine/game"
import { player, playerIndex, players } from "../../engine/player"
import { tellHost, yieldToVm } from "../../platform/link"
import { rebuildGameView } from "../../video/game-view"
import { goTo, screen } from "../cabinet"
import { GameOptions, PlayedBy } from "../play/game-options"
import { paused, play, setPaused } from "../play/play"
import { keepUnfinishedScores } from "../play/ranking"
import { copyOptions, playing, playMove, session, startGame } from "../play/session"
import { beginPracticeRound } from "../practice/practice"
import { logStep } from "../practice/rewind"
import { ScreenId } from "../screen"
import { EVENTS, NO_MORE_MOVES, TAKEN_OVER } from "./messages"
import { relayStick } from "./relay"
import { reportSearch } from "./reports"
import { restoreFromHost } from "./snapshots"

export function startReplay(options: GameOptions, tour: number[]): void {
  keepUnfinishedScores()
  copyOptions(playing, options)
  startGame(PlayedBy.Replay, tour)
  goTo(ScreenId.Play)
}

/**
 * Plays forward without drawing. If `isLogged`, the steps are recorded so that practice can rewind through
 * them.
 */
export async function fastForwardTo(step: number, isLogged: boolean): Promise<void> {
  while (session.steps < step) {
    await yieldToVm()
    const move = relayStick()
    if (move === NO_MORE_MOVES) return
    const wasSearching = sharedSearch.isSearching
    playMove(move)
    if (wasSearching && !sharedSearch.isSearching) reportSearch()
    session.steps++
    if (isLogged) logStep()
    const events = takeEvents()
    if (events) tellHost(EVENTS, { step: session.steps, events, phase: game.phase, level: player.level })
  }
}

async function restoreAndPlayTo(fromStep: number, toStep: number): Promise<void> {
  restoreFromHost()
  session.steps = fromStep
  await fastForwardTo(toStep, false)
  if (screen !== play) goTo(ScreenId.Play)
}

export async function seek(fromStep: number, toStep: number): Promise<void> {
  await restoreAndPlayTo(fromStep, toStep)
  rebuildGameView()
  setPaused(paused)
}

export async function takeOver(fromStep: number, checkpointStep: number, toStep: number): Promise<void> {
  await restoreAndPlayTo(fromStep, checkpointStep)
  playing.players = 1
  players[1 - playerIndex].lives = 0
  beginPracticeRound()
  await fastForwardTo(toStep, true)
  session.playedBy = PlayedBy.Person
  playing.practice = player.level
  tellHost(TAKEN_OVER, playing)
  rebuildGameView()
  setPaused(true)
}
