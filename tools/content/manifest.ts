import * as z from "zod"
import { parseJson } from "../support/json"
import { assetText } from "./assets"

export const manifest = parseJson(
  assetText("devicescript.json"),
  "devicescript.json",
  z.strictObject({
    entry: z.string(),
    defaultBoard: z.string(),
    runtimeVersion: z.string(),
    limits: z.strictObject({ code: z.int(), image: z.int(), stockImage: z.int(), heap: z.int() }),
  }),
)
