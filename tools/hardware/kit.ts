/** All the files for a build: the guide, each board's wiring and parts, and the cabinet if there is one. */
import { stringify } from "csv-stringify/sync"
import { Board, builtInBoards, hasCoin } from "../content/board"
import { UserError } from "../support/errors"
import { lifeSize, rounded, tag } from "../support/svg"
import { designCabinet } from "./cabinet/design"
import { Dimensions } from "./cabinet/dimensions"
import { fitTest } from "./cabinet/fit-test"
import { boundsOf, Cabinet, FlatPart, Point } from "./cabinet/part"
import { sheetsFor } from "./cutting/cut"
import { sheetDxf, sheetSvg } from "./cutting/files"
import { innerFace } from "./cutting/paths"
import { Sheet } from "./cutting/sheets"
import { guideFor } from "./guide"
import { CabinetPlan, PartsList, partsList } from "./parts-list"
import { marqueeArt, sideArt } from "./pictures/art"
import { assemblyPictures } from "./pictures/assembly"
import { layoutPicture } from "./pictures/layout"
import { USUAL_TITLE } from "./pictures/title"
import { isWiredByHand, wiringDiagram } from "./pictures/wiring"

/** A4, and the usual open-frame diode laser. */
const USUAL_BEDS: Record<Dimensions["style"], Point> = { mini: [210, 297], bartop: [400, 400] }

/** The text of each file, by path. */
type Files = Record<string, string>

export interface KitOptions {
  boards?: Board[]
  /** What the user gave for --board, which the guide's commands repeat. */
  boardOption?: string
  bed?: Point
  title?: string
}

export interface Kit {
  files: Files
  sheets: Sheet[]
  /** Each board's parts list, by the board's name. */
  lists: Map<string, PartsList>
}

/** The recommended board comes first. The bartop's guide also covers the boards that need no cabinet. */
function usualBoards({ style }: Dimensions): Board[] {
  const isRecommended = ({ name }: Board): number => Number(name === `pico-${style}`)
  return builtInBoards()
    .filter(({ form }) => (form === "mini") === (style === "mini"))
    .sort((a, b) => isRecommended(b) - isRecommended(a))
}

function artFiles({ parts }: Cabinet, { innerWidth }: Dimensions, title: string): Files {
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

function cutFiles(name: string, sheet: Sheet): Files {
  return { [`${name}.svg`]: sheetSvg(sheet), [`${name}.dxf`]: sheetDxf(sheet) }
}

/** The small cuts that a builder tries before the whole sheets. */
function trialFiles({ cabinet, dimensions, sheets }: CabinetPlan): Files {
  const holderOf = (fitting: string): FlatPart[] => {
    const { on } = cabinet.fittings.find(({ name }) => name === fitting)!
    return cabinet.parts.filter(({ name }) => name === on).map(innerFace)
  }
  const trial = (name: string, parts: FlatPart[]): Files => {
    const [sheet, ...others] = sheetsFor(parts, dimensions.kerf, sheets[0].size)
    if (others.length) throw new UserError(`the ${name} does not fit on one sheet; give a larger --bed`)
    return cutFiles(name, sheet)
  }
  return {
    ...trial("fit-test", fitTest(dimensions)),
    ...trial("bezel", holderOf("screen")),
    ...trial("control-panel", holderOf("stick")),
  }
}

function cabinetFiles(plan: CabinetPlan, title: string): Files {
  const { cabinet, dimensions, sheets } = plan
  const files = {
    ...artFiles(cabinet, dimensions, title),
    ...assemblyPictures(cabinet, dimensions, title),
    ...trialFiles(plan),
  }
  for (const [index, sheet] of sheets.entries()) {
    Object.assign(files, cutFiles(`sheet-${index + 1}`, sheet))
    files[`layout-${index + 1}.svg`] = layoutPicture(sheet)
  }
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`cabinet/${name}`, text]))
}

/** Whether a file in the `cabinet` folder has the name of a numbered sheet, or of its picture. */
export function isSheetFile(name: string): boolean {
  return /^(sheet-[1-9]\d*\.(svg|dxf)|layout-[1-9]\d*\.svg)$/.test(name)
}

function boardFiles(boards: Board[], lists: Kit["lists"], plan?: CabinetPlan, boardOption?: string): Files {
  const files: Files = { "guide.md": guideFor(boards, lists, plan, boardOption) }
  for (const board of boards) {
    files[`boards/${board.name}-wiring.svg`] = wiringDiagram(board)
    files[`boards/${board.name}-parts.csv`] = stringify(lists.get(board.name)!, {
      header: true,
      columns: ["quantity", "part", "note"],
      escape_formulas: true,
    })
  }
  return files
}

/** Every board that is given goes in the cabinet. If none is given, the kit covers the built-in boards. */
export function makeKit(dimensions: Dimensions, options: KitOptions = {}): Kit {
  const {
    boards = usualBoards(dimensions),
    bed = USUAL_BEDS[dimensions.style],
    title = USUAL_TITLE,
  } = options
  const cabinet = designCabinet(dimensions, boards.some(hasCoin))
  const sheets = sheetsFor(cabinet.parts.map(innerFace), dimensions.kerf, bed)
  const plan = { dimensions, cabinet, sheets }
  const planFor = (board: Board): CabinetPlan | undefined =>
    options.boards || isWiredByHand(board) ? plan : undefined
  const lists = new Map(boards.map((board) => [board.name, partsList(board, planFor(board))]))
  return {
    files: { ...boardFiles(boards, lists, plan, options.boardOption), ...cabinetFiles(plan, title) },
    sheets,
    lists,
  }
}

export function kitWithoutCabinet(board: Board, boardOption?: string): Kit {
  const lists = new Map([[board.name, partsList(board)]])
  return { files: boardFiles([board], lists, undefined, boardOption), sheets: [], lists }
}
