/** The line that says what the game menu's chosen row means. */
import { HELP_LETTERS, MENU_ROWS } from "../../../src/screens/play/game-options"
import { BUILT_IN_BRAINS } from "../../content/built-in-brains"
import type { NamedChoice } from "../../content/choices"
import { SHORT_MEANINGS, SHORT_ROW_MEANINGS } from "../../content/meanings"
import { Tables } from "./image"

type Named = { name: string }[]

/** The names that follow the last built-in one all share a line. A user's brains are always there. */
function linesFor(choice: NamedChoice, names: string[]): string[] {
  const { builtIn, own } = SHORT_MEANINGS[choice]
  const lines = names.map((name) => (Object.hasOwn(builtIn, name) ? builtIn[name] : own))
  return [...lines.slice(0, lines.findLastIndex((line) => line !== own) + 1), own]
}

function centred(line: string): string {
  return line.padStart((HELP_LETTERS + line.length) >> 1).padEnd(HELP_LETTERS)
}

/**
 * HELP_LINES holds lines of equal length. Each row of the menu has one for each of its values, and its last serves for
 * all later values. HELP_STARTS gives the number of each row's first line, and ends with the number of lines.
 */
export function menuHelpTables(mazes: Named, tempers: Named): Tables {
  const namesOf = (list: Named): string[] => list.map(({ name }) => name)
  const linesByRow: Record<string, string[]> = {
    ...SHORT_ROW_MEANINGS,
    ghosts: linesFor("ghosts", BUILT_IN_BRAINS),
    temper: linesFor("temper", namesOf(tempers)),
    maze: linesFor("maze", namesOf(mazes)),
  }
  const rows = [...MENU_ROWS.map((key) => linesByRow[key]), ["Left goes back, right plays"]]
  return {
    HELP_STARTS: Buffer.from([...rows.keys(), rows.length].map((row) => rows.slice(0, row).flat().length)),
    HELP_LINES: Buffer.from(rows.flat().map(centred).join("").toUpperCase()),
  }
}
