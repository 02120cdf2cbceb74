import { createInterface } from "node:readline/promises"
import { UserError } from "../support/errors"
import { chipOf } from "../content/board"
import { copyToDrive, findBootDrive, mountPoints } from "../firmware/flash/boot-drive"
import { flashWithEsptool } from "../firmware/flash/esptool"
import { ImageOptions, makeImage } from "./build"
import { showProgress } from "./progress"
import { recipeOf } from "./recipe-options"

async function askWhetherToUpdate(): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new UserError(
      "say --update to keep this board's scores and settings, or --fresh for a new board, which erases them",
    )
  }
  const terminal = createInterface(process.stdin, process.stdout)
  console.log(
    "  update  it already runs Dotcade: keep its scores and settings\n  fresh   it is new: install everything, and erase what is there",
  )
  const answer = await terminal.question("Which is this board? ").catch(() => "")
  terminal.close()
  const word = answer.trim().toLowerCase()
  if (!["update", "u", "fresh", "f"].includes(word))
    throw new UserError('nothing was written: answer "update" or "fresh"')
  return word.startsWith("u")
}

export async function flash(
  options: ImageOptions & { fresh?: boolean; drive?: string; port?: string },
): Promise<void> {
  const recipe = await recipeOf(options)
  if (options.restore && !options.fresh)
    throw new UserError("--restore replaces the board's scores and settings, so say --fresh as well")
  const update = options.update ?? (options.fresh ? false : await askWhetherToUpdate())
  if (chipOf(recipe.board).family === "esp32") {
    await flashWithEsptool(recipe.board.chip, await makeImage(recipe, { ...options, update }), options.port)
  } else {
    const drive = findBootDrive(options.drive ? [options.drive] : mountPoints(process.platform))
    const image = await makeImage(recipe, { ...options, update })
    copyToDrive(drive, image.bytes, (done, total) =>
      showProgress(`Writing to ${drive}: ${Math.round((100 * done) / total)}%`),
    )
    showProgress("")
  }
  console.log(
    update
      ? "Updated the game. Scores and settings are as they were."
      : `Installed Dotcade${options.restore ? `, with the scores and settings of ${options.restore}` : ""}.`,
  )
}
