/** A personal folder on a disk. */
import { readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { cachePath, digestOf } from "../../support/cache"
import { describeFault, Fault, FileError, UserError } from "../../support/errors"
import { readBytes, writeFile } from "../../support/files"
import { botFromText, brainFromText } from "../brains/library"
import type { SourceFile } from "../brains/script"
import {
  FolderFiles,
  isArcadeFile,
  isLeftByEditor,
  LARGEST_FILE,
  MAX_FILES,
  SETTINGS_FILE,
  SUBFOLDERS,
} from "./files"
import { Folder, readFolder } from "./read"
import { folderOfZip } from "./zip"

export interface FolderOnDisk extends Folder {
  mazeFiles: SourceFile[]
  /** The path of its tempers.json, if it has one. */
  tempersPath?: string
}

/** People often keep the commands' output in the folder. Such files are not read. */
const OUTPUT = /\.(uf2|bin|zip|stl|3mf|dxf|svg|csv|html|stick)$/i

function filesIn(root: string, folder: string): string[] {
  return readdirSync(join(root, folder))
    .map((name) => (folder ? `${folder}/${name}` : name))
    .filter((path) => !isLeftByEditor(path) && !OUTPUT.test(path))
    .flatMap((path) => {
      const stats = statSync(join(root, path), { throwIfNoEntry: false })
      if (stats?.isFile()) return [path]
      return stats?.isDirectory() && Object.hasOwn(SUBFOLDERS, path.toLowerCase()) ? filesIn(root, path) : []
    })
}

function isZip(root: string): boolean {
  return /\.zip$/i.test(root) && statSync(root).isFile()
}

/**
 * Unpacks a zip's files into the cache and returns their folder, because some commands read mazes and brains
 * by path.
 */
function unpackedFolder(zip: string, files: FolderFiles): string {
  const folder = cachePath("unzipped", digestOf(readBytes(zip)).toString("hex").slice(0, 16))
  for (const [path, bytes] of files) writeFile(join(folder, path), bytes)
  return folder
}

/** `root` is a folder, or a zip of one. */
export function readFolderFiles(root: string): FolderFiles {
  const stats = statSync(root, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${root}: no such folder. To make one, run "dotcade new" with its name`)
  if (isZip(root)) return folderOfZip(readBytes(root), root)
  if (!stats.isDirectory())
    throw new UserError(
      `${root}: this is a file. Give the folder that holds ${SETTINGS_FILE}, or a zip of it`,
    )
  const paths = filesIn(root, "")
  if (paths.length > MAX_FILES)
    throw new UserError(`${root}: this folder has ${paths.length} files, and the limit is ${MAX_FILES}`)
  if (!paths.some(isArcadeFile))
    throw new UserError(
      `${root}: this folder has no ${SETTINGS_FILE}, nor any other file of an arcade. "dotcade new" makes such a folder`,
    )
  // A file past the limit is not read. Its length is all that the folder's reader needs in order to refuse it.
  const bytesOf = (path: string): Uint8Array =>
    statSync(path).size > LARGEST_FILE ? new Uint8Array(LARGEST_FILE + 1) : readFileSync(path)
  return new Map(paths.map((path) => [path, bytesOf(join(root, path))]))
}

/** Reads a folder, and prints any warnings. It throws all the faults together, including those of brains and bots. */
export async function loadFolder(root: string): Promise<FolderOnDisk> {
  const files = readFolderFiles(root)
  const { folder, faults, warnings, ...sources } = readFolder(files)
  const fromRoot = (fault: Fault): Fault => ({ ...fault, file: join(root, fault.file) })
  const under = (base: string, list: SourceFile[]): SourceFile[] =>
    list.map((file) => ({ ...file, path: join(base, file.path) }))
  const started = await Promise.allSettled([
    ...under(root, sources.brainFiles).map(brainFromText),
    ...under(root, sources.botFiles).map(botFromText),
  ])
  const errors = started.flatMap((result) => (result.status === "rejected" ? [result.reason as Error] : []))
  if (faults.length) errors.unshift(new FileError(faults.map(fromRoot)))
  for (const warning of warnings) console.error(`warning: ${describeFault(fromRoot(warning))}`)
  if (!folder || errors.length)
    throw (
      errors.find((error) => !(error instanceof UserError)) ??
      new UserError(errors.map(({ message }) => message).join("\n"))
    )
  const tempersFile = [...files.keys()].find((path) => path.toLowerCase() === "tempers.json")
  const base = isZip(root) ? unpackedFolder(root, files) : root
  return {
    ...folder,
    tempersPath: tempersFile && join(base, tempersFile),
    mazeFiles: under(base, sources.mazeFiles),
    brainFiles: under(base, sources.brainFiles),
    botFiles: under(base, sources.botFiles),
    faultInSetting: (field, message) => fromRoot(folder.faultInSetting(field, message)),
  }
}
