/** The reports that the firmware sends to the simulator after each frame. */
import { sharedSearch } from "../../engine/brains/routes"
import { game, Phase } from "../../engine/game"
import { players } from "../../engine/player"
import { round } from "../../engine/round"
import { search } from "../../engine/search"
import { maze } from "../../engine/setup"
import { askHost, tellHost } from "../../platform/link"
import { screen } from "../cabinet"
import { halfCredits, isFreePlay } from "../credits"
import { paused, play } from "../play/play"
import { ranks } from "../play/ranking"
import { session } from "../play/session"
import { isRewindUnderWay, retry } from "../practice/retry"
import { ScreenKind } from "../screen"
import { FRAME_ENDED, Moment, SEARCH } from "./messages"
import { sendSnapshot } from "./snapshots"

function moment(): Moment {
  // The engine does not count a round until its READY is over.
  const isReady = game.phase === Phase.Intro || game.phase === Phase.Ready
  return { round: isReady ? game.rounds + 1 : game.rounds, frame: round.frame }
}

export function reportSearch(): void {
  tellHost(SEARCH, {
    moment: moment(),
    ghost: sharedSearch.ghost,
    isSearching: sharedSearch.isSearching,
    searchesEnded: sharedSearch.searches,
    uTurn: search.uTurn,
    guided: search.guided,
    goalColumn: search.goalColumn,
    goalRow: search.goalRow,
    expanded: search.junctionsExpanded,
  })
}

export function reportToHost(): void {
  const isRewinding = screen === retry && isRewindUnderWay()
  if (sharedSearch.searchers && screen.kind === ScreenKind.Game && !isRewinding) reportSearch()
  const wantsSnapshot = askHost(FRAME_ENDED, {
    screen: screen.id,
    kind: screen.kind,
    leadsTo: screen.leadsTo,
    paused: screen === play && paused,
    steps: session.steps,
    moment: moment(),
    isRewinding,
    phase: game.phase,
    maze: maze ? maze.id : 0,
    halfCredits,
    takesCoins: !isFreePlay() && screen.kind !== ScreenKind.Service,
    scores: [players[0].score, players[1].score],
    ranks,
  })
  if (wantsSnapshot) sendSnapshot()
}
