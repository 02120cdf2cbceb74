/**
 * Starts a game in the workshop after the user's files have changed, so that the change can be seen.
 */
import { Phase } from "../../src/engine/game"
import { NO_AIDS, PlayedBy } from "../../src/screens/play/game-options"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { firstChoices, GameChoices, NAMED_CHOICES, namedChoices } from "../content/choices"
import { Machine } from "../machine/machine"

/** The ghosts are introduced one by one, over this many frames. */
const CAST_FRAMES = 4 * SECONDS

/** A machine's credits, and the last game that a player started on it, if there was one. */
export interface LastGame {
  halfCredits: number
  choices?: GameChoices
  aids?: typeof NO_AIDS
}

export function lastGameOf({ lastChosen, halfCredits, firmware }: Machine): LastGame {
  if (!lastChosen) return { halfCredits }
  const { coach, practice, pattern } = lastChosen
  return {
    halfCredits,
    choices: namedChoices(lastChosen, firmware.catalogue),
    aids: { coach, practice, pattern },
  }
}

/** Starts a game, free of charge, with the other options of the last game that was not practice. */
export function startFreeGame(machine: Machine, who: { players: number; versus: number }): void {
  const { lastChosen, halfCredits, firmware } = machine
  const usual = machine.optionsFor(firstChoices(firmware.catalogue), {
    coach: firmware.catalogue.first.coach,
  })
  const options = { ...(lastChosen && !lastChosen.practice ? lastChosen : usual), ...who }
  machine.ask({ kind: "start", options, halfCredits })
}

/** The screen that names the ghosts follows the title screen. */
export function skipToCast(machine: Machine): void {
  while (machine.screen !== ScreenId.Cast) machine.runFrame()
  for (let frame = 0; frame < CAST_FRAMES; frame++) machine.runFrame()
}

/**
 * Starts a game on a machine that has just been powered on, and pauses it once everyone is in view. A bot's
 * game is not paused. The game has the same options and credits as `last`.
 * Without one, it has the `wanted` choices.
 */
export function stageGame(
  machine: Machine,
  last: LastGame | undefined,
  wanted: Partial<GameChoices> = {},
): void {
  const { catalogue } = machine.firmware
  const choices: GameChoices = {
    ...firstChoices(catalogue, { maze: wanted.maze ?? catalogue.first.maze }),
    ...wanted,
  }
  const named = last?.choices
  if (named) {
    for (const key of NAMED_CHOICES) if (catalogue[key].includes(named[key])) choices[key] = named[key]
    const { players, hard, fast, speed, tour } = named
    Object.assign(choices, { players, hard, fast, speed, tour })
  }
  const { onTone } = machine
  machine.onTone = () => {}
  while (!machine.backlight) machine.runFrame()
  machine.ask({
    kind: "start",
    options: machine.optionsFor(choices, last?.aids ?? { coach: catalogue.first.coach }),
    halfCredits: last?.halfCredits ?? 0,
  })
  while (machine.screen === ScreenId.Play && machine.phase === Phase.Intro) machine.runFrame()
  machine.runFrame()
  if (machine.playedBy !== PlayedBy.Bot) machine.pause()
  machine.onTone = onTone
}
