/**
 * Any brain that is accepted for a board must compile, and must play the same game in the VM as in the
 * sandbox.
 */
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { rng } from "../../src/engine/random"
import { ghosts } from "../../src/engine/ghost"
import { loadBoard } from "../../tools/node/system/load-board"
import { fitForBoard } from "../../tools/compiler/board-brains/fit"
import { startBrain } from "../../tools/sandbox/start"
import { useBrains } from "../../tools/sandbox/in-engine"
import { setupFor } from "../../tools/content/game-setup"
import { compileProgram } from "../../tools/node/toolchain/compile"
import { firmwareSources } from "../../tools/node/toolchain/firmware"
import { botGame } from "../../tools/lab/play-bot"
import { Vm } from "../../tools/machine/vm"
import { vmFactory } from "../../tools/node/package/parts"
import { CENTRED } from "../../src/engine/geometry"
import { dotcade, scratchFolder } from "../support/command"
import { randomBrain } from "../support/random-brain"
import { aiming, FAILING } from "../support/brains"

const scratch = scratchFolder()
const fixture = (name) => `test/fixtures/brains/${name}.ts`

/**
 * A program with the engine and the brains but no screens, which leaves room for many brains in one image.
 */
const HARNESS = {
  "src/harness.ts": `import * as ds from "@devicescript/core"
    import "./generated/brains"
    import { newGame, stepGame } from "./engine/game"
    import { ghosts } from "./engine/ghost"
    import { rng } from "./engine/random"
    import { askHost, tellHost } from "./platform/link"
    import { faults } from "./screens/play/brain-faults"
    import { mazeAt } from "./tables/mazes"
    import { temperAt } from "./tables/tempers"
    while (true) {
      const { choices, stick } = askHost("step", null)
      if (choices) newGame({ choices, maze: mazeAt(0), temper: temperAt(0) })
      const before = faults
      stepGame(stick)
      const state = [faults - before, rng.state]
      for (const ghost of ghosts) state.push(ghost.position, ghost.plan, ghost.target)
      tellHost("state", state)
      await ds.sleep(1)
    }`,
  "src/screens/play/brain-faults.ts":
    "export let faults = 0\nexport function reportFault(): void { faults++ }",
}

/** Returns how many decisions were made, and how many of them failed. */
async function expectSameGames(texts) {
  const brains = []
  for (const [index, text] of texts.entries())
    brains.push(fitForBoard(await startBrain({ name: `b${index}`, path: `b${index}.ts`, text })))
  const sources = { ...firmwareSources({ board: loadBoard("pico-bartop"), brains }), ...HARNESS }
  const vm = await Vm.start(
    vmFactory(),
    (await compileProgram(sources, "src/harness.ts", () => sources)).bytecode,
  )
  const counts = { decisions: 0, failures: 0 }
  useBrains(brains, {
    onFailure: () => counts.failures++,
    onLog: () => {},
    onDecision: () => counts.decisions++,
  })

  for (const [index, { name }] of brains.entries()) {
    const setup = setupFor({ ghosts: name, level: 5, seed: index, lives: 5 })
    let [choices, failuresBefore] = [setup.choices, counts.failures]
    for (const stick of botGame(setup, index, 1000)) {
      let state
      vm.answer("step", () => ({ choices, stick: stick ?? CENTRED }))
      vm.on("state", (numbers) => (state = numbers))
      while (!state) vm.step()
      const expected = [
        counts.failures - failuresBefore,
        rng.state,
        ...ghosts.flatMap((each) => [each.position, each.plan, each.target]),
      ]
      if (state.join() !== expected.join()) expect(state, texts[index]).toEqual(expected)
      ;[choices, failuresBefore] = [undefined, counts.failures]
    }
  }
  return counts
}

const BRAINS_IN_ONE_IMAGE = 20
const FIRST_SEEDS = process.env.FIRST_SEEDS?.split(",").map(Number) ?? [0, 20, 40]

