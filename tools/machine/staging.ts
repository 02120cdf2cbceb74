/**
 * Starts a game in the workshop after the user's files have changed, so that the change can be seen.
 */
import { Phase } from "../../src/engine/game"
import { PlayedBy } from "../../src/screens/play/game-options"
import { ScreenId } from "../../src/screens/screen"
import { firstChoices, GameChoices, NAMED_CHOICES, namedChoices } from "../content/choices"
import { Machine } from "./machine"

/**
 * Starts a game on a machine that has just been powered on, and pauses it once everyone is in view. A bot's
 * game is not paused. The game has the same options and credits as the last one that was started on `before`.
 * If there was none, it has the `wanted` choices.
 */
export function stageGame(
  machine: Machine,
  before: Machine | undefined,
  wanted: Partial<GameChoices> = {},
): void {
  const { catalogue } = machine.firmware
  const last = before?.lastChosen
  const choices: GameChoices = {
    ...firstChoices(catalogue, { maze: wanted.maze ?? catalogue.first.maze }),
    ...wanted,
  }
  if (last) {
    const named = namedChoices(last, before.firmware.catalogue)
    for (const key of NAMED_CHOICES) if (catalogue[key].includes(named[key])) choices[key] = named[key]
    const { players, hard, fast, speed, tour } = named
    Object.assign(choices, { players, hard, fast, speed, tour })
  }
  const { coach = catalogue.first.coach, practice = 0, pattern = 0 } = last ?? {}
  const aids = { coach, practice, pattern }
  const { onTone } = machine
  machine.onTone = () => {}
  while (!machine.backlight) machine.runFrame()
  machine.ask({
    kind: "start",
    options: machine.optionsFor(choices, aids),
    halfCredits: before?.halfCredits ?? 0,
  })
  while (machine.screen === ScreenId.Play && machine.phase === Phase.Intro) machine.runFrame()
  machine.runFrame()
  if (machine.playedBy !== PlayedBy.Bot) machine.pause()
  machine.onTone = onTone
}
