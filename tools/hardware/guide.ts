/** Fills in the builder's guide from the templates in `guide`. */
import { Board } from "../content/board"
import { projectPath, readText } from "../support/files"
import { shellWord } from "../support/shell-word"
import { Dimensions } from "./cabinet/dimensions"
import { Sheet } from "./cutting/sheets"
import { CabinetPlan, PartsList } from "./parts-list"

/** Escapes text from a user's file, so that Markdown shows it as it was typed. */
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
      const names = parts.map(({ name }) => name.replaceAll("-", " ")).join(", ")
      return `| [${file}.svg](cabinet/${file}.svg), [.dxf](cabinet/${file}.dxf) | The ${names}. [See the layout](cabinet/layout-${index + 1}.svg). |`
    })
    .join("\n")
}

/**
 * Replaces each {{name}} in a template. A line that starts with styles in brackets, like "[bartop mini]", is kept
 * only for those styles. The style of a build with no cabinet is "none".
 */
function filled(template: string, style: string, blanks: Record<string, string>): string {
  return readText(projectPath("tools/hardware/guide", template))
    .replace(/^\[([a-z ]+)\](?: |$)(.*\n)/gm, (_, styles: string, line: string) =>
      styles.split(" ").includes(style) ? line : "",
    )
    .replace(/\{\{(\w+)\}\}/g, (_, name: string) => ({ style, ...blanks })[name]!)
}

function cabinetSections({ dimensions, sheets }: CabinetPlan, board: Board): string {
  const { style, thickness, kerf, screen } = dimensions
  return filled("cabinet.md", style, {
    dimensions: dimensionsTable(dimensions),
    settings: `${thickness} mm sheet, a ${kerf} mm kerf, a bed of ${sheets[0].size.join(" x ")} mm and the ${markdownText(screen)} screen`,
    sheets: sheetsTable(sheets),
    wiring: `boards/${linkTo(board)}-wiring.svg`,
    backlightSupply: board.panel.backlightOn === "low" ? "GND" : "3V3",
  })
}

/** `boardOption` is what the user gave for --board. */
export function guideFor(
  boards: Board[],
  lists: Map<string, PartsList>,
  plan?: CabinetPlan,
  boardOption?: string,
): string {
  const style = plan?.dimensions.style ?? "none"
  const example = boards.find(({ form }) => form === style) ?? boards[0]
  return filled("guide.md", style, {
    parts: boards.map((board) => partsSection(board, lists.get(board.name)!)).join("\n\n"),
    cabinet: plan ? cabinetSections(plan, example) : "",
    board: shellWord(boardOption ?? example.name),
  })
}
