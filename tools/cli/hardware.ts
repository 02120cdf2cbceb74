import { join } from "node:path"
import { builtInBoards, loadBoard } from "../content/board"
import { hardwareFiles } from "../hardware/kit"
import { loadDimensions, Overrides } from "../hardware/dimensions"
import { inFolder, writeOwnFiles } from "./own-files"

export function hardware(options: Overrides & { out: string; board?: string; cabinet?: string }): void {
  const boards = options.board ? [loadBoard(options.board)] : builtInBoards()
  const files = hardwareFiles(boards, loadDimensions(options.cabinet, options))
  writeOwnFiles(inFolder(options.out, files))
  console.log(`Wrote ${Object.keys(files).length} files. Start with ${join(options.out, "guide.md")}.`)
}
