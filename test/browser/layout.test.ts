/** The machine and its messages stay in view in every place, on laptops, on an upright tablet and on a phone either way up. */
import { expect, test } from "vitest"
import { openCabinet, serveToChromium } from "../support/browser"

const EDITORS = ["maze", "pictures", "colours", "title", "sound", "game", "brain", "bot", "files"]
const ROUTES = ["play", "review", ...EDITORS.map((editor) => `make/${editor}`), "course/1", "course/class"]
const served = serveToChromium()

test.each([
  [1280, 800, false],
  [1366, 657, false],
  [820, 1180, true],
  [375, 667, true],
  [844, 390, true],
])("at %d by %d, everything fits", async (width, height, isPhone) => {
  const cabinet = await openCabinet(served.browser, served.url, {
    viewport: { width, height },
    hasTouch: isPhone,
    isMobile: isPhone,
  })
  const { page } = cabinet
  const expectInView = async (parts, least = 0) => {
    for (const part of parts) {
      const box = await page.locator(part).boundingBox()
      const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height
      expect([part, fits, Math.min(box.width, box.height) >= least]).toEqual([part, true, true])
    }
  }
  await expectInView(["#screen"], 240)
  await expectInView(["#stick", "#start", "#coin", "#pause", "nav a >> nth=4"], isPhone ? 44 : 0)

  await page.click("nav >> text=Review")
  await page.setInputFiles("#file", "test/fixtures/games/game1.stick")
  await cabinet.untilText("#status").toBe("Replaying game1.stick.")
  await expectInView(["#screen", "#position", "#status"])
  await expectInView(["#step-back", "#step-forward", "#next-catch", "#take-over", "#close"], isPhone ? 44 : 0)

  for (const route of ROUTES) {
    await cabinet.goTo(route)
    await page.waitForSelector(".place .card", { state: "attached" })
    const overflow = await page.$eval(".place", (place) => {
      place.scrollTo(0, place.scrollHeight)
      return place.scrollWidth - place.clientWidth
    })
    expect([route, overflow]).toEqual([route, 0])
    await expectInView(["#screen", "#status"])
  }
  expect(cabinet.problems).toEqual([])
  await page.context().close()
})

test("play starts without the editors, the sandbox or their workers", async () => {
  const fetched = []
  const prepare = (page) => page.on("response", (response) => fetched.push(response))
  const { page } = await openCabinet(served.browser, served.url, { prepare })
  const scripts = await Promise.all(
    fetched.filter((each) => each.url().endsWith(".js")).map((each) => each.text()),
  )
  expect(scripts.filter((text) => /cm-editor|maze-grid|QTS_/.test(text))).toEqual([])
  expect(page.workers().map((worker) => worker.url())).toEqual([`${served.url}app/machine.worker.js`])
  await page.context().close()
})
