import { z } from "zod"
import { projectPath, readJson } from "../support/files"

export const manifest = readJson(
  projectPath("devicescript.json"),
  z.strictObject({
    entry: z.string(),
    defaultBoard: z.string(),
    runtimeVersion: z.string(),
    limits: z.strictObject({ code: z.int(), image: z.int(), stockImage: z.int(), heap: z.int() }),
  }),
)
