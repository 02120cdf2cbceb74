/** The files of a personal folder, as paths and bytes, and which of them are read. */
import { Findings } from "../../support/errors"
import { nameFromFile } from "../../support/names"
import { decodeText } from "../../support/text"
import { TextFile } from "../text-file"

/** Each file's bytes, keyed by its path inside the folder. A path has `/` between its parts. */
export type FolderFiles = Map<string, Uint8Array>

export const SETTINGS_FILE = "dotcade.json"
export const SCHEMA_FILE = "dotcade.schema.json"
export const LARGEST_FILE = 1024 * 1024
export const MAX_FILES = 200

/** The files at the top of the folder, each with what people are likely to call it by mistake. */
const TOP_FILES: Record<string, RegExp> = {
  [SETTINGS_FILE]: /^(dotcade|settings?|config)\b/,
  "palette.txt": /^(pal+et+e?s?|colou?rs?)\b/,
  "sprites.txt": /^sprites?\b.*\.(txt|rtf|docx?)$/,
  "sprites.png": /^sprites?\b.*\.(png|jpe?g|gif|bmp)$/,
  "tunes.txt": /^(tunes?|music|sounds?)\b/,
  "tempers.json": /^tempers?\b/,
}
const LOOKS_LIKE_A_MAZE = /^\s*#{12}/
/** How an RTF file and a Word file begin. */
const WORD_PROCESSOR_STARTS = ["{\\rtf", "PK\u0003"]
/** The subfolders, each with the endings of the files that are read from it. */
export const SUBFOLDERS = {
  mazes: /\.(txt|lay)$/i,
  brains: /(?<!\.d)\.[cm]?[jt]s$/i,
  bots: /(?<!\.d)\.[cm]?[jt]s$/i,
}
export type Subfolder = keyof typeof SUBFOLDERS

/** Returns the text of dotcade.json, which is empty if the folder has none. */
export function settingsTextOf(files: FolderFiles): string {
  return decodeText(files.get(SETTINGS_FILE) ?? new Uint8Array())
}

/** Whether this is a hidden file, or a backup or lock that an editor has left. */
export function isLeftByEditor(path: string): boolean {
  return /(^|\/)([.#~]|__MACOSX)|(~|\.(bak|swp|tmp))$|(^|\/)(thumbs\.db|desktop\.ini)$/i.test(path)
}

/** Whether a path inside a folder names one of the files that an arcade is made of. */
export function isArcadeFile(path: string): boolean {
  const [first, ...rest] = path.toLowerCase().split("/")
  return rest.length ? rest.length === 1 && Object.hasOwn(SUBFOLDERS, first) : Object.hasOwn(TOP_FILES, first)
}

/** A maze or a brain is named after its file, without accents. `builtIn` lists the names that are taken. */
export function nameInFolder(path: string, builtIn: string[]): string {
  return nameFromFile(
    path
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/(\.txt)+$/i, ".txt"),
    builtIn,
  )
}

/** Finds the folder's files. Names are matched in any case, as Windows and macOS match them. */
export class FolderReader {
  private readonly paths: string[]

  constructor(
    private readonly files: FolderFiles,
    private readonly findings: Findings,
  ) {
    this.paths = [...files.keys()]
      .filter((path) => !isLeftByEditor(path))
      .sort((one, other) => one.localeCompare(other, "en"))
    for (const path of this.paths) this.checkName(path)
  }

  has(name: string): boolean {
    return this.pathOf(name) !== undefined
  }

  binary(name: string): { path: string; bytes: Uint8Array } | undefined {
    const path = this.pathOf(name)
    if (path === undefined) return undefined
    const bytes = this.files.get(path)!
    if (bytes.length <= LARGEST_FILE) return { path, bytes }
    this.findings.faults.push({ file: path, message: "this file is too large: the limit is 1 MB" })
    return undefined
  }

  text(name: string): TextFile | undefined {
    const { path, bytes } = this.binary(name) ?? {}
    if (!path || !bytes) return undefined
    const text = decodeText(bytes)
    // An empty JSON file is read as {}.
    if (!text.trim() && /\.json$/i.test(path)) return { path, text: "{}" }
    if (!WORD_PROCESSOR_STARTS.some((start) => text.startsWith(start))) return { path, text }
    this.findings.faults.push({
      file: path,
      message: "a word processor saved this with its formatting. Save it as plain text",
    })
    return undefined
  }

  textsIn(folder: keyof typeof SUBFOLDERS): TextFile[] {
    return this.paths.filter((path) => isReadFrom(folder, path)).flatMap((path) => this.text(path) ?? [])
  }

  private pathOf(name: string): string | undefined {
    const plain = (path: string): string => path.replace(/^\.\//, "").normalize().toLowerCase()
    return this.paths.find((path) => plain(path) === plain(name))
  }

  /** A file that was meant to be read must not be skipped in silence. */
  private checkName(path: string): void {
    const name = path.toLowerCase()
    const warn = (message: string): unknown =>
      this.findings.warnings.push({ file: path, message: `this file is not read: ${message}` })
    const folder = (Object.keys(SUBFOLDERS) as (keyof typeof SUBFOLDERS)[]).find((each) =>
      name.startsWith(`${each}/`),
    )
    if (folder) {
      if (!isReadFrom(folder, path) && !/\.(md|d\.ts|png|stick)$/.test(name))
        warn(`files in ${folder} must end in ${folder === "mazes" ? ".txt" : ".ts or .js"}`)
      return
    }
    if (isArcadeFile(name) || name === SCHEMA_FILE) return
    const meant = Object.keys(TOP_FILES).find((each) => TOP_FILES[each].test(name))
    // Notepad adds .txt to a name, and Windows then hides it. Without the file, the whole arcade would be wrong.
    if (name === `${meant}.txt` && !this.has(meant!))
      this.findings.faults.push({
        file: path,
        message: `rename this file to ${meant}. Windows may be hiding the extra .txt`,
      })
    else if (meant) warn(`its name must be ${meant}`)
    else if (
      name.endsWith(".txt") &&
      LOOKS_LIKE_A_MAZE.test(decodeText(this.files.get(path)!.subarray(0, 200)))
    )
      warn("a maze goes in the folder called mazes")
  }
}

function isReadFrom(folder: keyof typeof SUBFOLDERS, path: string): boolean {
  const [first, name, ...deeper] = path.split("/")
  return (
    first.toLowerCase() === folder &&
    !deeper.length &&
    SUBFOLDERS[folder].test(name) &&
    !/^readme\./i.test(name)
  )
}
