/** The line that says what the machine is doing. It is worked out afresh for each picture, so it is always true. */
import { Phase } from "../../../src/engine/game"
import { MENU_ROWS, PlayedBy } from "../../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../../src/screens/screen"
import { NAMED_CHOICES } from "../../content/choices"
import { meaningOf, PLAYERS_MEANINGS, ROW_MEANINGS } from "../../content/meanings"
import type { Machine } from "../../machine/machine"
import { Replayer } from "../../simulator/replayer"
import { isGhostAgainstBot, isTwoPlayerVersus } from "../../simulator/sticks"
import { PageSimulator } from "./open-firmware"
import type { Input } from "./protocol"

function endingOf(replayer: Replayer, name: string): string {
  const how = replayer.machine.phase === Phase.Finished ? "Game over" : "The recording stops here"
  const doubt = replayer.endsAsSaved
    ? ""
    : ` It was saved with ${replayer.file.scores!.join(" and ")}, so it has not played as it did then.`
  return `${how}: ${name} scored ${replayer.scores.join(" and ")}.${doubt}`
}

/** What the game menu's chosen row and its value mean. */
function menuHelp({ menuChoice: { row, value }, firmware }: Machine): string {
  const key = MENU_ROWS[row]
  if (!key) return "DONE: Push left to go back, or right to play."
  const aboutRow = `${key.toUpperCase()}: ${key === "players" ? PLAYERS_MEANINGS[value - 1] : ROW_MEANINGS[key]}`
  const choice = NAMED_CHOICES.find((each) => each === key)
  if (!choice) return aboutRow
  const name = firmware.catalogue[choice][value]
  return `${aboutRow}\n${name.toUpperCase()}: ${meaningOf(choice, name)}`
}

export function statusOf(simulator: PageSimulator, shown: Machine, input: Input): string {
  const { playerMachine, replayer } = simulator
  const credits =
    replayer && playerMachine?.takesCoins
      ? ` Credits in your own machine: ${playerMachine.halfCredits / 2}.`
      : ""
  return activityOf(simulator, shown, input) + credits
}

function activityOf(
  { replayer, isReplaying, replayName, isPaused }: PageSimulator,
  shown: Machine,
  { hasOnlyTouch, isStartHidden }: Input,
): string {
  const pressStartTo = (act: string): string =>
    isStartHidden ? `To ${act}, go to Play and press START.` : `Press START to ${act}.`
  if (shown.screen === ScreenId.GameMenu) return menuHelp(shown)
  if (shown.screen === ScreenId.NameEntry && isStartHidden) return "Go to Play to choose your initials."
  if (shown.screen === ScreenId.NameEntry)
    return `${hasOnlyTouch ? "Choose your initials with" : "Type your initials or use"} the stick, and press START.`
  if (replayer && isReplaying) {
    if (replayer.isAtEnd) return endingOf(replayer, replayName)
    return isPaused ? `Replay of ${replayName}, paused.` : `Replaying ${replayName}.`
  }
  if (!isPaused && !shown.practising) {
    const next = shown.screen === ScreenId.Versus ? ` ${pressStartTo("begin")}` : ""
    if (isGhostAgainstBot(shown)) return `You are the ghost with the crown.${next}`
    if (isTwoPlayerVersus(shown))
      return hasOnlyTouch
        ? `Player two needs a keyboard's WASD, or a second gamepad.${next}`
        : `Player one has the arrows, and player two has WASD.${next}`
  }
  if (shown.practising && isPaused && shown.options.versus && !hasOnlyTouch)
    return "Practice, paused. The arrows steer Pac-Man, and WASD the crowned ghost. Press START to continue."
  if (shown.playedBy === PlayedBy.Bot && shown.kind === ScreenKind.Game && !isPaused)
    return "Your bot is playing."
  const toContinue = pressStartTo("continue")
  if (shown.practising)
    return isPaused ? `Practice, paused. ${toContinue}` : "Practice. Hold START to end it."
  return isPaused ? `Paused. ${toContinue}` : shown.kind === ScreenKind.Game ? "Playing." : ""
}
