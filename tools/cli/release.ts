import { join } from "node:path"
import { UserError } from "../support/errors"
import { readBytes, writeFile } from "../support/files"
import { builtInBoards, chipOf } from "../content/board"
import { Chip } from "../content/chips"
import { compileFirmware } from "../firmware/firmware"
import {
  chipOfRuntime,
  extensionOf,
  firstInstallImage,
  FlashImage,
  readRuntime,
  updateImage,
} from "../firmware/flash/images"
import { manifest } from "../content/manifest"
import { officialRuntime } from "../firmware/flash/runtime"
import { measureSizes } from "../machine/measured-sizes"
import { Segment } from "../firmware/flash/uf2"
import { simulatorSite } from "../simulator/site"

async function runtimesFor(chips: Chip[], given: string[]): Promise<Map<Chip, Segment[]>> {
  const paths = new Map(given.map((path) => [chipOfRuntime(readBytes(path)), path]))
  if (paths.size < given.length) throw new UserError("two of the --runtime files are for the same chip")
  const runtimes = new Map<Chip, Segment[]>()
  for (const chip of new Set(chips))
    runtimes.set(chip, readRuntime(chip, paths.get(chip) ?? (await officialRuntime(chip))))
  return runtimes
}

export async function release({ runtime = [], out }: { runtime?: string[]; out: string }): Promise<void> {
  const boards = builtInBoards().sort(
    (a, b) => Number(b.name === manifest.defaultBoard) - Number(a.name === manifest.defaultBoard),
  )
  const runtimes = await runtimesFor(boards.map(chipOf), runtime)
  for (const board of boards) {
    const chip = chipOf(board)
    const firmware = await compileFirmware({ board })
    await measureSizes(firmware)
    const write = (kind: string, image: FlashImage): void => {
      const address = chip.family === "esp32" ? `-0x${image.address.toString(16)}` : ""
      const path = join(out, `dotcade-${board.name}-${kind}${address}${extensionOf(chip)}`)
      writeFile(path, image.bytes)
      console.log(path)
    }
    write("fresh", firstInstallImage(firmware, runtimes.get(chip)!))
    write("update", updateImage(firmware))
  }
  const site = simulatorSite(
    boards.map((board) => ({ name: board.name, compile: () => compileFirmware({ board }) })),
  )
  for (const [name, make] of site) writeFile(join(out, "simulator", name), await make())
  console.log(join(out, "simulator", "index.html"))
}
