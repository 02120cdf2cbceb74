/** A phone has no room for the controls beside everything else. */
import { afterEach, expect, test } from "vitest"
import { openCabinet, serveToChromium, startSimulator } from "../support/browser"

const [UPRIGHT, ON_ITS_SIDE, TABLET] = [
  { width: 375, height: 667 },
  { width: 844, height: 390 },
  { width: 1100, height: 740 },
]
const PAUSED = "Paused. Press START to continue."
const PAUSED_AWAY = "Paused. To continue, go to Play and press START."
const served = serveToChromium()
let cabinet

afterEach(async () => {
  expect(cabinet.problems).toEqual([])
  await cabinet.page.context().close()
})

async function open(viewport, query = "") {
  cabinet = await openCabinet(served.browser, served.url + query, {
    viewport,
    hasTouch: true,
    isMobile: true,
  })
  return cabinet.page
}

async function expectToPause(hideControls, status = PAUSED_AWAY) {
  await cabinet.page.tap("#start")
  await cabinet.untilText("#status").toBe("Playing.")
  await hideControls()
  await cabinet.untilText("#status").toBe(status)
}

test.each([UPRIGHT, ON_ITS_SIDE])("at $width by $height, Options and Review pause the game", async (size) => {
  const page = await open(size)
  for (const control of ["#options", "nav >> text=Review"]) {
    await expectToPause(() => page.tap(control))
    await page.tap("nav >> text=Play")
    await cabinet.untilText("#status").toBe(PAUSED)
  }
})

test.each([UPRIGHT, ON_ITS_SIDE])(
  "at $width by $height, full screen has its controls in every tab",
  async (size) => {
    const page = await open(size, "?full-screen")
    for (const route of ["play/options", "review", "make", "build", "course"]) {
      await cabinet.goTo(route)
      await page.waitForSelector(`[data-place=${route.split("/")[0]}][data-alone=false]`)
      for (const control of ["#stick", "#start", "#coin", "#full-screen"])
        expect(await page.isVisible(control), `${control} in ${route}`).toBe(true)
    }
  },
)

test("a game that is ended in Review says where to enter initials", async () => {
  const page = await open(UPRIGHT)
  page.on("dialog", (dialog) => dialog.accept())
  await page.tap("#start")
  await cabinet.untilText("#status").toBe("Playing.")
  await cabinet.hurry(7000)
  await page.tap("nav >> text=Review")
  await page.tap("#end-game")
  await cabinet.untilText("#status").toMatch(/initials/)
  expect(await page.textContent("#status")).toBe("Go to Play to choose your initials.")
})

test("a narrower window, and another tab in front, pause the game too", async () => {
  const page = await open(TABLET, "#review")
  await expectToPause(() => page.setViewportSize(UPRIGHT))
  await page.setViewportSize(TABLET)
  // Playwright keeps every tab visible.
  await expectToPause(
    () =>
      page.evaluate(() => {
        Object.defineProperty(globalThis.document, "hidden", { value: true })
        globalThis.document.dispatchEvent(new Event("visibilitychange"))
      }),
    PAUSED,
  )
})

test("a replay plays on without the stick, but pauses once it has been taken over", async () => {
  const page = await open(UPRIGHT, "#review")
  await page.setInputFiles("#file", "test/fixtures/games/game1.stick")
  await cabinet.untilText("#status").toBe("Replaying game1.stick.")
  for (const place of ["Play", "Review"]) await page.tap(`nav >> text=${place}`)
  await page.tap("#take-over")
  await cabinet.untilText("#status").toMatch(/^Practice, paused/)
  await page.tap("#start")
  await cabinet.untilText("#status").toBe("Practice. Hold START to end it.")
  await page.tap("#options")
  await cabinet.untilText("#status").toBe("Practice, paused. To continue, go to Play and press START.")
  const [status, room] = await Promise.all(
    ["#status", ".words"].map((part) => page.locator(part).boundingBox()),
  )
  expect(room.height).toBeGreaterThanOrEqual(status.height)
})

test.each([UPRIGHT, ON_ITS_SIDE])(
  "at $width by $height, the service menu has the whole machine, and says truly that leaving saves",
  async (size) => {
    const page = await open(size)
    for (const control of ["#options", "#service"]) await page.tap(control)
    await cabinet.untilItReads("LEAVE TO SAVE")
    for (const control of ["#stick", "#start", "#coin"]) await page.waitForSelector(control)
    expect((await page.locator("#screen").boundingBox()).height).toBeGreaterThan(300)
    await page.tap("#stick", { position: { x: 115, y: 62 } })
    await page.tap("#coin", { delay: 100 })
    await cabinet.untilItReads("PRESS START")
    await page.reload()
    await page.tap("#options")
    expect(JSON.parse(await cabinet.download("#export")).settings.LIVES).toBe("5")
  },
)

test("a board with no COIN button says how to save too", async () => {
  const board = ["--board", "test/fixtures/boards/one-button-pico.json"]
  const own = await startSimulator(process.execPath, ["bin/dotcade.js", "--port", "0", ...board])
  try {
    cabinet = await openCabinet(served.browser, own.url)
    await cabinet.page.click("#service")
    for (const words of ["LEAVE TO SAVE", "SAVE AND LEAVE"]) await cabinet.untilItReads(words)
  } finally {
    own.stop()
  }
})
