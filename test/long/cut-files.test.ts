import { test } from "vitest"
import { expectWholeCutFiles, seededCabinets } from "../support/cut-files"

const corners = ["bartop", "mini"].flatMap((style) =>
  [2, 6.5].flatMap((thickness) => [0, 0.3].map((kerf) => ({ style, thickness, kerf }))),
)

test.each([
  ...corners,
  ...[{ thickness: 3.175 }, { thickness: 2.7 }, { kerf: 0.1 }, { kerf: 0.08 }].map((sizes) => ({
    style: "mini",
    ...sizes,
  })),
  ...[{ thickness: 6 }, { kerf: 0.12 }].map((sizes) => ({ style: "bartop", ...sizes })),
  ...seededCabinets(Number(process.env.FUZZ_RUNS ?? 10), 1980),
])("the written files hold every part, whole and to size: %j", expectWholeCutFiles)
