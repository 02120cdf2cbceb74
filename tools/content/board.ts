/** A board: one build's chip, panel, controls and pins. */
import { existsSync } from "node:fs"
import { basename } from "node:path"
import { quoted, UserError } from "../support/errors"
import { projectFiles, projectPath, readJson } from "../support/files"
import { faultsOf } from "./boards/faults"
import { BoardFields, fieldsSchema, normalised } from "./boards/fields"

export { chipOf, hasCoin, logPinOf, usedPins } from "./boards/pins"

export interface Board extends BoardFields {
  name: string
}

export function builtInBoardNames(): string[] {
  return projectFiles("boards", ".json")
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => basename(file, ".json"))
}

export function loadBoard(nameOrPath: string): Board {
  const names = builtInBoardNames()
  const path = names.includes(nameOrPath) ? projectPath("boards", `${nameOrPath}.json`) : nameOrPath
  if (!existsSync(path))
    throw new UserError(`no board ${quoted(nameOrPath)}: give a .json file, or one of ${names.join(", ")}`)
  const board = normalised(readJson(path, fieldsSchema))
  const faults = faultsOf(board).map(([field, cause]) => `${path}: ${field}: ${cause}`)
  if (faults.length) throw new UserError(faults.join("\n"))
  return { ...board, name: basename(path, ".json") }
}

export function builtInBoards(): Board[] {
  return builtInBoardNames().map(loadBoard)
}
