import { existsSync } from "node:fs"
import { join } from "node:path"
import { GAMES_FOLDER } from "../../comparison/report-page"
import { checkOwnFiles, inFolder, removeOwnFiles, writeOwnFiles } from "../system/own-files"

const REPORT_FILES = ["report.html", "ranking.csv", "games.csv", "ranking.svg", "survival.svg"]

/** The folder that a comparison's files go to. */
export class ResultsFolder {
  private readonly names: string[]

  /** `ownFile` is the one that this command may write besides the report's. */
  constructor(
    private readonly out: string,
    ownFile: string,
  ) {
    this.names = [...REPORT_FILES, ownFile]
  }

  /** Earlier results may lie inside the class's folder, and are no part of the class. */
  get paths(): string[] {
    return [...this.names, GAMES_FOLDER].map((name) => join(this.out, name))
  }

  /** Throws if the results could not be written, so that no games are played for nothing. */
  check(): void {
    checkOwnFiles(...this.names.map((name) => join(this.out, name)))
  }

  /** Files from an earlier comparison are removed, or they would be mistaken for part of this one. */
  write(files: Record<string, string>): void {
    const { out, names } = this
    writeOwnFiles(inFolder(out, files))
    removeOwnFiles(out, (name) => names.includes(name) && !(name in files))
    if (existsSync(join(out, GAMES_FOLDER)))
      removeOwnFiles(
        join(out, GAMES_FOLDER),
        (name) => /^(brain|bot)\.\S+\.stick$/.test(name) && !(`${GAMES_FOLDER}/${name}` in files),
      )
  }
}
