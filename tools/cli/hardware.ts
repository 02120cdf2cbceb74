import { join } from "node:path"
import { loadBoard } from "../content/board"
import { loadDimensions, Overrides } from "../hardware/cabinet/dimensions"
import { Point } from "../hardware/cabinet/part"
import { makeKit } from "../hardware/kit"
import { inFolder, removeOwnFiles, writeOwnFiles } from "./own-files"

interface HardwareOptions extends Overrides {
  out: string
  board?: string
  cabinet?: string
  bed?: Point
  title?: string
}

export function hardware({ out, board, cabinet, bed, title, ...overrides }: HardwareOptions): void {
  const boards = board === undefined ? undefined : [loadBoard(board)]
  const dimensions = loadDimensions(cabinet ?? (boards?.[0].form === "mini" ? "mini" : "bartop"), overrides)
  const { files, sheets } = makeKit(dimensions, { boards, bed, title })
  writeOwnFiles(inFolder(out, files))
  // Sheets that an earlier run needed, and this one does not, would be cut by mistake.
  removeOwnFiles(join(out, "cabinet"), (name) => Number(/^sheet-(\d+)\./.exec(name)?.[1]) > sheets.length)
  const count = `${sheets.length} ${sheets.length === 1 ? "sheet" : "sheets"} of ${sheets[0].size.join(" x ")} mm`
  console.log(`The ${dimensions.style} takes ${count}. Start with ${join(out, "guide.md")}.`)
}
