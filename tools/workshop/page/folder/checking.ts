/** The folder's faults, and the firmware that it links to. */
import { batch, signal } from "@preact/signals"
import type { Folder } from "../../../content/folder/files"
import type { Fault } from "../../../support/errors"
import { FirmwareFile } from "../../../site-format/firmware-file"
import type { ContentApi } from "../../worker/content.worker"
import { boards } from "../machine/state"
import { fetchJson } from "../ui/site-files"
import { Background } from "../ui/workers"
import { folder, isReadOnly, startingFolder } from "./work"
import { changesBetween } from "./work-store"

export const faults = signal<Fault[]>([])
export const warnings = signal<Fault[]>([])

export const contentWorker = new Background<ContentApi>("content")
let checked: Folder | undefined
let checking: Promise<void> | undefined
/** The latest version of the folder that had no faults. */
let lastGood: Folder | undefined

async function checkUntilCurrent(): Promise<void> {
  while (checked !== folder.value) {
    const files = folder.value
    const found = await contentWorker.call((api) => api.check(files))
    checked = files
    if (!found.faults.length) lastGood = files
    batch(() => {
      faults.value = found.faults
      warnings.value = found.warnings
    })
  }
}

/** Brings the faults up to date. Versions that come and go while the worker is busy are skipped. */
export function checkFolder(): Promise<void> {
  return (checking ??= checkUntilCurrent().finally(() => (checking = undefined)))
}

/** After a reload with a fault there is none, and the site's own game runs. */
export function hasGoodVersion(): boolean {
  return lastGood !== undefined
}

/** Whether the builds that came with the site match the folder. Then nothing need be checked or linked. */
function isSitesOwn(files: Folder | undefined): boolean {
  return !files || isReadOnly.value || !changesBetween(startingFolder(), files).size
}

/** The last good version of the folder, for one of the site's boards. The folder may change while a board compiles. */
export async function latestBuild(board: string): Promise<FirmwareFile> {
  const [files, index] = [folder.value, boards.value.indexOf(board)]
  if (!isSitesOwn(files)) await checkFolder()
  const good = isSitesOwn(files) ? undefined : lastGood
  const build = await (isSitesOwn(good)
    ? fetchJson<FirmwareFile>(`board-${index}.json`)
    : contentWorker.call((api) => api.link(good!, index)))
  return files === folder.value ? build : latestBuild(board)
}
