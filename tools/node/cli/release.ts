import { join } from "node:path"
import { loadBoard } from "../system/load-board"
import { chipOf } from "../../content/boards/pins"
import { Board, builtInBoards } from "../../content/boards/read"
import { Folder, SCHEMA_FILE } from "../../content/folder/files"
import { readArcade } from "../../content/folder/read"
import { imageFileName } from "../../firmware/flash/image-names"
import { firstInstallImage, updateImage } from "../../firmware/flash/images"
import { loadRuntimes, runtimeLoader } from "../flashing/runtime"
import { runtimeSegments } from "../../firmware/flash/runtime-file"
import { droppedPicturesWarning } from "../../firmware/link"
import { checkedFirmware } from "../../build-checks/checked-firmware"
import { nodeToolchain } from "../toolchain/toolchain"
import { arcadeOf, simulatorSite } from "../site/site"
import { buildFiles } from "../site/build-files"
import { docsSite } from "../site/docs"
import { installable, SiteFiles } from "../site/installable"
import { checkNamesDiffer } from "../../support/names"
import { checkOwnFiles, inFolder, writeOwnFiles } from "../system/own-files"
import { showProgress } from "./progress"
import { recipeOf } from "./board-recipe"
import { loadArcade } from "./load-arcade"

interface ReleaseOptions {
  out: string
  from?: string
  board?: string[]
  runtime?: string[]
}

/** The site opens with the first board. Unless some are named, that is the folder's, and the built-in ones follow. */
function boardsFor(names: string[] | undefined, first: Board): Board[] {
  if (!names) return [first, ...builtInBoards().filter(({ name }) => name !== first.name)]
  const distinct = [...new Set(names)]
  const boards = distinct.map(loadBoard)
  checkNamesDiffer(distinct, boards)
  return boards
}

/**
 * A folder may also hold private things, such as notes or a backup of scores. Only what the arcade is made
 * from is published.
 */
function filesInUse(files: Folder): Folder {
  const { used } = readArcade(files)
  return new Map([...files].filter(([path]) => used.has(path) || path === SCHEMA_FILE))
}

export async function release({ out, from, board: names, runtime }: ReleaseOptions): Promise<void> {
  checkOwnFiles(join(out, "index.html"))
  const loaded = await loadArcade({ from })
  const recipe = await recipeOf(loaded)
  const boards = boardsFor(names, recipe.board)
  const runtimes = await loadRuntimes(boards.map(chipOf), runtimeLoader(runtime))

  // These finished files are for links from elsewhere. The page makes its own, from its visitor's folder.
  const images: Record<string, Uint8Array> = {}
  for (const board of boards) {
    showProgress(`Building ${board.name}`)
    const chip = chipOf(board)
    const { firmware } = await checkedFirmware({ ...recipe, board }, nodeToolchain())
    const warning = droppedPicturesWarning(firmware)
    if (warning) console.error(`warning: on ${board.name}, ${warning}`)
    const segments = runtimeSegments(chip, runtimes.get(chip)!, chip.name)
    images[imageFileName(board, "fresh")] = firstInstallImage(firmware, segments).bytes
    images[imageFileName(board, "update")] = updateImage(firmware).bytes
  }

  showProgress("Building the site")
  const arcade = arcadeOf(boards, from === undefined ? undefined : filesInUse(loaded.given.files))
  const site = [
    ...(await simulatorSite(arcade)),
    ...buildFiles(boards, async (chip) => runtimes.get(chip)!, recipe.artwork),
    ...docsSite(boards),
  ]
  const files: SiteFiles = { ...images }
  for (const [path, make] of site) files[path] = await make()
  showProgress("")
  writeOwnFiles(inFolder(out, installable(files, loaded.title, loaded.artwork)))
  for (const name of [...Object.keys(images), "index.html"]) console.log(join(out, name))
  console.log(`Put the whole of ${out} on any static web server. It does not work when opened as a file.`)
}
