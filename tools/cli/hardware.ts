import { join } from "node:path"
import { Board, loadBoard } from "../content/board"
import { loadDimensions, Overrides } from "../hardware/cabinet/dimensions"
import { Point } from "../hardware/cabinet/part"
import { isSheetFile, kitWithoutCabinet, makeKit } from "../hardware/kit"
import { isWiredByHand } from "../hardware/pictures/wiring"
import { inFolder, removeOwnFiles, writeOwnFiles } from "./own-files"

interface CabinetOptions extends Overrides {
  cabinet?: string
  bed?: Point
  title?: string
}

function writeWithCabinet(
  out: string,
  board: Board | undefined,
  options: CabinetOptions,
  boardOption?: string,
): void {
  const { cabinet = board?.form === "mini" ? "mini" : "bartop", bed, title, ...overrides } = options
  const dimensions = loadDimensions(cabinet, overrides)
  const { files, sheets } = makeKit(dimensions, { boards: board && [board], boardOption, bed, title })
  writeOwnFiles(inFolder(out, files))
  // Sheets that an earlier run needed, and this one does not, would be cut by mistake.
  const isLeftOver = (name: string): boolean => isSheetFile(name) && !(`cabinet/${name}` in files)
  for (const path of removeOwnFiles(join(out, "cabinet"), isLeftOver))
    console.log(
      `${path} is not part of this cabinet, so do not cut it. It was kept because it has been edited.`,
    )
  const { style, thickness, kerf } = dimensions
  const count = `${sheets.length} ${sheets.length === 1 ? "sheet" : "sheets"} of ${sheets[0].size.join(" x ")} mm`
  console.log(`The ${style} takes ${count}, ${thickness} mm thick, cut with a ${kerf} mm kerf.`)
}

function writeWithoutCabinet(out: string, board: Board, options: CabinetOptions, boardOption?: string): void {
  writeOwnFiles(inFolder(out, kitWithoutCabinet(board, boardOption).files))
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
