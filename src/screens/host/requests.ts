/** Carries out the requests that the simulator makes of the firmware. */
import { playEffect, setVolume } from "../../audio/player"
import { Tune } from "../../generated/tunes"
import { askHost } from "../../platform/link"
import { Setting } from "../../storage/setting"
import { settings } from "../../storage/settings"
import { replaceRecords } from "../../storage/store"
import { setMarksDrawnByHost } from "../../video/coach/coach"
import { refreshPanel } from "../../video/panel/power"
import { repaintPanel } from "../../video/drawing/repaint"
import { goTo, noteActivity, screen } from "../cabinet"
import { insertCoin, restoreCredits } from "../credits"
import { nameEntry, typeInitial } from "../play/name-entry"
import { pauseOnReturn, play, setPaused, stepOnce } from "../play/play"
import { hasHighScore, keepUnfinishedScores, ranks } from "../play/ranking"
import { chosen, copyOptions, startChosenGame } from "../play/session"
import { ScreenId, ScreenKind } from "../screen"
import { NEXT_REQUEST, Request } from "./messages"
import { seek, fastForwardTo, startReplay, takeOver } from "./replay"

/** Handles the next request, if there is one, and returns whether there was. */
export async function serveHost(): Promise<boolean> {
  const request = askHost(NEXT_REQUEST, null)
  if (!request) return false
  if (request.kind === "repaint") repaintPanel()
  else if (request.kind === "marks") setMarksDrawnByHost(request.byHost)
  else if (request.kind === "records") takeRecords(request.records, request.ranks)
  else if (request.kind !== "wait") await serveUser(request)
  return true
}

/** These requests come from someone who is using the page. */
async function serveUser(request: Request): Promise<void> {
  noteActivity()
  if (request.kind === "coin") {
    insertCoin()
    playEffect(Tune.Coin)
  } else if (request.kind === "start") {
    keepUnfinishedScores()
    copyOptions(chosen, request.options)
    startChosenGame(chosen.players)
    restoreCredits(request.halfCredits)
    goTo(ScreenId.Play)
  } else if (request.kind === "replay") startReplay(request.options, request.tour)
  else if (request.kind === "service" && screen.kind === ScreenKind.Attract) goTo(ScreenId.Service)
  else if (request.kind === "type" && screen === nameEntry) typeInitial(request.letter)
  else if (screen.kind !== ScreenKind.Game) return
  else if (request.kind === "end") {
    keepUnfinishedScores()
    goTo(hasHighScore() ? ScreenId.NameEntry : ScreenId.Title)
  } else if (request.kind === "seek") await seek(request.fromStep, request.toStep)
  else if (request.kind === "takeOver")
    await takeOver(request.fromStep, request.checkpointStep, request.toStep)
  else if (request.kind === "fastForward") await fastForwardTo(request.toStep, false)
  else if (request.kind === "pause") {
    if (screen === play) setPaused(request.on)
    else pauseOnReturn(request.on)
  } else if (request.kind === "step" && screen === play) {
    const next = stepOnce()
    if (next !== ScreenId.Stay) goTo(next)
  }
}

function takeRecords(records: string[], newRanks: number[]): void {
  replaceRecords(records)
  for (let index = 0; index < ranks.length; index++) ranks[index] = newRanks[index]
  if (screen.kind !== ScreenKind.Attract) return
  setVolume(settings[Setting.Volume])
  refreshPanel()
  goTo(screen.id === ScreenId.HighScores ? ScreenId.HighScores : ScreenId.Title)
}
