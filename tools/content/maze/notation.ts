/** Converts a file in any of the notations that docs/mazes.md lists to rows in Dotcade's own notation. */
import { MAZE_COLUMNS, MAZE_ROWS } from "../../../src/engine/geometry"
import { errorAt, quoted } from "../../support/errors"
import { WIDEST_DOOR } from "./house"

/**
 * Characters that other projects use, and our equivalents. Their G for a ghost is kept for now, because it
 * helps to find the house.
 */
const SYNONYMS: Record<string, string> = {
  "%": "#",
  "|": "#",
  _: " ",
  "\u00a0": " ",
  "—": "--",
  "–": "-",
  "…": "...",
}
/** This much of a line is enough to recognise its notation. */
const LONGEST_LINE_READ = 200
const NOTHING = /^[\s_]*$/

export interface Rows {
  rows: string[]
  width: number
  /** The line and the indent in the file at which the maze starts. */
  firstLine: number
  indent: number
}

const USE_INSTEAD = "write # for a wall, -- for the door, . for a dot and o for an energizer"

/**
 * Explains why a file's notation cannot be read, or returns undefined. Projects that use these notations
 * disagree about what each character means.
 */
function unreadableNotation(lines: string[]): string | undefined {
  const marks = lines.join("").replace(/[\s,[\]{}"']/g, "")
  const countOf = (kind: RegExp): number => marks.length - marks.replace(kind, "").length
  const shareOf = (kind: RegExp): number => countOf(kind) / marks.length
  const mostLinesMatch = (form: RegExp): boolean =>
    lines.filter((line) => form.test(line)).length > lines.length / 2

  if (shareOf(/\d/g) > 0.9) return `this is a grid of digits, which have no common meaning; ${USE_INSTEAD}`
  if (mostLinesMatch(/["'`“‘].{5}.*["'`”’][\s,;+\])}]*$/))
    return "its rows are in quotes, as in a program; take out the quotes, and any commas and brackets, to leave only the rows"
  if (mostLinesMatch(/^(.?[,;\t] ?){5}/) || lines.every((line) => /^(. )+.?$/.test(line.trim())))
    return "there is a space, comma or tab after each tile; write each row's characters with nothing between them"
  const strokes = /[-+\u2500-\u257f]/g
  if (shareOf(/[#%]/g) < 0.05 && shareOf(strokes) > 0.1 && countOf(strokes) > WIDEST_DOOR)
    return `its walls are drawn in lines, such as + and -; ${USE_INSTEAD}`
  if (shareOf(/[#%|]/g) >= 0.05) return undefined
  if (shareOf(/(?![oPFG])[\p{L}\d]/gu) > 0.25)
    return `its walls are drawn in letters, which leaves the other letters' meanings unclear; ${USE_INSTEAD}`
  const [symbol] = /[^-.oPFG=:~_]/u.exec(marks) ?? []
  if (symbol && marks.split(symbol).length > marks.length / 8)
    return `its walls are drawn with ${quoted(symbol)}; ${USE_INSTEAD}`
  return undefined
}

export function readRows(text: string, source: string): Rows {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/)
  const first = lines.findIndex((line) => !NOTHING.test(line))
  if (first < 0) throw errorAt(source, 1, 1, "the file is empty")
  const unreadable = unreadableNotation(
    lines.filter((line) => !NOTHING.test(line)).map((line) => line.slice(0, LONGEST_LINE_READ)),
  )
  if (unreadable) throw errorAt(source, first + 1, 1, unreadable)

  const written = lines.slice(first, lines.findLastIndex((line) => !NOTHING.test(line)) + 1)
  if (written.length > MAZE_ROWS)
    throw errorAt(
      source,
      first + MAZE_ROWS + 1,
      1,
      `too large: ${written.length} rows, and the limit is ${MAZE_ROWS}`,
    )
  const body = written.map((line) => line.replace(/[%|_\u00a0—–…]/g, (mark) => SYNONYMS[mark]).trimEnd())
  const indent = Math.min(...body.filter(Boolean).map((line) => line.search(/[^ ]/)))
  const rows = body.map((line) => line.slice(indent))
  const wide = rows.findIndex((row) => row.length > MAZE_COLUMNS)
  if (wide >= 0) {
    const cause = `too large: ${rows[wide].length} columns, and the limit is ${MAZE_COLUMNS}`
    throw errorAt(source, first + wide + 1, indent + MAZE_COLUMNS + 1, cause)
  }
  return { rows, width: Math.max(...rows.map((row) => row.length)), firstLine: first + 1, indent }
}
