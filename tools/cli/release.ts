import { join } from "node:path"
import { UserError } from "../support/errors"
import { readBytes } from "../support/files"
import { builtInBoards } from "../content/boards/read"
import { chipOf } from "../content/boards/pins"
import { Chip } from "../content/chips"
import { compileFirmware } from "../firmware/firmware"
import { extensionOf, firstInstallImage, FlashImage, updateImage } from "../firmware/flash/images"
import { manifest } from "../content/manifest"
import { chipOfRuntime, loadRuntime } from "../firmware/flash/runtime"
import { measureSizes } from "../machine/measured-sizes"
import { Segment } from "../firmware/flash/uf2"
import { hex } from "../firmware/flash/programs"
import { Download, Downloads, frontDoor } from "../simulator/front-door/pages"
import { firmwaresOf, simulatorSite } from "../simulator/site"
import { inFolder, writeOwnFiles } from "./own-files"
import { showProgress } from "./progress"

async function runtimesFor(chips: Chip[], given: string[]): Promise<Map<Chip, Segment[]>> {
  const paths = new Map(given.map((path) => [chipOfRuntime(readBytes(path)), path]))
  if (paths.size < given.length) throw new UserError("two of the --runtime files are for the same chip")
  const runtimes = new Map<Chip, Segment[]>()
  for (const chip of new Set(chips)) runtimes.set(chip, await loadRuntime(chip, paths.get(chip)))
  return runtimes
}

export async function release({ runtime = [], out }: { runtime?: string[]; out: string }): Promise<void> {
  const boards = builtInBoards().sort(
    (a, b) => Number(b.name === manifest.defaultBoard) - Number(a.name === manifest.defaultBoard),
  )
  const runtimes = await runtimesFor(boards.map(chipOf), runtime)
  const files: Record<string, string | Uint8Array> = {}
  const downloads = new Map<string, Downloads>()
  for (const board of boards) {
    showProgress(`Building ${board.name}`)
    const chip = chipOf(board)
    const firmware = await compileFirmware({ board }, "board")
    await measureSizes(firmware)
    const add = (kind: string, { address, bytes }: FlashImage): Download => {
      const file = `dotcade-${board.name}-${kind}${chip.family === "esp32" ? `-${hex(address)}` : ""}${extensionOf(chip)}`
      files[file] = bytes
      return { file, address }
    }
    const fresh = add("fresh", firstInstallImage(firmware, runtimes.get(chip)!))
    downloads.set(board.name, { fresh, update: add("update", updateImage(firmware)) })
  }
  showProgress("")
  const images = Object.keys(files)
  for (const [name, make] of await simulatorSite(firmwaresOf(boards.map((board) => ({ board })))))
    files[`simulator/${name}`] = await make()
  writeOwnFiles(inFolder(out, { ...files, ...frontDoor(downloads) }))
  for (const name of [...images, "simulator/index.html", "index.html"]) console.log(join(out, name))
}
