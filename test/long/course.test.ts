import { expect, test } from "vitest"
import { ASSIGNMENTS } from "../../tools/course/assignments"
import { dotcade, scratchFolder } from "../support/command"

const scratch = scratchFolder()

test.each(ASSIGNMENTS)("assignment $number gives the figures that the course states", async (assignment) => {
  const { number, side, rival, opponent, game, figures, sampleFile } = assignment
  const files = [`assets/course/${number}/starter.ts`, `test/fixtures/course/${sampleFile}`]
  const { stdout } = await dotcade([
    "compare",
    ...(side === "brain"
      ? ["--brain", ...files, "--ghosts", rival, "--bot", opponent]
      : ["--bot", ...files, rival, "--ghosts", opponent]),
    ...Object.entries(game).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ...["--out", scratch.path("out")],
  ])
  const figureOf = (name) =>
    Number(new RegExp(`^${name} .*`, "m").exec(stdout)[0].split(/ {2,}/)[3].replace(",", ""))
  expect({
    starter: figureOf("starter"),
    rival: figureOf(rival),
    sample: figureOf(sampleFile.replace(".ts", "")),
  }).toEqual(figures)
})
