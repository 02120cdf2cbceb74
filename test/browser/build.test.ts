/** The Build place under `dotcade play`, where firmware is compiled on demand. */
import { mkdirSync, readFileSync, rmSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { launchChromium, openCabinet, startSimulator } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { downloaded } from "../support/static-site"
import { pickBoard } from "../support/workshop"

const scratch = scratchFolder()
const folder = scratch.path("mine")
const runtime = scratch.write("pico.uf2", standInRuntime("rp2040"))
const HOSTILE_WORDS = '<img src=x onerror="alert(1)"> [here](javascript:alert(1))'
let browser, simulator

function setBrain(body) {
  scratch.write(
    "mine/brains/shadow.ts",
    `import { Ghost, pacman, Tile } from "dotcade/brain"\n\nexport function target(me: Ghost): Tile {\n  ${body}\n}\n`,
  )
}

beforeAll(async () => {
  mkdirSync(scratch.path("mine/brains"), { recursive: true })
  const board = { ...JSON.parse(readFileSync("boards/pico-bartop.json", "utf8")), description: HOSTILE_WORDS }
  scratch.write("mine/own.json", JSON.stringify(board))
  scratch.write(
    "mine/dotcade.json",
    JSON.stringify({ title: "Shadows", board: "own.json", game: { ghosts: "shadow" } }),
  )
  setBrain("return pacman()")
  browser = await launchChromium()
  simulator = await startSimulator(process.execPath, [
    "bin/dotcade.js",
    "play",
    "--from",
    folder,
    "--runtime",
    runtime,
    "--port",
    "0",
  ])
})
// A page that is left open goes on running its game, which slows the tests after it.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

async function openBuild(options) {
  const cabinet = await openCabinet(browser, `${simulator.url}#build`, options)
  return { ...cabinet, notice: () => cabinet.page.textContent("#firmware-notice") }
}

async function built(...options) {
  rmSync(scratch.path("built.uf2"), { force: true })
  expect(await dotcade(["build", ...options, "--out", scratch.path("built.uf2")])).toMatchObject({ code: 0 })
  return readFileSync(scratch.path("built.uf2"))
}

test("a brain is compiled in the page, into the very file that `dotcade build` writes, and the compile can be stopped", async () => {
  const { page, notice, until, problems } = await openBuild()
  await page.click("#download-fresh")
  await until(() => page.workers().some((worker) => worker.url().includes("compiling"))).toBe(true)
  await page.click("#stop-build")
  await until(notice).toBe("Stopped. No file was made.")
  const { name, bytes } = await downloaded(page, "#download-fresh")
  expect([name, bytes.equals(await built("--from", folder, "--runtime", runtime))]).toEqual([
    "dotcade-own-fresh.uf2",
    true,
  ])
  expect(problems).toEqual([])
})

test("a brain that a board cannot run is refused with its line, and is left out only when the user says so", async () => {
  setBrain("return [pacman()].map((tile) => tile)[0]")
  const { page, notice, until } = await openBuild()
  await page.click("#download-update")
  await until(notice).toMatch(/brains\/shadow.ts: line 4: [^]*a board runs only a subset/)
  await page.uncheck("#with-brains")
  await pickBoard(page, "pico-bartop")
  const { bytes } = await downloaded(page, "#download-update")
  expect(await page.textContent("#firmware-warnings")).toContain("Your brains are not in it")
  mkdirSync(scratch.path("plain"))
  scratch.write("plain/dotcade.json", JSON.stringify({ title: "Shadows" }))
  expect(bytes.equals(await built("--from", scratch.path("plain"), "--update"))).toBe(true)
})

test("with no runtime to be had, the page offers the update, and takes a runtime that the user fetched", async () => {
  const prepare = (page) =>
    page.route("**/runtime-*", (route) => route.fulfill({ status: 500, body: "offline" }))
  const { page, notice, until } = await openBuild({ prepare })
  await page.uncheck("#with-brains")
  await page.click("#download-fresh")
  await until(notice).toMatch(/could not be fetched. The update file needs no runtime[^]*offline/)
  await page.setInputFiles("#own-runtime", scratch.write("generic.uf2", standInRuntime("rp2040", null)))
  await until(notice).toMatch(/^generic.uf2: .* generic one/)
  const old = scratch.write("old.uf2", standInRuntime("rp2040", undefined, ["v2.15.1900"]))
  await page.setInputFiles("#own-runtime", old)
  await until(notice).toMatch(/^old.uf2: this is version 2\.15\.1900 /)
  const { name } = await downloaded(page, () => page.setInputFiles("#own-runtime", runtime))
  expect(name).toBe("dotcade-own-fresh.uf2")
  await page.unroute("**/runtime-*")
  await downloaded(page, "#download-fresh")
  expect(await page.locator("#own-runtime").count()).toBe(0)
})

test("a board file's words stay words in the guide, and no choice is written to the folder on disk", async () => {
  const before = readFileSync(scratch.path("mine/dotcade.json"), "utf8")
  const { page, until } = await openBuild()
  await until(() => page.textContent("#guide")).toContain(HOSTILE_WORDS)
  expect(await page.locator('#guide [onerror], #guide a[href^="javascript"]').count()).toBe(0)
  await page.fill("#cabinet-bed", "600x400")
  await until(() => page.textContent("#cabinet-summary")).toContain("600 x 400 mm")
  expect(readFileSync(scratch.path("mine/dotcade.json"), "utf8")).toBe(before)
})

test("the choices for a folder on disk outlast a reload, until that field changes on disk", async () => {
  const { page, until } = await openBuild()
  await page.fill("#cabinet-kerf", "0.2")
  await page.uncheck("#with-brains")
  await page.reload()
  expect([await page.inputValue("#cabinet-kerf"), await page.isChecked("#with-brains")]).toEqual([
    "0.2",
    false,
  ])
  scratch.write("mine/dotcade.json", JSON.stringify({ board: "own.json", cabinet: { kerf: 0.3 } }))
  await until(() => page.inputValue("#cabinet-kerf")).toBe("0.3")
})
