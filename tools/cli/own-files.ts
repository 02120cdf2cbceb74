/**
 * Keeps commands from overwriting the user's files. Dotcade records a checksum of each file that it writes,
 * in its cache, and replaces or deletes only files that still match one.
 */
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { isDotcadeImage } from "../firmware/flash/images"
import { cachePath, digestOf } from "../support/cache"
import { UserError } from "../support/errors"
import { projectFiles, projectPath, writeFile } from "../support/files"

const LARGEST_OUTPUT = 16 * 1024 * 1024

function checksumPath(content: string | Uint8Array): string {
  return cachePath("written", digestOf(content).toString("hex"))
}

/** The drawings that come with Dotcade also count as its own output. */
function isShipped(content: Buffer): boolean {
  const drawn = projectFiles("hardware", "").filter((name) => /\.(md|svg|dxf|csv)$/.test(name))
  return drawn.some((name) => readFileSync(projectPath("hardware", name)).equals(content))
}

function checkFolderOf(path: string): void {
  const folder = dirname(path)
  if (folder === path) return
  checkFolderOf(folder)
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UserError(`${folder}: this is a file, not a folder`)
}

function isOwnOutput(path: string, replacement?: string | Uint8Array): boolean {
  if (statSync(path).size > LARGEST_OUTPUT) return false
  const content = readFileSync(path)
  const isSame = replacement !== undefined && content.equals(Buffer.from(replacement))
  return isSame || existsSync(checksumPath(content)) || isDotcadeImage(content) || isShipped(content)
}

function checkReplaceable(path: string, replacement?: string | Uint8Array): void {
  checkFolderOf(path)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats?.isDirectory()) throw new UserError(`${path}: this is a folder, not a file`)
  if (!stats?.isFile() || !stats.size || isOwnOutput(path, replacement)) return
  throw new UserError(
    `${path} is not Dotcade's own output, or has been edited, so nothing was written; move it, or choose another name`,
  )
}

/**
 * Throws if any of these files may not be replaced. A slow command calls this first, so that it fails before
 * doing its work.
 */
export function checkOwnFiles(...paths: string[]): void {
  for (const path of paths) checkReplaceable(path)
}

/** Writes several files. If any of them may not be replaced, none is written. */
export function writeOwnFiles(files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) checkReplaceable(path, content)
  for (const [path, content] of Object.entries(files)) {
    writeFile(checksumPath(content), "")
    writeFile(path, content)
  }
}

/** Deletes the unwanted files in a folder. It keeps any that the user has edited, and returns their paths. */
export function removeOwnFiles(folder: string, isUnwanted: (name: string) => boolean): string[] {
  const unwanted = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && isUnwanted(entry.name))
    .map(({ name }) => join(folder, name))
  for (const path of unwanted) if (isOwnOutput(path)) rmSync(path)
  return unwanted.filter((path) => existsSync(path))
}

export function inFolder<Content>(folder: string, files: Record<string, Content>): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [join(folder, name), content]))
}
