import { cpSync, symlinkSync, writeFileSync } from "node:fs"
import { resolve } from "node:path"
import ts from "typescript"
import { expect, test } from "vitest"
import { builtInBoardNames } from "../../tools/content/boards/read"
import { loadBoard } from "../../tools/node/system/load-board"
import { manifest } from "../../tools/content/manifest"
import { generateMaze } from "../../tools/content/maze/generator"
import { loadMaze } from "../support/load"
import { sourcesIn } from "../../tools/node/toolchain/compile"
import { runDevs } from "../../tools/node/dev/stock-tools"
import { PACKAGE_NAME, STOCK_ENTRY } from "../../tools/compiler/run-compiler"
import { compileFirmware } from "../../tools/node/toolchain/firmware"
import { generatedSources } from "../../tools/compiler/generators/sources"
import { limitsOf, staticSizes } from "../../tools/firmware/limits"
import { writeFile } from "../../tools/node/system/files"
import { lower } from "../../tools/compiler/lowering/lower"
import { Bot } from "../../tools/lab/bot"
import { measureSizes } from "../../tools/build-checks/checked-firmware"
import { nodeToolchain } from "../../tools/node/toolchain/toolchain"
import { PictureCheck } from "../../tools/reference-painter/picture-check"
import { ReferencePainter } from "../../tools/reference-painter/painter"
import { atTitle } from "../support/cabinet"
import { runCommand, scratchFolder } from "../support/command"

const scratch = scratchFolder()

/** What must stay free for users' own brains, mazes and art. */
const LEAST_FREE = { code: 6 * 1024, heap: 1.5 * 1024, image: 30 * 1024 }

test.each(builtInBoardNames())("%s builds, plays in the VM, and leaves room for more", async (name) => {
  const firmware = await compileFirmware({ board: loadBoard(name) }, "board")
  const sizes = await measureSizes(nodeToolchain(), firmware)
  for (const [kind, least] of Object.entries(LEAST_FREE))
    expect(limitsOf(firmware)[kind] - sizes[kind], kind).toBeGreaterThanOrEqual(least)
  // A brain is also compiled into the simulator's build, to measure it, and that build has more code of its own.
  const { code } = staticSizes(await compileFirmware({ board: loadBoard(name) }))
  expect(limitsOf(firmware).code - code).toBeGreaterThanOrEqual(LEAST_FREE.code)
})

test("a board that starts no service keeps its hardware table, which also keeps Wi-Fi off", async () => {
  const board = loadBoard("esp32-bartop")
  delete board.pins.piezo
  expect((await compileFirmware({ board }, "board")).bytecode.includes("devNetwork")).toBe(true)
})

test("six mazes of the user's own, with the most junctions that there can be, build and play", async () => {
  const generated = [11, 12, 13, 14, 15].map((seed) => scratch.write(`own-${seed}.txt`, generateMaze(seed)))
  const recipe = { mazes: [...generated, "test/fixtures/most-junctions.txt"].map(loadMaze) }
  const { firmware, machine, operator, run } = await atTitle({ board: "pico-handheld", recipe })
  expect([firmware.catalogue.maze.length, recipe.mazes[5].graph.junctions > 230]).toEqual([10, true])
  await measureSizes(nodeToolchain(), firmware)
  const bot = new Bot(1)
  run(operator.startGame({ maze: recipe.mazes[5].name, ghosts: "dijkstra", coach: true }))
  run(operator.play(() => bot.steer(), 590))
  const check = new PictureCheck(new ReferencePainter(firmware, true), firmware.board.panel)
  const faults = []
  run(
    operator.play(() => bot.steer(), 10),
    () => faults.push(check.faultIn(machine.panel.picture())),
  )
  expect(faults.slice(3)).toEqual(Array(7).fill(undefined))
})

test("eight mazes of the user's own cost no pre-rendered picture, and build says when more do", async () => {
  const paths = Array.from({ length: 12 }, (_, seed) =>
    scratch.write(`many-${seed}.txt`, generateMaze(21 + seed)),
  )
  for (const name of builtInBoardNames()) {
    const recipe = { board: loadBoard(name), mazes: paths.slice(0, 8).map(loadMaze) }
    const { pictures } = await compileFirmware(recipe, "board")
    expect(pictures.kept, name).toBe(pictures.made)
  }
  const mazes = paths.flatMap((path) => ["--maze", path])
  const args = ["bin/dotcade.js", "build", "--update", ...mazes, "--out", scratch.path("many.uf2")]
  const { code, stderr } = await runCommand(process.execPath, args)
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/no room for \d+ of the 168 pre-rendered pictures/),
  ])
})

test("a maze that is put in assets/mazes is built in", async () => {
  for (const part of [
    "assets",
    "bin",
    "boards",
    "hardware",
    "src",
    "tools",
    "devicescript.json",
    "package.json",
  ])
    cpSync(part, scratch.path(`copy/${part}`), { recursive: true })
  symlinkSync(resolve("node_modules"), scratch.path("copy/node_modules"))
  writeFileSync(scratch.path("copy/assets/mazes/bramble.txt"), generateMaze(9))
  const args = [
    scratch.path("copy/bin/dotcade.js"),
    "build",
    "--update",
    "--maze",
    "bramble",
    "--out",
    scratch.path("copy.uf2"),
  ]
  expect(await runCommand(process.execPath, args)).toMatchObject({ code: 0, stderr: "" })
})

test("the stock tools deploy the program, and run it without a panic though they collect garbage at every allocation", async () => {
  const sources = {
    ...sourcesIn("src"),
    ...generatedSources({ board: loadBoard("pico-bartop") }, "stock tools"),
  }
  const project = {
    ...sources,
    "src/generated/lowered.ts": lower(sources, manifest.entry),
    "devsconfig.json": "{}",
    "package.json": JSON.stringify({ name: PACKAGE_NAME }),
  }
  for (const [path, text] of Object.entries(project)) writeFile(scratch.path(`project/${path}`), text)
  const output = await runDevs(scratch.path("project"), "run", "-t", "-T", "4000", STOCK_ENTRY).catch(
    (error) => error.stdout + error.stderr,
  )
  // The game never ends, so their runner can only time out. An image that is too large for them never starts.
  expect(output).toMatch(/start: [\s\S]*timeout/i)
  expect(output).not.toMatch(/exception|panic|error:(?! timeout)/i)
})

test("only a board with a second stick has any code for versus", async () => {
  const NAMES = /\w*(versus|steering|steered|crown|secondStick|match\$|ghostStick|up2)\w*/gi
  const tracesIn = (name, target) => {
    const sources = { ...sourcesIn("src"), ...generatedSources({ board: loadBoard(name) }, target) }
    // The types that lowering keeps are not compiled.
    const { outputText } = ts.transpileModule(lower(sources, manifest.entry), {
      compilerOptions: { target: "esnext", removeComments: true },
    })
    return [...new Set(outputText.replace(ENUM, "").match(NAMES))]
  }
  const ENUM = /\(function \((\w+)\) \{[^}]*\}\)\(\1\b.*/g
  expect(tracesIn("pico-versus", "board").length).toBeGreaterThan(8)
  expect([tracesIn("pico-bartop", "board"), tracesIn("pico-bartop", "stock tools")]).toEqual([[], []])
  for (const name of builtInBoardNames()) {
    const { bytecode } = await compileFirmware({ board: loadBoard(name) }, "board")
    const found = bytecode.toString("latin1").match(/versus|crown/i)
    expect([name, Boolean(found)]).toEqual([name, name === "pico-versus"])
  }
})
