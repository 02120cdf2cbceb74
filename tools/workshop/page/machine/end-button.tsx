/** The button that ends whatever is in view: a replay, practice, a game or a versus match. */
import { VNode } from "preact"
import { PlayedBy } from "../../../../src/screens/play/game-options"
import { ScreenKind } from "../../../../src/screens/screen"
import type { Report } from "../../worker/protocol"
import { command } from "./remote"
import { report, useLive } from "./state"

function labelOf({ shown, isReplaying }: Report): string | undefined {
  if (isReplaying) return "Close replay"
  if (shown?.kind !== ScreenKind.Game) return undefined
  return shown.practising ? "End practice" : "End game"
}

function questionAbout({ practising, choices, playedBy }: NonNullable<Report["shown"]>): string {
  if (practising) return "End this practice?"
  if (choices.versus) return "End this match, with no winner?"
  return playedBy === PlayedBy.Bot
    ? "End the bot's game?"
    : "End this game? Its score still counts for the high scores."
}

function end(): void {
  const { shown, replay, isReplaying } = report.value
  if (isReplaying || confirm(questionAbout(shown!)))
    void command({ kind: replay ? "closeReplay" : "endGame" })
}

export function EndButton(): VNode | null {
  const label = useLive(labelOf)
  const hasReplay = useLive(({ replay }) => replay !== undefined)
  if (!label) return null
  return (
    <button id={hasReplay ? "close" : "end-game"} class="small end" onClick={end}>
      {label}
    </button>
  )
}
