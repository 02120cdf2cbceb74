/** The line that says what the machine is doing. It is worked out afresh for each picture, so it is always true. */
import { Phase } from "../../../../src/engine/game"
import { PlayedBy } from "../../../../src/screens/play/game-options"
import { ScreenKind } from "../../../../src/screens/screen"
import { ReplayDeck } from "../../../machine/replay-deck"
import { PageStation } from "./cartridges"

function endingOf(deck: ReplayDeck, name: string): string {
  const how = deck.machine.phase === Phase.Finished ? "Game over" : "The recording stops here"
  const doubt = deck.endsAsSaved
    ? ""
    : ` It was saved with ${deck.file.scores!.join(" and ")}, so it has not played as it did then.`
  return `${how}: ${name} scored ${deck.scores.join(" and ")}.${doubt}`
}

export function statusOf(station: PageStation): string {
  const { own, deck } = station
  const credits = deck && own?.takesCoins ? ` Credits in your own machine: ${own.halfCredits / 2}.` : ""
  return activityOf(station) + credits
}

function activityOf({ shown, deck, isReplaying, replayName }: PageStation): string {
  if (!shown) return "Off. To rescue a ruined picture, press COIN (C) or START, and then Power."
  if (deck && isReplaying) {
    if (shown.steps >= deck.length) return endingOf(deck, replayName)
    return shown.paused ? `Replay of ${replayName}, paused.` : `Replaying ${replayName}.`
  }
  if (shown.playedBy === PlayedBy.Bot && shown.kind === ScreenKind.Game && !shown.paused)
    return "Your bot is playing."
  if (shown.practising)
    return shown.paused ? "Practice, paused. START goes on." : "Practice. Hold START to end it."
  return shown.paused ? "Paused. START goes on." : shown.kind === ScreenKind.Game ? "Playing." : ""
}
