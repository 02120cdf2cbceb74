/** What `--from` gives a command, together with the options that add to it or win over it. */
import { loadBrains, OwnBrain } from "../content/brains/library"
import type { FolderOnDisk } from "../content/folder/disk"
import { loadTempers, NamedTemper } from "../content/tempers"

export interface FolderOptions {
  from?: string
  brain?: string[]
  tempers?: string
}

/** The folder's readers take a moment to load, which a command with no folder can go without. */
export async function folderOf({ from }: FolderOptions): Promise<FolderOnDisk | undefined> {
  return from === undefined ? undefined : (await import("../content/folder/disk")).loadFolder(from)
}

/** Those of `--brain` come first. */
export function brainsOf({ brain = [] }: FolderOptions, folder?: FolderOnDisk): Promise<OwnBrain[]> {
  return loadBrains([...brain, ...(folder?.brainFiles.map(({ path }) => path) ?? [])])
}

/** A file given with `--tempers` takes the place of the built-in tempers, and the folder's own still join them. */
export function tempersOf({ tempers }: FolderOptions, folder?: FolderOnDisk): NamedTemper[] {
  const given = loadTempers(tempers)
  const isNew = (temper: NamedTemper): boolean =>
    !given.some(({ name }) => name === temper.name) &&
    (temper.name === folder?.firstGame.temper || !loadTempers().includes(temper))
  return [...given, ...(folder?.tempers.filter(isNew) ?? [])]
}
