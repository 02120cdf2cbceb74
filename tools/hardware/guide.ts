/** Fills in guide.md. */
import { Board, builtInBoardNames } from "../content/board"
import { projectPath, readText } from "../support/files"
import { Dimensions } from "./cabinet/dimensions"
import { Sheet } from "./cutting/sheets"
import { PartsList } from "./parts-list"

/** Words from a user's file stay words. */
function markdownText(words: string | number): string {
  return String(words)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&#!]/g, "\\$&")
}

function markdownTable(header: string[], rows: (string | number)[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`
  return [
    line(header),
    line(header.map(() => "---")),
    ...rows.map((row) => line(row.map(markdownText))),
  ].join("\n")
}

function linkTo({ name }: Board): string {
  return encodeURIComponent(name).replace(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`)
}

function partsSection(board: Board, parts: PartsList): string {
  const file = linkTo(board)
  return [
    `### ${markdownText(board.name)}`,
    `${board.description && `${markdownText(board.description)}. `}[Wiring diagram](boards/${file}-wiring.svg), [this list as CSV](boards/${file}-parts.csv).`,
    markdownTable(
      ["Quantity", "Part", "Note"],
      parts.map(({ quantity, part, note }) => [quantity, part, note]),
    ),
  ].join("\n\n")
}

function dimensionsTable({ screens, stick, buttons, piezo, pico }: Dimensions): string {
  const rows = Object.entries({ ...screens, stick, buttons, piezo, pico }).map(
    ([name, { unconfirmed, ...sizes }]) => {
      const listed = (wanted: boolean): string =>
        Object.entries(sizes)
          .filter(([key]) => unconfirmed.includes(key) === wanted)
          .map(([key, value]) => `${key} ${[value].flat().join(" x ")}`)
          .join(", ")
      return [name, listed(false), listed(true)]
    },
  )
  return markdownTable(["Part", "From a published source", "**Unconfirmed**"], rows)
}

function sheetsTable(sheets: Sheet[]): string {
  return sheets
    .map(({ parts }, index) => {
      const file = `sheet-${index + 1}`
      return `| [${file}.svg](cabinet/${file}.svg), [.dxf](cabinet/${file}.dxf) | ${Object.keys(parts).join(", ").replaceAll("-", " ")} |`
    })
    .join("\n")
}

/** `lists` is by board. A line of the text that starts with a style's name in brackets is for that style alone. */
export function guideFor(
  boards: Board[],
  lists: PartsList[],
  dimensions: Dimensions,
  sheets: Sheet[],
): string {
  const { style, thickness, kerf, screen } = dimensions
  const wired = boards.find(({ form }) => form === style) ?? boards[0]
  const blanks: Record<string, string> = {
    style,
    parts: boards.map((board, index) => partsSection(board, lists[index])).join("\n\n"),
    dimensions: dimensionsTable(dimensions),
    settings: `${thickness} mm sheet, a ${kerf} mm kerf, a bed of ${sheets[0].size.join(" x ")} mm and the ${markdownText(screen)} screen`,
    sheets: sheetsTable(sheets),
    wiring: `boards/${linkTo(wired)}-wiring.svg`,
    board: builtInBoardNames().includes(wired.name) ? wired.name : "FILE.json",
  }
  return readText(projectPath("tools/hardware/guide.md"))
    .replace(/^\[(bartop|mini)\] (.*\n)/gm, (_, only: string, line: string) => (only === style ? line : ""))
    .replace(/\{\{(\w+)\}\}/g, (_, name: string) => blanks[name])
}
