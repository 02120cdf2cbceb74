/** Finds the DeviceScript runtime for a chip: the user's file, or the official release, which is kept once fetched. */
import { existsSync } from "node:fs"
import { basename } from "node:path"
import { cachePath } from "../../support/cache"
import { UserError } from "../../support/errors"
import { writeFileAtomically } from "../../support/files"
import { Chip } from "../../content/chips"
import { runtimeSegments } from "./images"
import { manifest } from "../../content/manifest"

const DOWNLOAD_MILLISECONDS = 60_000

export async function officialRuntime(chip: Chip, download: typeof fetch = fetch): Promise<string> {
  const path = cachePath("runtimes", manifest.runtimeVersion, basename(chip.runtimeUrl))
  if (existsSync(path)) return path
  let file: Buffer
  try {
    const response = await download(chip.runtimeUrl, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    file = Buffer.from(await response.arrayBuffer())
  } catch (error) {
    throw new UserError(
      `could not fetch the DeviceScript runtime (${(error as Error).message}); download ${chip.runtimeUrl} and pass it with --runtime FILE`,
    )
  }
  runtimeSegments(chip, file, chip.runtimeUrl)
  writeFileAtomically(path, file)
  return path
}
