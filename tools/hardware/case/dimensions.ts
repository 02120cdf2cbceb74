/** The handheld case's parameters, in millimetres. */
import * as z from "zod"
import { assetText } from "../../content/assets"
import type { TextFile } from "../../content/text-file"
import { parseJson } from "../../support/json"
import { lengthFrom, printedClearance, unconfirmed } from "../cabinet/dimensions"

const BUILT_IN = "hardware/case/cabinet.json"

const caseSchema = z.strictObject({
  style: z.literal("case"),
  clearance: printedClearance,
  screen: z.strictObject({
    board: z.tuple([lengthFrom(50, 60), lengthFrom(22, 36)]),
    /** From the face of the Pico that has its chips to the front of the screen's circuit board. */
    height: lengthFrom(12, 22),
    unconfirmed,
  }),
})

export type CaseDimensions = z.infer<typeof caseSchema>

export function loadCaseDimensions(file?: TextFile, clearance?: number): CaseDimensions {
  const { path, text } = file ?? { path: BUILT_IN, text: assetText(BUILT_IN) }
  const given = parseJson(text, path, caseSchema)
  return { ...given, clearance: clearance ?? given.clearance }
}
