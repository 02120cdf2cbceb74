import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { dotcade, scratchFolder } from "../support/command"

const scratch = scratchFolder()
const counter = (moves) =>
  `// Zoë’s\r\nexport const weights = { moves: ${moves} }\r\nexport const steer = () => 1\r\nexport const learn = () => (weights.moves++, 1)\r\n`

test.each([
  ["UTF-8", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
])("training changes only the weights of a file in %s", async (_, encode) => {
  const path = scratch.write("counter.ts", encode(counter(5)))
  expect(await dotcade(["train", path, "--moves", "30"])).toMatchObject({ code: 0 })
  expect(readFileSync(path)).toEqual(encode(counter(35)))
})

test("a bot that learns nothing is left as it was, and the command says so", async () => {
  const text = counter(5).replace("++", "")
  const path = scratch.write("idle.ts", text)
  const { code, stderr } = await dotcade(["train", path, "--moves", "30", "--from-zero"])
  expect([code, readFileSync(path, "utf8")]).toEqual([1, text])
  expect(stderr).toContain("did not change any weight")
})

test("Ctrl+C keeps what has been learned", async () => {
  const path = scratch.write("stopped.ts", counter(0))
  const child = spawn(process.execPath, ["bin/dotcade.js", "train", path, "--moves", "10000000"])
  await once(child.stderr, "data")
  child.kill("SIGINT")
  expect((await once(child, "close"))[0]).toBe(130)
  expect(readFileSync(path, "utf8")).toMatch(/moves: [1-9]\d*00 /)
})

test("the example for the library prints weights that make a working bot", async () => {
  const [program, lines] = [
    ...readFileSync("docs/training.md", "utf8").matchAll(/```[jt]s\n([^]*?)```/g),
  ].map(([, code]) => code)
  const weights = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" })
  const path = scratch.write("climber.ts", weights + /^function choose[^]*?^}\n/m.exec(program)[0] + lines)
  await dotcade(["grade", "7", path, "--games", "2", "--out", scratch.path("out")])
  const [, row] = readFileSync(scratch.path("out/grades.csv"), "utf8").split("\n")
  expect(Number(row.split(",")[4]), weights).toBeGreaterThan(1000)
})

test(
  "training from zero writes the very weights that assignment 7's sample has",
  { timeout: 600_000 },
  async () => {
    const sample = readFileSync("test/fixtures/course/learning-answer.ts", "utf8")
    const path = scratch.write("sample.ts", sample.replace(/food: [\d.]+/, "food: 99"))
    await dotcade(["train", path, "--from-zero"])
    expect(readFileSync(path, "utf8")).toBe(sample)
  },
)
