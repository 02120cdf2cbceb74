/** From a file's text, in any of the notations that docs/mazes.md lists, to rows in Dotcade's own. */
import { MAZE_COLUMNS, MAZE_ROWS } from "../../../src/engine/geometry"
import { errorAt } from "../../support/errors"

/** What other projects write, and what it means. Their ghosts' marks stay for now, since they help to find the house. */
const SYNONYMS: Record<string, string> = { "%": "#", "|": "#", _: " ", "\u00a0": " " }
const NOTHING = /^[\s_]*$/

export interface Rows {
  rows: string[]
  width: number
  /** Where the first row and its first column stand in the file. */
  firstLine: number
  indent: number
}

/** Notations that cannot be read, since projects that use them do not agree on what each character means. */
function unclearNotation(text: string): string | undefined {
  const marks = text.replace(/[\s,[\]{}"']/g, "")
  const shareOf = (kind: RegExp): number => (marks.length - marks.replace(kind, "").length) / marks.length
  if (shareOf(/\d/g) > 0.9)
    return "this is a grid of digits, which have no common meaning; write # for a wall, . for a dot and o for an energizer"
  if (shareOf(/[#%|]/g) < 0.05 && shareOf(/(?![oPFG])[\p{L}\d]/gu) > 0.25)
    return "its walls are drawn in letters, which leaves the other letters' meanings unclear; write # for a wall and o for an energizer"
  return undefined
}

export function readRows(text: string, source: string): Rows {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/)
  const first = lines.findIndex((line) => !NOTHING.test(line))
  if (first < 0) throw errorAt(source, 1, 1, "the file is empty")
  const unclear = unclearNotation(text)
  if (unclear) throw errorAt(source, first + 1, 1, unclear)

  const written = lines.slice(first, lines.findLastIndex((line) => !NOTHING.test(line)) + 1)
  if (written.length > MAZE_ROWS)
    throw errorAt(
      source,
      first + MAZE_ROWS + 1,
      1,
      `too large: ${written.length} rows, and the limit is ${MAZE_ROWS}`,
    )
  const body = written.map((line) => line.replace(/[%|_\u00a0]/g, (mark) => SYNONYMS[mark]).trimEnd())
  const indent = Math.min(...body.filter(Boolean).map((line) => line.search(/[^ ]/)))
  const rows = body.map((line) => line.slice(indent))
  const wide = rows.findIndex((row) => row.length > MAZE_COLUMNS)
  if (wide >= 0) {
    const cause = `too large: ${rows[wide].length} columns, and the limit is ${MAZE_COLUMNS}`
    throw errorAt(source, first + wide + 1, indent + MAZE_COLUMNS + 1, cause)
  }
  return { rows, width: Math.max(...rows.map((row) => row.length)), firstLine: first + 1, indent }
}
