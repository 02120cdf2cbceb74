import { join } from "node:path"
import { writeFile } from "../support/files"
import { builtInBoards, loadBoard } from "../content/board"
import { hardwareFiles } from "../hardware/kit"
import { loadDimensions, Overrides } from "../hardware/dimensions"

export function hardware(options: Overrides & { out: string; board?: string; cabinet?: string }): void {
  const boards = options.board ? [loadBoard(options.board)] : builtInBoards()
  const files = hardwareFiles(boards, loadDimensions(options.cabinet, options))
  for (const [name, content] of Object.entries(files)) writeFile(join(options.out, name), content)
  console.log(`Wrote ${Object.keys(files).length} files. Start with ${join(options.out, "guide.md")}.`)
}
