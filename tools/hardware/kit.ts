/** All the files for a build: the guide, each board's wiring and parts, and the cabinet if there is one. */
import { stringify } from "csv-stringify/browser/esm/sync"
import type { Artwork } from "../content/art/pictures"
import { BUILT_IN_ARTWORK } from "../content/artwork"
import { hasCoin, hasSecondStick } from "../content/boards/pins"
import { Board, builtInBoards } from "../content/boards/read"
import { UserError } from "../support/errors"
import { Body, Housing, whyBodyDoesNotFit } from "./bodies"
import { cutFiles, Files, printFiles } from "./cabinet-files"
import { designCabinet } from "./cabinet/design"
import { Dimensions } from "./cabinet/dimensions"
import { Cabinet, Point } from "./cabinet/part"
import { designStickBox } from "./cabinet/stick-box"
import { isYellowDisplay } from "./cabinet/yellow-display"
import { forYellowDisplay } from "./cabinet/yellow-mini"
import { cardHousing } from "./card/housing"
import { caseHousing } from "./case/housing"
import { sheetsFor } from "./cutting/cut"
import { innerFace } from "./cutting/paths"
import { Sheet } from "./cutting/sheets"
import { guideFor, GuideOptions } from "./guide"
import { USUAL_BEDS } from "./lengths"
import { CabinetPlan, CutPlan, PartsList, partsList } from "./parts-list"
import { measuringPicture } from "./pictures/measuring"
import { wiringDiagram } from "./pictures/wiring"
import { designPrintedMini } from "./printing/design"
import { shoppingHelpFor } from "./shopping"
import { isWiredByHand } from "./wiring/modules"

export type Method = "cut" | "print"

export interface KitOptions extends GuideOptions {
  boards?: Board[]
  bed?: Point
  /** It gives the title, the colours and the characters. */
  artwork?: Artwork
  /** By default the cabinet is cut, and a mini is also printed if its sizes allow that. */
  method?: Method
  /** Nobody asked for the cabinet by name, so a board that it does not fit still gets its wiring, parts and guide. */
  isCabinetOptional?: boolean
}

export interface Kit extends Partial<CabinetPlan> {
  files: Files
  /** Each board's parts list, by the board's name. */
  lists: Map<string, PartsList>
  /** The card cabinet or the case. A kit that has one has no `dimensions`. */
  housing?: Housing
  /** Why a mini has no print files. */
  whyNotPrinted?: string
  /** Why an optional cabinet was left out. */
  whyNoCabinet?: string
}

/** The recommended board comes first. The bartop's guide also covers the boards that need no cabinet. */
function usualBoards(body: Body): Board[] {
  const { style } = body
  if (style === "card" || style === "case")
    return builtInBoards()
      .filter((board) => !whyBodyDoesNotFit(board, body))
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
  const isRecommended = ({ name }: Board): number => Number(name === `pico-${style}`)
  return builtInBoards()
    .filter(({ form }) => (form === "mini") === (style === "mini"))
    .sort((a, b) => isRecommended(b) - isRecommended(a))
}

function planCutting(dimensions: Dimensions, boards: Board[], bed = USUAL_BEDS[dimensions.style]): CutPlan {
  const sheetsOf = ({ parts }: Cabinet): Sheet[] => sheetsFor(parts.map(innerFace), dimensions.kerf, bed)
  const cabinet = designCabinet(dimensions, boards.some(hasCoin))
  const box = boards.some(hasSecondStick) ? designStickBox(dimensions) : undefined
  return { cabinet, sheets: sheetsOf(cabinet), stickBox: box && { box, sheets: sheetsOf(box) } }
}

function boardFiles(
  boards: Board[],
  lists: Kit["lists"],
  plan: CabinetPlan | undefined,
  options: GuideOptions,
  housing?: Housing,
): Files {
  const files: Files = { "guide.md": guideFor(boards, lists, plan, options, housing) }
  const style = housing?.style ?? plan?.dimensions.style
  if (style && style !== "card" && !plan?.dimensions.holdsYellowDisplay)
    files["measuring.svg"] = measuringPicture(style)
  for (const board of boards) {
    const rows = lists.get(board.name)!.map((row) => ({ ...row, ...shoppingHelpFor(row.part) }))
    files[`boards/${board.name}-wiring.svg`] = wiringDiagram(board)
    files[`boards/${board.name}-parts.csv`] = stringify(rows, {
      header: true,
      columns: ["quantity", "part", "note", "search", "price", "source"],
      escape_formulas: true,
    })
  }
  return files
}

function kitWithHousing(boards: Board[], housing: Housing, options: GuideOptions): Kit {
  const lists = new Map(boards.map((board) => [board.name, [...partsList(board), ...housing.parts]]))
  return {
    housing,
    lists,
    files: { ...boardFiles(boards, lists, undefined, options, housing), ...housing.files },
  }
}

/** A Yellow Display has a mini of its own, which no other board can share. */
function drawnFor(boards: Board[], dimensions: Dimensions): Dimensions {
  if (dimensions.style !== "mini" || !boards.some(isYellowDisplay)) return dimensions
  if (!boards.every(isYellowDisplay))
    throw new UserError("a Cheap Yellow Display's mini holds no other board")
  return forYellowDisplay(dimensions)
}

/** Every board that is given goes in the cabinet. If none is given, the kit covers the built-in boards that suit it. */
export function makeKit(body: Body, options: KitOptions = {}): Kit {
  const { boards = usualBoards(body), bed, artwork = BUILT_IN_ARTWORK, method } = options
  for (const board of options.boards ?? []) {
    const whyNoCabinet = whyBodyDoesNotFit(board, body)
    if (!whyNoCabinet) continue
    if (!options.isCabinetOptional) throw new UserError(whyNoCabinet)
    return { ...kitWithoutCabinet(board, options), whyNoCabinet }
  }
  if (body.style === "card") return kitWithHousing(boards, cardHousing(body.paper, artwork), options)
  if (body.style === "case") return kitWithHousing(boards, caseHousing(body, artwork), options)
  const dimensions = drawnFor(boards, body)
  const plan: CabinetPlan = {
    dimensions,
    cut: method === "print" ? undefined : planCutting(dimensions, boards, bed),
  }
  const files = plan.cut ? cutFiles(plan.cut, dimensions, artwork) : {}
  let whyNotPrinted: string | undefined
  if (dimensions.style === "mini" && method !== "cut") {
    try {
      plan.printed = designPrintedMini(dimensions, artwork, boards.some(hasCoin))
      Object.assign(files, printFiles(plan.printed, artwork))
    } catch (error) {
      // Some sizes can be cut but not printed, and their owner should still get the cut files.
      if (!(error instanceof UserError) || !plan.cut) throw error
      whyNotPrinted = error.message
    }
  }
  const planFor = (board: Board): CabinetPlan | undefined =>
    options.boards || isWiredByHand(board) ? plan : undefined
  const lists = new Map(boards.map((board) => [board.name, partsList(board, planFor(board))]))
  return { ...plan, files: { ...boardFiles(boards, lists, plan, options), ...files }, lists, whyNotPrinted }
}

export function kitWithoutCabinet(board: Board, options: GuideOptions = {}): Kit {
  const lists = new Map([[board.name, partsList(board)]])
  return { files: boardFiles([board], lists, undefined, options), lists }
}
