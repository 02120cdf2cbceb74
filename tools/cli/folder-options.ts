/** Combines the contents of a `--from` folder with the options that add to them or override them. */
import { resolve } from "node:path"
import { useBrains } from "../content/brains/in-engine"
import { brainFromText, loadBrains } from "../content/brains/library"
import { UserBrain } from "../content/brains/brain"
import type { FolderOnDisk } from "../content/folder/disk"
import { loadTempers } from "../content/tempers"
import { NamedTemper } from "../content/temper-file"
import { checkNamesDiffer } from "../support/names"

export interface FolderOptions {
  from?: string
  brain?: string[]
  tempers?: string
}

/**
 * The folder's readers are imported late, because they take a moment to load and most commands have no
 * folder.
 */
export async function folderOf({ from }: FolderOptions): Promise<FolderOnDisk | undefined> {
  return from === undefined ? undefined : (await import("../content/folder/disk")).loadFolder(from)
}

/** Loads all the user's brains, with those from `--brain` first. */
export async function brainsOf({ brain }: FolderOptions, folder?: FolderOnDisk): Promise<UserBrain[]> {
  const given = await loadBrains(brain)
  const others = folder?.brainFiles.filter(
    (file) => !given.some(({ path }) => resolve(path) === resolve(file.path)),
  )
  const brains = [...given, ...(await Promise.all((others ?? []).map(brainFromText)))]
  checkNamesDiffer(
    brains.map(({ path }) => path),
    brains,
  )
  useBrains(brains)
  return brains
}

/** A `--tempers` file replaces the built-in tempers, and the folder's own tempers are then added to it. */
export function tempersOf({ tempers }: FolderOptions, folder?: FolderOnDisk): NamedTemper[] {
  const given = loadTempers(tempers)
  const isNew = (temper: NamedTemper): boolean =>
    !given.some(({ name }) => name === temper.name) &&
    (temper.name === folder?.firstGame.temper || !loadTempers().includes(temper))
  return [...given, ...(folder?.tempers.filter(isNew) ?? [])]
}
