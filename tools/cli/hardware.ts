import { existsSync } from "node:fs"
import { join } from "node:path"
import { Board, loadBoard } from "../content/board"
import { loadDimensions, Overrides } from "../hardware/cabinet/dimensions"
import { Point } from "../hardware/cabinet/part"
import { Files, isOptionalFile } from "../hardware/cabinet-files"
import { kitWithoutCabinet, makeKit } from "../hardware/kit"
import { isWiredByHand } from "../hardware/pictures/wiring"
import { counted } from "../support/counted"
import { inFolder, removeOwnFiles, writeOwnFiles } from "./own-files"

interface CabinetOptions extends Overrides {
  cabinet?: string
  bed?: Point
  title?: string
}

/** Files that an earlier run needed, and this one does not, would be cut or printed by mistake. */
function removeLeftovers(out: string, files: Files): void {
  for (const folder of ["cabinet", "print"].filter((name) => existsSync(join(out, name)))) {
    const isLeftOver = (name: string): boolean =>
      isOptionalFile(`${folder}/${name}`) && !(`${folder}/${name}` in files)
    for (const path of removeOwnFiles(join(out, folder), isLeftOver))
      console.log(
        `${path} is not part of this cabinet, so do not use it. It was kept because it has been edited.`,
      )
  }
}

function writeWithCabinet(
  out: string,
  board: Board | undefined,
  options: CabinetOptions,
  boardOption?: string,
): void {
  const { cabinet = board?.form === "mini" ? "mini" : "bartop", bed, title, ...overrides } = options
  const dimensions = loadDimensions(cabinet, overrides)
  const { files, cut, printed, whyNotPrinted } = makeKit(dimensions, {
    boards: board && [board],
    boardOption,
    bed,
    title,
  })
  writeOwnFiles(inFolder(out, files))
  removeLeftovers(out, files)
  const { style, thickness, kerf, clearance } = dimensions
  const sheets = `${counted(cut!.sheets.length, "sheet")} of ${cut!.sheets[0].size.join(" x ")} mm`
  console.log(`The ${style} takes ${sheets}, ${thickness} mm thick, cut with a ${kerf} mm kerf.`)
  if (printed)
    console.log(
      `Or print it: ${join(out, "print")} has its ${printed.parts.length} parts, with a clearance of ${clearance} mm. They take about ${printed.grams} g of filament.`,
    )
  else if (whyNotPrinted) console.log(`There are no files for a 3D printer, because ${whyNotPrinted}.`)
  else if (overrides.clearance) console.log("Only the mini can be 3D printed, so --clearance had no effect.")
}

function writeWithoutCabinet(out: string, board: Board, options: CabinetOptions, boardOption?: string): void {
  writeOwnFiles(inFolder(out, kitWithoutCabinet(board, { boardOption }).files))
  const unused = Object.keys(options).map((name) => `--${name}`)
  const effect = unused.length ? `, so ${unused.join(" and ")} had no effect` : ""
  console.log(`The ${board.name} board needs no cabinet${effect}. For one, add --cabinet bartop or mini.`)
}

export function hardware({
  out,
  board: name,
  ...options
}: CabinetOptions & { out: string; board?: string }): void {
  const board = name === undefined ? undefined : loadBoard(name)
  if (board && !isWiredByHand(board) && options.cabinet === undefined)
    writeWithoutCabinet(out, board, options, name)
  else writeWithCabinet(out, board, options, name)
  console.log(`Start with ${join(out, "guide.md")}.`)
}
