/** Finds the brains or bots in the files and folders that a user gives, and names them. */
import { Dirent, readdirSync, realpathSync, statSync } from "node:fs"
import { basename, join, relative, resolve, sep } from "node:path"
import { UserError } from "../../support/errors"

const MAX_FILES = 2000
const SOURCE_FILE = /(?<!\.d)\.m?[tj]s$/i
/** Matches what editors, package managers and zip tools leave in a student's folder. */
const CLUTTER = /^(\.|node_modules$|__MACOSX$)/

/** A brain or a bot that takes part in a comparison. A built-in one has no path. */
export interface Entrant {
  name: string
  path?: string
}

interface Found {
  path: string
  /** The entrant's name is made from this many parts at the end of the path. */
  depth: number
}

function* filesUnder(folder: string): Generator<string> {
  const byName = (a: Dirent, b: Dirent): number => a.name.localeCompare(b.name, "en", { numeric: true })
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort(byName)) {
    if (CLUTTER.test(entry.name)) continue
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name))
    else if (entry.isFile() && SOURCE_FILE.test(entry.name)) yield join(folder, entry.name)
  }
}

function filesOf(given: string): Found[] {
  const stats = statSync(given, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${given}: no such file or folder`)
  if (!stats.isDirectory()) return [{ path: given, depth: 1 }]
  const found: Found[] = []
  for (const path of filesUnder(given)) {
    if (found.push({ path, depth: relative(given, path).split(sep).length }) > MAX_FILES)
      throw new UserError(`${given}: too many files, the limit is ${MAX_FILES}`)
  }
  if (!found.length) throw new UserError(`${given}: there is no .ts or .js file in this folder`)
  return found
}

/**
 * Makes a name from a path. It is lower case and has no spaces, because a saved game must be able to hold it.
 */
function nameOf({ path, depth }: Found): string {
  const folders = resolve(path).split(sep).slice(1, -1)
  const parts = [...folders, basename(path).replace(/(?<=.)\.[^.]*$/, "")].slice(-depth)
  const wordsOf = (part: string): string[] =>
    part
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["unnamed"]
  return parts.map((part) => wordsOf(part).join("-")).join("/")
}

/** Where files in different folders would get the same name, adds their folders' names until they differ. */
function lengthenClashingNames(files: Found[]): void {
  const wholeName = ({ path }: Found): string => nameOf({ path, depth: Infinity })
  for (let isSettled = false; !isSettled;) {
    const names = files.map(nameOf)
    const clashing = files.filter(
      (file, index) =>
        names[index] !== wholeName(file) &&
        files.some((other, at) => names[at] === names[index] && wholeName(other) !== wholeName(file)),
    )
    for (const file of clashing) file.depth++
    isSettled = !clashing.length
  }
}

/** Gives each file a unique name, which is never one of the names in `builtIn`. */
export function entrantsIn(given: string[], builtIn: string[]): Entrant[] {
  const byRealPath = new Map(given.flatMap(filesOf).map((file) => [realpathSync(file.path), file]))
  const files = [...byRealPath.values()]
  lengthenClashingNames(files)
  const taken = new Set<string>()
  return files.map((file) => {
    const stem = builtIn.includes(nameOf(file)) ? `my-${nameOf(file)}` : nameOf(file)
    let name = stem
    for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}`
    taken.add(name)
    return { name, path: file.path }
  })
}
