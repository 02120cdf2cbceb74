import { expect, test } from "vitest"
import { MENU_ROWS } from "../../src/screens/play/game-options"
import { assetText } from "../../tools/content/assets"
import { builtInBoardNames } from "../../tools/content/boards/read"
import { BUILT_IN_NAMES } from "../../tools/content/folder/names"
import { labelOfBoard, meaningOf, MEANINGS, ROW_MEANINGS } from "../../tools/content/meanings"
import { BUILT_IN_TEMPERS, temperNamesIn } from "../../tools/content/temper-file"

test("every built-in brain, temper, maze and menu row has a meaning, in the menu's order", () => {
  expect([MEANINGS.ghosts, MEANINGS.temper, MEANINGS.maze, ROW_MEANINGS].map(Object.keys)).toEqual([
    BUILT_IN_NAMES.brains,
    BUILT_IN_TEMPERS.map(({ name }) => name),
    BUILT_IN_NAMES.mazes,
    MENU_ROWS,
  ])
})

test("any other name is the arcade's own", () => {
  expect(meaningOf("temper", "constructor")).toBe("A temper that was made for this arcade.")
})

test("the temper that a new folder comes with is called an example", () => {
  const names = temperNamesIn(assetText("assets/folder/tempers.json"))
  expect(names.map((name) => meaningOf("temper", name))).toEqual([expect.stringMatching(/^An example/)])
})

test("every built-in board has a label", () => {
  expect(builtInBoardNames().filter((name) => labelOfBoard(name) === name)).toEqual([])
})
