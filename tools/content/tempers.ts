import { isDeepStrictEqual } from "node:util"
import { z } from "zod"
import { Temper } from "../../src/engine/setup"
import { projectPath, readJson } from "../support/files"

const DEFAULT_TEMPER = "arcade"

const ghostSchema = z
  .strictObject({
    speed: z.int().min(-35).max(15).multipleOf(5).default(0),
    extraScatterSeconds: z.number().min(0).max(15).default(0),
    frightPercent: z.int().min(10).max(100).default(100),
  })
  .prefault({})

const temperSchema = z.strictObject({
  frightened: z.enum(["random", "flee"]).default("random"),
  blinky: ghostSchema,
  pinky: ghostSchema,
  inky: ghostSchema,
  clyde: ghostSchema,
})
const ARCADE_TEMPER = temperSchema.parse({})

/** The arcade's own comes first whatever the file says, since the defaults and the records depend on it. */
const tempersSchema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9-]{0,11}$/),
    temperSchema,
    "a temper's name is up to 12 lower-case letters, digits or hyphens",
  )
  .transform((tempers) => ({ [DEFAULT_TEMPER]: ARCADE_TEMPER, ...tempers }))
  .refine(
    (tempers) => isDeepStrictEqual(tempers[DEFAULT_TEMPER], ARCADE_TEMPER),
    `"${DEFAULT_TEMPER}" cannot be changed; give your temper another name`,
  )

export interface NamedTemper extends Temper {
  name: string
}

export function loadTempers(path: string = projectPath("assets/tempers.json")): NamedTemper[] {
  return Object.entries(readJson(path, tempersSchema)).map(
    ([name, { frightened, blinky, pinky, inky, clyde }]) => {
      const ghosts = [blinky, pinky, inky, clyde]
      return {
        name,
        flees: frightened === "flee",
        speed: ghosts.map((ghost) => ghost.speed),
        extraScatter: ghosts.map((ghost) => Math.round(ghost.extraScatterSeconds * 60)),
        frightTime: ghosts.map((ghost) => ghost.frightPercent),
      }
    },
  )
}