test.each(FIRST_SEEDS)(
  "random brains from seed %i play the same games in the VM as in the sandbox",
  async (first) => {
    const texts = Array.from({ length: BRAINS_IN_ONE_IMAGE }, (_, index) => randomBrain(first + index))
    const { decisions, failures } = await expectSameGames(texts)
    expect(decisions - failures).toBeGreaterThan(500)
  },
)

test("students' brains and failing brains play the same games in the VM as in the sandbox", async () => {
  const names = [
    "logs",
    "illegal-turn",
    "slow-on-a-board",
    "big-table",
    "destructured-loop",
    "non-latin-names",
    "local-named-exports",
    "overflows",
  ]
  const failing = FAILING.filter(([, , cause]) => cause !== "did not return").map(([, text]) => text)
  const released = ["searching", "turning", "faulty"].map(
    (name) => `test/fixtures/released/brains/${name}.ts`,
  )
  const texts = [...names.map(fixture), ...released].map((path) => readFileSync(path, "utf8"))
  expect((await expectSameGames([...texts, ...failing])).failures).toBeGreaterThan(100)
})

test("a brain sees the same score, lives, level and fruit in the VM as in the sandbox", async () => {
  const values = [
    "score",
    "lives",
    "level",
    "fruit().x + 32 * fruit().y",
    "fruit().points",
    "fruit().isShown ? 1 : 0",
  ]
  const texts = values.map((value) =>
    aiming(`const n = ${value}\nreturn { x: n % 97, y: Math.floor(n / 97) }`),
  )
  expect(await expectSameGames(texts)).toMatchObject({
    decisions: expect.toSatisfy((n) => n > 100),
    failures: 0,
  })
})

test("brains that scatter and flee play the same games in the VM as in the sandbox", async () => {
  const sample = readFileSync(fixture("all-modes"), "utf8")
  const texts = [
    sample,
    sample.replace("searches = false", "searches = true"),
    sample.replace(/target\(me: Ghost\): Tile \{\n.*/, "turn(me: Ghost): Direction {\nreturn exits(me)[0]"),
    sample.replace("4 * me.name", "4 % me.name").replace("return best", "return best ^ me.name"),
    aiming("return pacman()"),
  ]
  expect((await expectSameGames(texts)).failures).toBeGreaterThan(0)
})

test("brain check gives the sizes and the work of a brain that fits, and a warning for a slow one", async () => {
  const starter = await dotcade(["brain", "check", "assets/brains/starter.ts", "--board", "cyd"])
  expect(starter).toMatchObject({ code: 0, stderr: "" })
  expect(starter.stdout).toMatch(/^code .*\n[^]*^heap .*\nwork .* about \d+% of a frame.*\nIt fits\.\n$/m)

  const slow = await dotcade([
    "build",
    "--update",
    "--brain",
    fixture("slow-on-a-board"),
    "--out",
    scratch.path("slow.uf2"),
  ])
  expect(slow).toMatchObject({ code: 0, stderr: expect.stringMatching(/^warning: .*will not keep up/) })
})

const LONG = Array.from(
  { length: 25 },
  (_, n) =>
    `function f${n}(x: number): number { if (x > 99) { ${"x = x * 300 + 400;".repeat(120)} } return x }`,
)

test.each([
  [fixture("illegal-turn"), /where the exits are Up and Down/],
  [fixture("exits-the-process"), /line 5: a board cannot run "process.exit"/],
  [fixture("big-table"), /line 2: too large for a board by about \d+ bytes/],
  [
    scratch.write(
      "long.ts",
      `${LONG.join("\n")}\n${aiming(`if (me.x > 99) { ${LONG.map((_, n) => `f${n}(1)`).join(";")} }\nreturn me`)}`,
    ),
    /leaves at least \d+ bytes of code/,
  ],
])("brain check refuses %s", async (path, message) => {
  const { code, stderr } = await dotcade(["brain", "check", path])
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)])
  expect(stderr).not.toMatch(/^\s+at /m)
})
