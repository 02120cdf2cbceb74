/** Reads, checks and links the folder away from the page's own thread, so that the game never waits for it. */
import { expose } from "comlink"
import type { SourceFile } from "../../content/text-file"
import { Folder } from "../../content/folder/files"
import { readArcade, checkedArcade } from "../../content/folder/read"
import type { Shared } from "../../content/sharing/link"
import { Fault, FileError } from "../../support/errors"
import { FirmwareFile, UnlinkedFile } from "../../site-format/firmware-file"
import { linkForPage } from "../../site-format/link-for-page"
import { startBot, startBrain } from "../../sandbox/start"
import { describePlainly } from "../page/folder/fault-words"
import { fetchJson } from "../page/ui/site-files"

const unlinkedImages: UnlinkedFile[] = []

async function faultsOnStarting(
  files: SourceFile[],
  start: (file: SourceFile) => Promise<unknown>,
): Promise<Fault[]> {
  const faults: Fault[] = []
  for (const file of files) {
    await start(file).catch((error: unknown) => {
      if (!(error instanceof FileError)) throw error
      faults.push(...error.faults)
    })
  }
  return faults
}

const api = {
  async check(files: Folder): Promise<Record<"faults" | "warnings", Fault[]>> {
    const { faults, warnings, brainFiles, botFiles } = readArcade(files)
    faults.push(
      ...(await faultsOnStarting(brainFiles, startBrain)),
      ...(await faultsOnStarting(botFiles, startBot)),
    )
    return { faults, warnings }
  },

  /** `board` is a place in the site's list. */
  async link(files: Folder, board: number): Promise<FirmwareFile> {
    const arcade = checkedArcade(files)
    unlinkedImages[board] ??= await fetchJson<UnlinkedFile>(`unlinked-${board}.json`)
    return linkForPage(unlinkedImages[board], arcade, { brains: arcade.brainFiles })
  },

  /** A folder may also hold private things, such as notes. Only what the arcade is made from is shared. */
  async makeLink({ files, game }: Shared): Promise<string> {
    const { fragmentOf } = await import("../../content/sharing/link")
    const { used, faults } = readArcade(files)
    if (faults.length)
      throw new Error(`Your arcade cannot be shared until you fix this:\n${describePlainly(faults[0])}`)
    return fragmentOf({ files: new Map([...files].filter(([path]) => used.has(path))), game })
  },

  async readLink(fragment: string): Promise<Shared> {
    return (await import("../../content/sharing/link")).readFragment(fragment)
  },
}

export type ContentApi = typeof api
expose(api)
