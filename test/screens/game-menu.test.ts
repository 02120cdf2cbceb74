import { expect, test } from "vitest"
import { Switch } from "../../src/input/switches"
import { HELP_LETTERS, MENU_ROWS } from "../../src/screens/play/game-options"
import { ScreenId } from "../../src/screens/screen"
import { charactersOf, letterFor } from "../../tools/content/art/font"
import { MEANINGS, SHORT_MEANINGS, SHORT_ROW_MEANINGS } from "../../tools/content/meanings"
import { menuHelpTables } from "../../tools/firmware/linker/menu-help"
import { atTitle, finishGame, scoresOf, shows } from "../support/cabinet"

test("every name has a line of help, which fits the screen and its font", () => {
  for (const [choice, { builtIn }] of Object.entries(SHORT_MEANINGS))
    expect(Object.keys(builtIn)).toEqual(Object.keys(MEANINGS[choice]))
  const lines = [
    ...Object.values(SHORT_MEANINGS).flatMap(({ builtIn, own }) => [...Object.values(builtIn), own]),
    ...Object.values(SHORT_ROW_MEANINGS).flat(),
  ]
  expect(lines.filter((line) => line.length > HELP_LETTERS || !charactersOf(line).every(letterFor))).toEqual(
    [],
  )
})

test("any number of the user's own mazes take one line of help", () => {
  const withOwn = (count) =>
    menuHelpTables(
      [{ name: "arcade" }, ...Array.from({ length: count }, (_, at) => ({ name: `m${at}` }))],
      [],
    )
  expect(withOwn(200)).toEqual(withOwn(1))
})

test.each(["pico-bartop", "pico-handheld"])(
  "on %s the menu says what each row and value means",
  async (board) => {
    const { machine, tap, wait } = await atTitle({ board })
    tap(Switch.Down)
    wait(20)
    for (const [row, key] of MENU_ROWS.entries()) {
      const lines = SHORT_ROW_MEANINGS[key]?.filter(Boolean) ?? Object.values(SHORT_MEANINGS[key].builtIn)
      for (const line of lines) {
        expect([line, shows(machine, line.toUpperCase()), machine.menuChoice.row]).toEqual([line, true, row])
        tap(Switch.Right)
      }
      tap(Switch.Down)
    }
    expect(shows(machine, "LEFT GOES BACK")).toBe(true)
  },
)

test("a remix's initials are asked for under the remix's high score, and can be typed", async () => {
  const rig = await atTitle()
  const { machine, wait, tap, saves } = rig
  finishGame(rig, { maze: "lattice" })
  wait(30)
  const [score] = machine.scores
  const picture = machine.panel.picture().slice(0, 40 * 240)
  const topMiddle = { panel: { picture: () => picture.map((pixel, at) => (at % 240 > 80 ? pixel : 0)) } }
  expect([shows(machine, "NO. 1 IN REMIX"), shows(topMiddle, String(score))]).toEqual([true, true])
  for (const letter of ["", "X", "", "E", "V", "A", "", "E"]) machine.ask({ kind: "type", letter })
  tap(Switch.Start)
  wait(30)
  expect([machine.screen, scoresOf(saves.at(-1), "Remix")]).toEqual([ScreenId.HighScores, [["EVE", score]]])
})
