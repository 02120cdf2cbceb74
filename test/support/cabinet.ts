import { CENTRED } from "../../src/engine/geometry"
import { Switch } from "../../src/input/switches"
import { Record } from "../../src/storage/record"
import { Setting } from "../../src/storage/setting"
import { glyph } from "../../tools/content/art/font"
import { storedScores } from "../../tools/firmware/flash/store-reader"
import { powerOn } from "./machines"

export async function atTitle(options = {}, heldAtPowerOn = 0) {
  const rig = await powerOn(options)
  rig.wait(40, heldAtPowerOn)
  rig.wait(4)
  return rig
}

/** Whether these words, in any colour on black, are anywhere on the panel. */
export function shows(machine, words, downwards = false) {
  const picture = machine.panel.picture()
  const cells = [...words].flatMap((character, index) =>
    glyph(character)
      .letters()
      .map((letter, at) => [(at >> 3) * 240 + index * (downwards ? 8 * 240 : 8) + (at & 7), letter !== "."]),
  )
  cells.sort((a, b) => b[1] - a[1])
  return picture.some((_, corner) => cells.every(([offset, inked]) => picture[corner + offset] > 0 === inked))
}

/** Plays a game in which the ghosts win. Pac-Man still scores the few dots on his way to the first wall. */
export function finishGame({ run, operator }, order = {}) {
  run(operator.startGame(order))
  run(operator.play(() => CENTRED))
}

/**
 * Opens the service menu from an attract screen, presses RIGHT the given number of times on each setting, and
 * leaves.
 */
export function changeSettings({ run, operator, tap, wait }, presses) {
  run(operator.openService())
  for (let setting = 0; setting < Setting.Count; setting++) {
    tap(Switch.Right, presses[setting] ?? 0)
    tap(Switch.Down)
  }
  tap(Switch.Coin)
  wait(20)
}

/** Returns a stored table as pairs of initials and score. */
export function scoresOf(saved, table = "Arcade") {
  return storedScores(saved, Record[table]).map(({ initials, score }) => [initials, score])
}
