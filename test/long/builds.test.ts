import { expect, test } from "vitest"
import { builtInBoardNames, loadBoard } from "../../tools/content/board"
import { inProject, runDevs } from "../../tools/firmware/compiler"
import { firmwareSources } from "../../tools/firmware/firmware"
import { limitsFor } from "../../tools/firmware/limits"
import { measureSizes } from "../../tools/machine/measured-sizes"
import { firmwareFor } from "../support/machines"

test.each(builtInBoardNames())("%s builds, plays in the VM, and is within every limit", async (name) => {
  const sizes = await measureSizes(await firmwareFor(name))
  for (const [kind, limit] of Object.entries(limitsFor())) expect(sizes[kind]).toBeLessThanOrEqual(limit)
})

test("the program runs without a panic under the stock tools, which collect garbage at every allocation", async () => {
  const run = (folder) =>
    runDevs(folder, "run", "-t", "-T", "4000", "src/main.ts").catch((error) => error.stdout + error.stderr)
  const output = await inProject(firmwareSources({ board: loadBoard("pico-bartop") }), run)
  // The game never ends, so their runner can only time out.
  expect(output).toMatch(/start: [\s\S]*timeout/i)
  expect(output).not.toMatch(/exception|panic|error:(?! timeout)/i)
})
