/** Everything in hardware/ but its parameters. */
import { stringify } from "csv-stringify/sync"
import makerjs from "makerjs"
import { projectPath, readText } from "../support/files"
import { Board } from "../content/board"
import { rounded, tag } from "../support/svg"
import { marqueeArt } from "./marquee-art"
import { assembledPicture, marqueeCorners } from "./assembled"
import { designCabinet, fitTest } from "./cabinet"
import { cutFiles, sheetOf } from "./cut-files"
import { Dimensions } from "./dimensions"
import { PartsList, partsList } from "./parts-list"
import { wiringDiagram } from "./wiring"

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

function partsSection(board: Board, parts: PartsList): string {
  const file = encodeURIComponent(board.name).replace(
    /[()]/g,
    (bracket) => `%${bracket.charCodeAt(0).toString(16)}`,
  )
  return [
    `### ${markdownText(board.name)}`,
    `${markdownText(board.description)}. [Wiring diagram](boards/${file}-wiring.svg), [this list as CSV](boards/${file}-parts.csv).`,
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

/** By path. */
export function hardwareFiles(boards: Board[], dimensions: Dimensions): Record<string, string> {
  const cabinet = designCabinet(dimensions)
  const sheet = sheetOf(cabinet.parts, dimensions.kerf)
  const extents = makerjs.measure.modelExtents(sheet)!
  const sheetSize = `${Math.ceil(extents.width)} x ${Math.ceil(extents.height)} mm`
  const [width, height] = [dimensions.innerWidth, rounded(marqueeCorners(cabinet, dimensions)[2][1])]
  const page = {
    xmlns: "http://www.w3.org/2000/svg",
    width: `${width}mm`,
    height: `${height}mm`,
    viewBox: `0 0 ${width} ${height}`,
  }
  const lists = boards.map((board) => partsList(board, dimensions, sheetSize))
  const blanks: Record<string, string> = {
    parts: boards.map((board, index) => partsSection(board, lists[index])).join("\n\n"),
    dimensions: dimensionsTable(dimensions),
    settings: `${dimensions.thickness} mm sheet, a ${dimensions.kerf} mm kerf and the ${markdownText(dimensions.screen)} screen`,
  }

  return {
    "guide.md": readText(projectPath("tools/hardware/guide.md")).replace(
      /\{\{(\w+)\}\}/g,
      (_, name: string) => blanks[name],
    ),
    "cabinet/assembled.svg": assembledPicture(cabinet, dimensions),
    "cabinet/marquee-art.svg": tag("svg", page, marqueeArt(width, height)),
    ...cutFiles("cabinet/panels", sheet),
    ...cutFiles(
      "cabinet/bezel",
      sheetOf(
        cabinet.parts.filter((part) => part.name === "bezel"),
        dimensions.kerf,
      ),
    ),
    ...cutFiles("cabinet/fit-test", sheetOf(fitTest(dimensions), dimensions.kerf)),
    ...Object.fromEntries(
      boards.flatMap((board, index) => [
        [`boards/${board.name}-wiring.svg`, wiringDiagram(board)],
        [
          `boards/${board.name}-parts.csv`,
          stringify(lists[index], {
            header: true,
            columns: ["quantity", "part", "note"],
            escape_formulas: true,
          }),
        ],
      ]),
    ),
  }
}
