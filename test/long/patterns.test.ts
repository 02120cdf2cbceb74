import { expect, test } from "vitest"
import { Phase } from "../../src/engine/game"
import { ScreenId } from "../../src/screens/screen"
import { atTitle, shows } from "../support/cabinet"
import { patternFor } from "../../tools/lab/built-in-pattern"

const LEVELS = Array.from({ length: 21 }, (_, index) => index + 1)

function playLevel({ machine, wait }, level) {
  const { contacts, turns } = patternFor(level)
  while (machine.screen !== ScreenId.Play || machine.phase !== Phase.Playing) wait(1)
  for (const held of contacts) wait(1, held)
  expect([level, machine.phase]).toEqual([level, Phase.Cleared])
  expect(Math.min(...turns.map((turn) => turn.slack))).toBeGreaterThanOrEqual(8)
}

test("the patterns, played through the switches from the title, clear levels 1 to 21 on one life", async () => {
  const rig = await atTitle()
  rig.run(rig.operator.startGame())
  for (const level of LEVELS) playLevel(rig, level)
})

test.each(LEVELS)("the pattern holds in practice that begins on level %d", async (practice) => {
  const rig = await atTitle()
  rig.run(rig.operator.startGame({ practice, pattern: true }))
  playLevel(rig, practice)
  expect(shows(rig.machine, "PRACTICE: NO HIGH SCORE")).toBe(true)
})
