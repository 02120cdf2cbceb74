import type { FolderFiles } from "../../../content/folder/files"
import { Folder, readFolder } from "../../../content/folder/read"
import { FileError } from "../../../support/errors"

/** Throws all the folder's faults together, if it has any. */
export function folderOf(files: FolderFiles): Folder {
  const { folder, faults } = readFolder(files)
  if (!folder) throw new FileError(faults)
  return folder
}
