/** A command may replace what Dotcade wrote, and nothing else. The cache remembers what that was, by its content. */
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { isDotcadeImage } from "../firmware/flash/images"
import { cachePath, digestOf } from "../support/cache"
import { UserError } from "../support/errors"
import { projectFiles, projectPath, writeFile } from "../support/files"

const LARGEST_OUTPUT = 16 * 1024 * 1024

function receiptFor(content: string | Uint8Array): string {
  return cachePath("written", digestOf(content).toString("hex"))
}

/** The drawings that come with Dotcade are earlier output too. */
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

function checkReplaceable(path: string, replacement?: string | Uint8Array): void {
  checkFolderOf(path)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats?.isDirectory()) throw new UserError(`${path}: this is a folder, not a file`)
  if (!stats?.isFile() || !stats.size) return
  const content = stats.size <= LARGEST_OUTPUT && readFileSync(path)
  const isSame = content && replacement !== undefined && content.equals(Buffer.from(replacement))
  if (content && (isSame || existsSync(receiptFor(content)) || isDotcadeImage(content) || isShipped(content)))
    return
  throw new UserError(
    `${path} is not Dotcade's own output, or has been edited, so nothing was written; move it, or choose another name`,
  )
}

/** For a command that takes a while to make its files. */
export function checkOwnFiles(...paths: string[]): void {
  for (const path of paths) checkReplaceable(path)
}

/** By path. If any may not be replaced, none is written. */
export function writeOwnFiles(files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) checkReplaceable(path, content)
  for (const [path, content] of Object.entries(files)) {
    writeFile(receiptFor(content), "")
    writeFile(path, content)
  }
}

/** Any that the user has edited stays. */
export function removeOwnFiles(folder: string, isUnwanted: (name: string) => boolean): void {
  for (const name of readdirSync(folder).filter(isUnwanted))
    if (existsSync(receiptFor(readFileSync(join(folder, name))))) rmSync(join(folder, name))
}

export function inFolder<Content>(folder: string, files: Record<string, Content>): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [join(folder, name), content]))
}
