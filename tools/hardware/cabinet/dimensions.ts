/** The cabinet's parameters, in millimetres. A pair is a width and a height. */
import * as z from "zod"
import { assetText } from "../../content/assets"
import type { TextFile } from "../../content/text-file"
import { parseJson } from "../../support/json"
import { indexOfName } from "../../support/names"
import { ABOUT_UNITS, CLEARANCES, parseLength } from "../lengths"
import type { Style } from "../settings"

/** A length is a number of millimetres, or text with a unit. */
export function lengthFrom(least: number, most: number): z.ZodType<number> {
  const error = `this must be a length from ${least} to ${most} mm. ${ABOUT_UNITS}; write inches in quotes, like "1/8in"`
  const inMillimetres = (given: unknown): unknown =>
    typeof given === "string" ? (parseLength(given) ?? given) : given
  return z.preprocess(inMillimetres, z.number({ error }).min(least, error).max(most, error))
}

const length = lengthFrom(0.01, 400)
const pair = z.tuple([length, length])
const offset = lengthFrom(-20, 20)
export const unconfirmed = z.array(z.string()).default([])
const mounted = { holes: pair, holeDiameter: length, depth: length, unconfirmed }

/** The gap between printed parts that fit together. */
export const printedClearance = lengthFrom(CLEARANCES.least, CLEARANCES.most).default(0.2)

const screenSchema = z.strictObject({
  ...mounted,
  board: pair,
  window: pair,
  /** How far the picture's centre is from the module's, going away from the pins. */
  windowOffset: offset,
  holesOffset: offset.default(0),
})

const dimensionsSchema = z.strictObject({
  style: z.enum(["bartop", "mini"]).default("bartop"),
  thickness: lengthFrom(2, 8),
  kerf: lengthFrom(0, 0.5),
  clearance: printedClearance,
  innerWidth: length,
  screen: z.string(),
  screens: z.record(z.string(), screenSchema),
  stick: z.strictObject({
    ...mounted,
    plate: pair,
    shaftHole: length,
    ballDiameter: length,
    ballHeight: length,
    /** How far a thumb stick's pins reach from its shaft, towards the screen. */
    pinReach: length.optional(),
  }),
  buttons: z.strictObject({ hole: length, rim: length, depth: length, unconfirmed }),
  piezo: z.strictObject({ diameter: length, unconfirmed }),
  pico: z.strictObject({ ...mounted, board: pair }),
})

type DimensionsFile = z.infer<typeof dimensionsSchema>
export type Overrides = Partial<Pick<DimensionsFile, "thickness" | "kerf" | "clearance" | "screen">>

export interface Dimensions extends DimensionsFile {
  module: z.infer<typeof screenSchema>
  /** A mini for this board has no stick, buttons, piezo or Pico, so their sizes are not used. */
  holdsYellowDisplay?: boolean
}

const BUILT_IN = { bartop: "hardware/cabinet.json", mini: "hardware/mini/cabinet.json" }

export function loadDimensions(cabinet: Style | TextFile = "bartop", overrides: Overrides = {}): Dimensions {
  const { path, text } =
    typeof cabinet === "string" ? { path: BUILT_IN[cabinet], text: assetText(BUILT_IN[cabinet]) } : cabinet
  const file = parseJson(text, path, dimensionsSchema)
  const {
    thickness = file.thickness,
    kerf = file.kerf,
    clearance = file.clearance,
    screen = file.screen,
  } = overrides
  const module = Object.values(file.screens)[indexOfName("screen", screen, Object.keys(file.screens))]
  return { ...file, thickness, kerf, clearance, screen, module }
}
