import { readFileSync, renameSync } from "node:fs"
import { setTimeout } from "node:timers/promises"
import { afterAll, beforeAll, expect, test } from "vitest"
import { launchChromium, openCabinet, startSimulator } from "../support/browser"
import { scratchFolder } from "../support/command"
import { turning } from "../support/brains"

const scratch = scratchFolder()
const SEARCHER = readFileSync("assets/brains/starter.ts", "utf8").replace(
  "searches = false",
  "searches = true",
)
const MAZE = readFileSync("assets/mazes/arcade.txt", "utf8")
let browser, simulator, cabinet

beforeAll(async () => {
  const files = ["--brain", scratch.write("mine.ts", SEARCHER), "--maze", scratch.write("drawn.txt", MAZE)]
  simulator = await startSimulator(process.execPath, ["bin/dotcade.js", "--port", "0", ...files])
  browser = await launchChromium()
})
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

const untilText = (id) => cabinet.until(() => cabinet.page.textContent(id))

test("the panel shows a ghost's search, steps with the game, and sets Dijkstra beside A*", async () => {
  cabinet = await openCabinet(browser, simulator.url)
  const { page } = cabinet
  await cabinet.goTo("review")
  await untilText("#search-hint").toContain("No search yet")
  await page.keyboard.press("Enter")
  await untilText("#search-picture").toMatch(/A\*: Blinky's search\s+\d+ settled/)
  await page.keyboard.press("p")
  await page.selectOption("#searcher", "")
  await page.check("#rival")
  await untilText("#search-picture").toMatch(/Dijkstra: the same trip[^]*A\*/)
  const before = await page.innerHTML("#search-picture")
  await cabinet
    .until(async () => (await page.keyboard.press("."), page.innerHTML("#search-picture")))
    .not.toBe(before)
})

const PACMAN = 'import { pacman } from "dotcade/brain"\n'
const RUNNING = "Your latest change is running."

test("a save shows in the page, and a bad one shows its error beside the last good build", async () => {
  scratch.write("mine.ts", turning("return me.heading ^ 2"))
  await untilText("#change-status").toBe(RUNNING)
  scratch.write("drawn.txt", MAZE.replace(".", "x"))
  await untilText("#change-status").toBe(
    "Your latest change has a fault. The last good build is still running.",
  )
  await untilText("#save-report").toMatch(/drawn\.txt: line 2, column 2: /)
  expect([await cabinet.screen(), await cabinet.page.textContent("#message")]).toEqual(["Play", ""])

  scratch.write("drawn.txt", readFileSync("assets/mazes/orchard.txt"))
  await untilText("#change-status").toBe(RUNNING)
  await cabinet.page.keyboard.press("Enter")
  await untilText("#failure").toMatch(/mine.ts: .*chose a turn .* on frame \d+ of round 1/)
  await cabinet.untilItReads("PAUSED")
})

test("files that an editor moves away and writes anew are all still watched", async () => {
  for (const [name, text] of [
    ["drawn.txt", "no maze"],
    ["mine.ts", "export function ("],
  ]) {
    renameSync(scratch.path(name), scratch.path(`${name}~`))
    await setTimeout(300)
    scratch.write(name, text)
    await untilText("#save-report").toContain(`${name}: `)
  }
  renameSync(scratch.path("drawn.txt~"), scratch.path("drawn.txt"))
})

test("a brain's lines and decisions show beside the picture, as text", async () => {
  const { page } = cabinet
  scratch.write(
    "mine.ts",
    `${PACMAN}export function target(me) { console.log("<b>", me.x); return { x: 3, y: 4 } }`,
  )
  await untilText("#change-status").toBe(RUNNING)
  await page.keyboard.press("Enter")
  await untilText("#log-lines").toMatch(/^1:\d+ \w+: <b> \d+/)
  await untilText("#search-hint").toMatch(
    /at tile \d+, \d+, your brain gave the target 3, 4, so he goes \w+\.$/,
  )
})

test("after a restart the page takes up the new build, and says when the game in view does not use it", async () => {
  const { page } = cabinet
  simulator.stop()
  await untilText("#change-status").toContain("has stopped")
  const bot = scratch.write("bot.ts", "export function steer(me) { return 3 }")
  const port = new URL(simulator.url).port
  const files = [
    "--brain",
    scratch.path("mine.ts"),
    "--brain",
    scratch.write("other.ts", SEARCHER),
    "--maze",
    scratch.path("drawn.txt"),
  ]
  simulator = await startSimulator(process.execPath, [
    "bin/dotcade.js",
    "--port",
    port,
    ...files,
    "--bot",
    bot,
  ])
  await untilText("#change-status").toBe(
    "Your latest change is built, but the game in view has GHOSTS set to MINE. Choose OTHER in the game menu to see it.",
  )
  expect(await page.textContent("#status")).toBe("Your bot is playing.")
  expect(cabinet.problems).toEqual([])
})
