import { readFileSync } from "node:fs"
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
  await page.click("#search summary")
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

test("a save shows in the page, and a bad one shows its error beside the last good build", async () => {
  scratch.write("drawn.txt", MAZE.replace(".", "x"))
  await untilText("#build").toMatch(/drawn\.txt: line 2, column 2: .*\nThe last good build/)
  expect(await cabinet.screen()).toBe("Play")

  scratch.write("mine.ts", turning("return me.heading ^ 2"))
  scratch.write("drawn.txt", readFileSync("assets/mazes/orchard.txt"))
  await untilText("#message").toBe("Your latest save is running.")
  expect(await cabinet.page.textContent("#build")).toBe("")
  await cabinet.page.keyboard.press("Enter")
  await untilText("#failure").toMatch(/the brain "mine" chose a turn .* on frame \d+ of round 1/)
  await cabinet.untilItReads("BRAIN FAULT")
  expect(cabinet.problems).toEqual([])
})
