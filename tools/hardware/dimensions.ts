/** The cabinet's parameters, in millimetres. A pair is a width and a height. */
import { z } from "zod"
import { projectPath, readJson } from "../support/files"
import { indexOfName } from "../support/names"

const length = z.number().positive().max(400)
const pair = z.tuple([length, length])
const unconfirmed = z.array(z.string()).default([])
const mounted = { holes: pair, holeDiameter: length, depth: length, unconfirmed }

const screenSchema = z.strictObject({
  ...mounted,
  board: pair,
  window: pair,
  windowOffset: z.number().min(-20).max(20),
})

const dimensionsSchema = z.strictObject({
  thickness: z.number().min(2).max(8),
  kerf: z.number().min(0).max(0.5),
  innerWidth: z.number().min(150).max(400),
  screen: z.string(),
  screens: z.record(z.string(), screenSchema),
  stick: z.strictObject({
    ...mounted,
    plate: pair,
    shaftHole: length,
    ballDiameter: length,
    ballHeight: length,
  }),
  buttons: z.strictObject({ hole: length, rim: length, depth: length, unconfirmed }),
  piezo: z.strictObject({ diameter: length, unconfirmed }),
  pico: z.strictObject({ ...mounted, board: pair }),
})

type DimensionsFile = z.infer<typeof dimensionsSchema>
export type Overrides = Partial<Pick<DimensionsFile, "thickness" | "kerf" | "screen">>

export interface Dimensions extends DimensionsFile {
  module: z.infer<typeof screenSchema>
}

export function loadDimensions(
  path: string = projectPath("hardware/cabinet.json"),
  overrides: Overrides = {},
): Dimensions {
  const file = readJson(path, dimensionsSchema)
  const { thickness = file.thickness, kerf = file.kerf, screen = file.screen } = overrides
  const module = Object.values(file.screens)[indexOfName("screen", screen, Object.keys(file.screens))]
  return { ...file, thickness, kerf, screen, module }
}
