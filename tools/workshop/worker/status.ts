/** The line that says what the machine is doing. It is worked out afresh for each picture, so it is always true. */
import { Phase } from "../../../src/engine/game"
import { PlayedBy } from "../../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../../src/screens/screen"
import type { Machine } from "../../machine/machine"
import { Replayer } from "../../simulator/replayer"
import { isGhostAgainstBot, isTwoPlayerVersus } from "../../simulator/sticks"
import { PageSimulator } from "./open-firmware"

function endingOf(replayer: Replayer, name: string): string {
  const how = replayer.machine.phase === Phase.Finished ? "Game over" : "The recording stops here"
  const doubt = replayer.endsAsSaved
    ? ""
    : ` It was saved with ${replayer.file.scores!.join(" and ")}, so it has not played as it did then.`
  return `${how}: ${name} scored ${replayer.scores.join(" and ")}.${doubt}`
}

export function statusOf(simulator: PageSimulator, shown: Machine): string {
  const { playerMachine, replayer } = simulator
  const credits =
    replayer && playerMachine?.takesCoins
      ? ` Credits in your own machine: ${playerMachine.halfCredits / 2}.`
      : ""
  return activityOf(simulator, shown) + credits
}

function activityOf({ replayer, isReplaying, replayName }: PageSimulator, shown: Machine): string {
  if (replayer && isReplaying) {
    if (shown.steps >= replayer.length) return endingOf(replayer, replayName)
    return shown.paused ? `Replay of ${replayName}, paused.` : `Replaying ${replayName}.`
  }
  if (!shown.paused && !shown.practising) {
    const next = shown.screen === ScreenId.Versus ? " Press START to begin." : ""
    if (isGhostAgainstBot(shown)) return `You are the ghost with the crown.${next}`
    if (isTwoPlayerVersus(shown)) return `Player one has the arrows, and player two has WASD.${next}`
  }
  if (shown.practising && shown.paused && shown.options.versus)
    return "Practice, paused. The arrows steer Pac-Man, and WASD the crowned ghost. Press START to continue."
  if (shown.playedBy === PlayedBy.Bot && shown.kind === ScreenKind.Game && !shown.paused)
    return "Your bot is playing."
  if (shown.practising)
    return shown.paused ? "Practice, paused. Press START to continue." : "Practice. Hold START to end it."
  return shown.paused ? "Paused. Press START to continue." : shown.kind === ScreenKind.Game ? "Playing." : ""
}
