import { z } from "zod"
import { Temper } from "../../src/engine/setup"
import { projectPath, readJson } from "../files"

export const DEFAULT_TEMPER = "arcade"

const ghostSchema = z
  .strictObject({
    speed: z.int().min(-35).max(15).multipleOf(5).default(0),
    extraScatterSeconds: z.number().min(0).max(15).default(0),
    frightPercent: z.int().min(10).max(100).default(100),
  })
  .prefault({})

const tempersSchema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9-]{0,11}$/),
    z.strictObject({
      frightened: z.enum(["random", "flee"]).default("random"),
      blinky: ghostSchema,
      pinky: ghostSchema,
      inky: ghostSchema,
      clyde: ghostSchema,
    }),
    "a temper's name is up to 12 lower-case letters, digits or hyphens",
  )
  .refine(
    (tempers) => Object.keys(tempers)[0] === DEFAULT_TEMPER,
    `the first temper must be "${DEFAULT_TEMPER}"`,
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
