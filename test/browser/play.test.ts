/** Play and Review as a newcomer meets them, and a cabinet with an arcade encoder. */
import { afterEach, expect, test } from "vitest"
import { openCabinet, serveToChromium } from "../support/browser"

const served = serveToChromium()
let cabinet

afterEach(async () => {
  expect(cabinet.problems).toEqual([])
  await cabinet.page.context().close()
})

const open = async (options, query = "") =>
  (cabinet = await openCabinet(served.browser, served.url + query, options)).page

async function tap(key) {
  await cabinet.page.keyboard.press(key)
  const frames = await cabinet.frames()
  await cabinet.until(cabinet.frames).toBeGreaterThan(frames + 10)
}

test("a phone says what the site is and what the menu means, and an upright tablet has a large machine", async () => {
  const page = await open({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })
  for (const part of ["#intro", "#share-in-play"]) expect(await page.isVisible(part)).toBe(true)
  for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft"]) await tap(key)
  expect(await page.innerText("#status")).toMatch(/^GHOSTS: .*\nPACK: They close off/)
  await page.tap("#options")
  expect(await page.innerText(".place")).toContain("Touch the red stick")
  await page.setViewportSize({ width: 820, height: 1180 })
  for (const [place, least] of Object.entries({ play: 480, review: 420, make: 180 })) {
    await cabinet.goTo(place)
    await page.waitForSelector(`[data-place=${place}] .place .card`, { state: "attached" })
    await cabinet
      .until(async () => (await page.locator("#screen").boundingBox()).width)
      .toBeGreaterThan(least)
    expect((await page.locator(".place").boundingBox()).width).toBeGreaterThan(760)
  }
})

test("initials are typed, the score is listed, and the game is reviewed after a reload", async () => {
  const page = await open({ viewport: { width: 1280, height: 800 } })
  await tap("Enter")
  while ((await cabinet.screen()) === "Play") await cabinet.hurry(1000)
  for (const key of ["w", "c", "Backspace", "f", "p", "Enter"]) await page.keyboard.press(key)
  await cabinet.untilText("#high-scores li").toMatch(/^WFP \d+$/)
  expect(await page.locator(".full-screen").count()).toBe(0)
  await page.click("#power")
  expect(await page.innerText("#power")).toContain("Power is off")

  await cabinet.goTo("review")
  await page.reload()
  await page.click("#games li:has-text('game 1,') >> text=Review")
  await page.click("#next-catch")
  await cabinet.untilText("#status").toBe("Replay of game 1, paused.")
  await page.locator("#position").fill(await page.getAttribute("#position", "max"))
  await cabinet.untilText("#status").toMatch(/^Game over: game 1 scored \d+\.$/)
  await page.click("#take-over")
  await cabinet.untilText("#status").toMatch(/^Practice, paused/)
  await tap("Enter")
  await cabinet.until(cabinet.screen).toBe("Retry")
  await page.click("#pause")
  await cabinet.untilText("#status").toMatch(/^Practice, paused/)
  await cabinet.goTo("review")
  await cabinet.untilText("#games li").toContain("practice 2")
})

test("in full screen an encoder's Ctrl is START, its Alt is COIN, and neither blocks the stick", async () => {
  const page = await open({}, "?full-screen")
  await tap("ArrowDown")
  await page.keyboard.down("AltLeft")
  await cabinet.until(cabinet.screen).toBe("Title")
  await tap("ArrowLeft")
  expect(await cabinet.screen()).toBe("GameMenu")
  await page.keyboard.up("AltLeft")
  for (const key of ["f", "ControlLeft"]) await tap(key)
  expect([await cabinet.screen(), await page.locator(".full-screen").count()]).toEqual(["Play", 1])
})

test("a file that is no saved game is called that, before its line is named", async () => {
  const page = await open({}, "#review")
  await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("hello") })
  await cabinet.untilText("#games-notice").toMatch(/^This is not a saved game.*\na.txt: line 1: /)
})

test("a laptop's header has room for a long title", async () => {
  const page = await open({ viewport: { width: 1280, height: 800 } }, "#make/title")
  await page.fill("#title", "Happy 5th Birthday Zoë!")
  await cabinet.untilText("h1").toBe("Happy 5th Birthday Zoë!")
  expect(await page.$eval("h1", (title) => title.scrollWidth - title.clientWidth)).toBe(0)
})
