/** Reads a board file, which describes one machine's chip, panel, controls and pins. */
import { FileError } from "../../support/errors"
import { faultInField, parseJson } from "../../support/json"
import { assetNames, assetText } from "../assets"
import { faultsOf } from "./faults"
import { BoardFields, fieldsSchema, normalised } from "./fields"

export interface Board extends BoardFields {
  name: string
}

/** The board is named after its file. */
export function parseBoard(text: string, path: string): Board {
  const board = normalised(parseJson(text, path, fieldsSchema))
  const faults = faultsOf(board).map(([field, cause]) => faultInField(text, path, field.split("."), cause))
  if (faults.length) throw new FileError(faults)
  return { ...board, name: path.replace(/^.*[/\\]|\.json$/g, "") }
}

export function builtInBoardNames(): string[] {
  return assetNames("boards", ".json")
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => file.replace(/\.json$/, ""))
}

export function builtInBoard(name: string): Board {
  return parseBoard(assetText(`boards/${name}.json`), `boards/${name}.json`)
}

export function builtInBoards(): Board[] {
  return builtInBoardNames().map(builtInBoard)
}
