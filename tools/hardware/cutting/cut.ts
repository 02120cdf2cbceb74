import { FlatPart, Point } from "../cabinet/part"
import { checkSheets } from "./check"
import { labelOf } from "./label"
import { pathsFor } from "./paths"
import { packSheets, Sheet } from "./sheets"

/** Labels the parts, allows for the kerf, packs them onto sheets, and checks the result. */
export function sheetsFor(parts: FlatPart[], kerf: number, bed: Point): Sheet[] {
  const paths = parts.map((part) => pathsFor(part, labelOf(part), kerf))
  const sheets = packSheets(paths, bed)
  checkSheets(sheets, parts, kerf)
  return sheets
}
