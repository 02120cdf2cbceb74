/** A board is one build's chip, panel, controls and pins. This reads one from its text. */
import { FileError } from "../../support/errors"
import { faultInField, parseJson } from "../../support/json"
import { assetNames, assetText } from "../assets"
import { faultsOf } from "./faults"
import { BoardFields, fieldsSchema, normalised } from "./fields"

export interface Board extends BoardFields {
  name: string
}

/** The board takes its name from the file's. */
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
