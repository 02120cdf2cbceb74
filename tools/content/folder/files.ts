/** The files of a personal folder, as paths and bytes, and which of them are read. */
import { Findings } from "../../support/errors"
import { decodeText } from "../../support/text"
import { TextFile } from "../text-file"

/** By path from the folder, with `/` between its parts. */
export type FolderFiles = Map<string, Uint8Array>

export const SETTINGS_FILE = "dotcade.json"
export const SCHEMA_FILE = "dotcade.schema.json"
export const LARGEST_FILE = 1024 * 1024
export const MAX_FILES = 200

const TOP_FILES = [SETTINGS_FILE, "palette.txt", "sprites.txt", "sprites.png", "tunes.txt", "tempers.json"]
/** How an RTF file and a Word file begin. */
const WORD_PROCESSOR_STARTS = ["{\\rtf", "PK\u0003"]
/** By subfolder: the endings of the files that are read from it. */
export const SUBFOLDERS = {
  mazes: /\.(txt|lay)$/i,
  brains: /(?<!\.d)\.[cm]?[jt]s$/i,
  bots: /(?<!\.d)\.[cm]?[jt]s$/i,
}

/** Hidden files, and the backups and locks that editors leave beside a file. */
export function isLeftByEditor(path: string): boolean {
  return /(^|\/)([.#~]|__MACOSX)|(~|\.(bak|swp|tmp))$|(^|\/)(thumbs\.db|desktop\.ini)$/i.test(path)
}

/** Finds the folder's files. Names are matched in any case, as Windows and macOS match them. */
export class FolderReader {
  private readonly paths: string[]

  constructor(
    private readonly files: FolderFiles,
    private readonly findings: Findings,
  ) {
    this.paths = [...files.keys()].filter((path) => !isLeftByEditor(path)).sort()
    for (const path of this.paths) this.warnIfMisnamed(path)
  }

  binary(name: string): { path: string; bytes: Uint8Array } | undefined {
    const path = this.paths.find((each) => each.toLowerCase() === name.toLowerCase())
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

  /** A file that was meant to be read, such as the `palette.txt.txt` that Notepad can make, must not be skipped in silence. */
  private warnIfMisnamed(path: string): void {
    const name = path.toLowerCase()
    const folder = (Object.keys(SUBFOLDERS) as (keyof typeof SUBFOLDERS)[]).find((each) =>
      name.startsWith(`${each}/`),
    )
    const warn = (message: string): unknown =>
      this.findings.warnings.push({ file: path, message: `this file is not read: ${message}` })
    if (folder) {
      if (!isReadFrom(folder, path) && !/\.(md|d\.ts|png|stick)$/.test(name))
        warn(`files in ${folder} must end in ${folder === "mazes" ? ".txt" : ".ts or .js"}`)
      return
    }
    const meant = TOP_FILES.filter((each) => name.startsWith(each.split(".")[0]))
    if (
      meant.length &&
      !meant.includes(name) &&
      /\.(txt|json|png|rtf|docx?|jpe?g|gif|bmp)$/.test(name) &&
      name !== SCHEMA_FILE
    )
      warn(`its name must be ${meant.join(" or ")}`)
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
