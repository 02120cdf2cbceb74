/** All the files for building one kind of cabinet. */
import { stringify } from "csv-stringify/sync"
import { Board, builtInBoards, hasCoin } from "../content/board"
import { lifeSize, rounded, tag } from "../support/svg"
import { designCabinet } from "./cabinet/design"
import { Dimensions } from "./cabinet/dimensions"
import { fitTest } from "./cabinet/fit-test"
import { boundsOf, Cabinet, Point } from "./cabinet/part"
import { innerFace } from "./cutting/paths"
import { packSheets, Sheet, sheetFiles } from "./cutting/sheets"
import { guideFor } from "./guide"
import { PartsList, partsList } from "./parts-list"
import { marqueeArt, sideArt, USUAL_TITLE } from "./pictures/art"
import { assemblyPictures } from "./pictures/assembly"
import { wiringDiagram } from "./pictures/wiring"

/** A4, and the usual open-frame diode laser. */
const USUAL_BEDS: Record<Dimensions["style"], Point> = { mini: [210, 297], bartop: [400, 400] }

export interface KitOptions {
  boards?: Board[]
  bed?: Point
  title?: string
}

export interface Kit {
  /** By path. */
  files: Record<string, string>
  sheets: Sheet[]
  /** By board's name. */
  lists: Map<string, PartsList>
}

/** The bartop's guide also covers those that need no cabinet. */
function usualBoards({ style }: Dimensions): Board[] {
  return builtInBoards().filter(({ form }) => (form === "mini") === (style === "mini"))
}

function artFiles({ parts }: Cabinet, { innerWidth }: Dimensions, title: string): Record<string, string> {
  const [, [, height]] = boundsOf(parts.find(({ name }) => name === "marquee")!.outline)
  const [{ outline }] = parts
  const [[front, bottom], [back, top]] = boundsOf(outline)
  const side = (transform: string): string =>
    lifeSize(back - front, top - bottom, tag("g", { transform }, sideArt(outline)))
  return {
    "marquee-art.svg": lifeSize(innerWidth, height, marqueeArt(innerWidth, height, title)),
    "left-art.svg": side(`translate(${rounded(back)} ${rounded(top)}) scale(-1 -1)`),
    "right-art.svg": side(`translate(${rounded(-front)} ${rounded(top)}) scale(1 -1)`),
  }
}

export function makeKit(dimensions: Dimensions, options: KitOptions = {}): Kit {
  const {
    boards = usualBoards(dimensions),
    bed = USUAL_BEDS[dimensions.style],
    title = USUAL_TITLE,
  } = options
  const { kerf } = dimensions
  const cabinet = designCabinet(dimensions, boards.some(hasCoin))
  const art = artFiles(cabinet, dimensions, title)
  const sheets = packSheets(cabinet.parts.map(innerFace), kerf, bed)
  const lists = boards.map((board) => partsList(board, dimensions, cabinet, sheets))
  const screenPlate = cabinet.parts.filter(
    ({ name }) => name === cabinet.fittings.find((each) => each.name === "screen")!.on,
  )
  const cabinetFiles: Record<string, string>[] = [
    art,
    assemblyPictures(cabinet, dimensions, title),
    ...sheets.map((sheet, index) => sheetFiles(`sheet-${index + 1}`, sheet)),
    sheetFiles("bezel", packSheets(screenPlate.map(innerFace), kerf, bed)[0]),
    sheetFiles("fit-test", packSheets(fitTest(dimensions), kerf, bed)[0]),
  ]
  const entries = [
    ["guide.md", guideFor(boards, lists, dimensions, sheets)],
    ...cabinetFiles.flatMap((files) =>
      Object.entries(files).map(([name, content]) => [`cabinet/${name}`, content]),
    ),
    ...boards.flatMap((board, index) => [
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
  ]
  return {
    files: Object.fromEntries(entries) as Kit["files"],
    sheets,
    lists: new Map(boards.map(({ name }, index) => [name, lists[index]])),
  }
}
