/** A newcomer's whole way, by clicks from the front page: from drawing a maze to a file for a board. */
import { readFileSync } from "node:fs"
import { afterAll, beforeAll, expect, test } from "vitest"
import { launchChromium, startSimulator } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { openWorkshop } from "../support/workshop"

const [YELLOW, GREEN] = ["f8e020", "38d058"]
const scratch = scratchFolder()
const runtime = ["--runtime", scratch.write("runtime.uf2", standInRuntime("rp2040"))]
let browser, simulator

beforeAll(async () => {
  simulator = await startSimulator(process.execPath, ["bin/dotcade.js", "play", "--port", "0", ...runtime])
  browser = await launchChromium()
})
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

test.each([
  ["a laptop", { viewport: { width: 1366, height: 657 } }],
  ["a phone", { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true }],
])("on %s, a maze, a hero and a title outlast a reload, run, and go into the UF2", async (_, screen) => {
  const shop = await openWorkshop(browser, simulator.url, screen)
  const { page } = shop
  const openEditor = (label) =>
    screen.isMobile ? page.selectOption("#editor", label.toLowerCase()) : page.click(`.tabs >> text=${label}`)

  await page.click("nav >> text=Make")
  for (const name of ["Solid wall", "Mirror"]) await shop.press(name)
  await shop.drag("#maze-grid", [9, 10], [9, 4], [13, 4])
  await openEditor("Pictures")
  for (const name of ["Green", "Recolour"]) await shop.press(name)
  await shop.drag("#pixel-grid", [4, 7])
  await openEditor("Title")
  await page.fill("#title", "Zoë Run")
  await page.click("nav >> text=Play")
  await page.reload()

  await shop.untilItReads("PRESS START")
  expect(await page.title()).toBe("Zoë Run")
  await page.click("#start")
  await shop.untilItReads("READY!")
  await shop.until(() => shop.pixelsOf(GREEN)).toBeGreaterThan(300)
  // Only some lettering is still yellow.
  await shop.until(() => shop.pixelsOf(YELLOW)).toBeLessThan(100)
  await page.click("#pause")
  // The middles of the tiles of row 4: the ten that were drawn have a dot, and the rest have nothing.
  const picture = await shop.picture()
  const rowOfDots = Array.from({ length: 28 }, (_, x) => picture[(44 + 4 * 8) * 240 + 12 + 8 * x])
  expect(rowOfDots.slice(9, 19).map(Boolean)).toEqual(Array(10).fill(true))
  expect([...rowOfDots.slice(0, 8), ...rowOfDots.slice(20)].some(Boolean)).toBe(false)

  await page.click("nav >> text=Build")
  await page.click('[name="build-route"][value="cabinet"]')
  const uf2 = await shop.download("#download-fresh")
  await page.click("nav >> text=Make")
  await openEditor("Files")
  const zip = scratch.write("mine.zip", await shop.download("#download-zip"))
  const built = await dotcade(["build", "--from", zip, ...runtime, "--out", scratch.path("mine.uf2")])
  expect([built.code, uf2.equals(readFileSync(scratch.path("mine.uf2")))]).toEqual([0, true])
  await shop.close()
})
