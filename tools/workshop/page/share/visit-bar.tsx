import { VNode } from "preact"
import { firmware, useLive } from "../machine/state"
import { saveGame } from "../review/games-card"
import {
  backToOwnArcade,
  differsFromSite,
  keepCopy,
  shared,
  sharedGame,
  visitNotice,
  wasKept,
  watchSharedGame,
} from "./open-link"
import { visitedLink } from "./visit"

function whatWasShared(): string {
  const [game, { title }] = [sharedGame.value, firmware.value!]
  if (!game) return `${title} was shared with you.`
  const points = game.scores?.map((score) => score.toLocaleString("en-GB")).join(" and ")
  return `A game${points ? ` of ${points} points` : ""}${differsFromSite.value ? ` in ${title}` : ""} was shared with you.`
}

function KeptBar(): VNode {
  return (
    <div id="kept" class="notice bar" role="status">
      <span>This arcade is now yours in this browser, with your scores.</span>
      <button class="small" onClick={() => (wasKept.value = false)}>
        OK
      </button>
    </div>
  )
}

/** A replay's own controls play it again, so this is needed only once it has been closed or taken over. */
function WatchButton(): VNode | null {
  if (useLive(({ isReplaying }) => isReplaying)) return null
  return (
    <button id="watch-shared" class="small" onClick={watchSharedGame}>
      Watch the game
    </button>
  )
}

/** Says whose arcade this is, for as long as a visit lasts. */
export function VisitBar(): VNode | null {
  if (!visitedLink) return wasKept.value ? <KeptBar /> : null
  const { text, hasFailed } = visitNotice.latest.value
  const isOpen = shared.value !== undefined && firmware.value !== undefined
  const game = sharedGame.value
  return (
    <div id="visit" class={hasFailed ? "notice bar failed" : "notice bar"} role="status">
      <span>{text || (isOpen ? whatWasShared() : "Opening the link…")}</span>
      {isOpen && game && <WatchButton />}
      {isOpen && game && (
        <button
          id="save-shared"
          class="small"
          title="Downloads it as a file that Review opens"
          onClick={() => saveGame(game)}
        >
          Save the game
        </button>
      )}
      {isOpen && (!game || differsFromSite.value) && (
        <button
          id="keep-copy"
          class="small"
          title="Makes this arcade's mazes, pictures and tunes your own in this browser, with your scores"
          onClick={() => visitNotice.attempt(keepCopy)}
        >
          {game ? "Keep its arcade" : "Keep a copy"}
        </button>
      )}
      <button id="end-visit" class="small" onClick={backToOwnArcade}>
        My arcade
      </button>
    </div>
  )
}
