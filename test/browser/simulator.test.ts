import { readFileSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { colourOf } from "../../tools/content/sheets"
import { launchChromium, openCabinet, startSimulator } from "../support/browser"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()
let browser, simulator, cabinet

beforeAll(async () => {
  simulator = await startSimulator(process.execPath, ["bin/dotcade.js", "--port", "0"])
  browser = await launchChromium()
})
afterEach(async () => {
  expect(cabinet.problems).toEqual([])
  await cabinet.page.context().close()
})
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

const open = async (options = {}) => (cabinet = await openCabinet(browser, simulator.url, options))
const withOwnClock = (page) => page.clock.install()

/** The leftmost and rightmost yellow on Pac-Man's starting row. */
async function pacmanSpan() {
  const row = (await cabinet.picture()).subarray(228 * 240, 229 * 240)
  return [row.indexOf(colourOf("Y")), row.lastIndexOf(colourOf("Y"))]
}

/** Left alone he goes left, so only the stick brings him here. */
const untilHeIsOnTheRight = () => cabinet.until(async () => (await pacmanSpan())[0]).toBeGreaterThan(150)

async function tap(key) {
  await cabinet.page.keyboard.press(key)
  const frames = await cabinet.frames()
  await cabinet.until(cabinet.frames).toBeGreaterThan(frames + 10)
}

async function loseTheGame() {
  while ((await cabinet.screen()) === "Play") await cabinet.page.clock.runFor(1000)
}

test("the keyboard plays, and the piezo sounds through Web Audio", async () => {
  const noteEachPitch = () => {
    const set = AudioParam.prototype.setValueAtTime
    globalThis.pitches = new Set()
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) globalThis.pitches.add(value)
      return set.call(this, value, time)
    }
  }
  const { page } = await open({ prepare: (page) => page.addInitScript(noteEachPitch) })
  await tap("Enter")
  await cabinet.untilItReads("READY!")
  await page.keyboard.down("ArrowRight")
  await untilHeIsOnTheRight()
  await cabinet.untilItReads(" 70")
  expect(await page.evaluate(() => globalThis.pitches.size)).toBeGreaterThan(8)
})

test("a gamepad plays", async () => {
  const plugIn = () => {
    globalThis.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }
    navigator.getGamepads = () => [null, globalThis.pad]
  }
  const { page } = await open({ prepare: (page) => page.addInitScript(plugIn) })
  await page.evaluate(() => (globalThis.pad.buttons[9].pressed = true))
  await cabinet.until(cabinet.screen).toBe("Play")
  await page.evaluate(() => Object.assign(globalThis.pad, { axes: [0.9, 0.2], buttons: [] }))
  await untilHeIsOnTheRight()
})

test("on a phone the screen and the controls fit together, and touch plays", async () => {
  const viewport = { width: 375, height: 667 }
  const { page } = await open({ hasTouch: true, isMobile: true, viewport })
  const stick = await page.locator("#stick").boundingBox()
  expect(stick.y + stick.height).toBeLessThanOrEqual(viewport.height)
  await page.tap("#start")
  await cabinet.until(cabinet.screen).toBe("Play")
  const touchPoints = [{ x: stick.x + stick.width - 4, y: stick.y + stick.height / 2 }]
  const finger = await page.context().newCDPSession(page)
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints })
  await untilHeIsOnTheRight()
})

test("it freezes, steps one frame, and outlines what that frame sent", async () => {
  const { page } = await open()
  await tap("Enter")
  await cabinet.untilItReads(" 70")
  await page.click("#freeze")
  await page.check("#dirty")
  const frames = await cabinet.frames()
  await page.waitForTimeout(300)
  await page.keyboard.press("Period")
  await page.click("#step")
  expect(await cabinet.frames()).toBe(frames + 2)
  expect(await page.textContent("#traffic")).toMatch(/^\d{3,4} bytes in [1-9] windows/)
  const inked = (canvas) => canvas.getContext("2d").getImageData(0, 0, 720, 960).data.some(Boolean)
  expect(await page.$eval("#outlines", inked)).toBe(true)
})

test.each([30, 144])("the pace is the same on a monitor of %d Hz", async (hertz) => {
  const prepare = async (page) => {
    await withOwnClock(page)
    await page.addInitScript((hertz) => {
      globalThis.requestAnimationFrame = (draw) => setTimeout(draw, 1000 / hertz)
    }, hertz)
  }
  const { page } = await open({ prepare })
  const sample = () => page.$eval("#lcd", (lcd) => [performance.now(), Number(lcd.dataset.frames)])
  const before = await sample()
  await page.clock.runFor(10_000)
  const after = await sample()
  expect((1000 * (after[1] - before[1])) / (after[0] - before[0])).toBeCloseTo(60.606, 0)
})

test("a high score is still there after a reload", async () => {
  const { page } = await open({ prepare: withOwnClock })
  await tap("Enter")
  await loseTheGame()
  await cabinet.untilItReads("ENTER YOUR INITIALS")
  for (const key of ["ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter", "Enter"]) await tap(key)
  await cabinet.untilItReads("BCA")

  await page.reload()
  await cabinet.untilItReads("PRESS START")
  while ((await cabinet.screen()) !== "HighScores") await page.clock.runFor(1000)
  await cabinet.untilItReads("BCA")
})

test("a game is saved as a file, and plays back with the coach; a bad file is refused by line", async () => {
  const { page } = await open({ prepare: withOwnClock })
  await tap("Enter")
  await page.keyboard.down("ArrowRight")
  await untilHeIsOnTheRight()
  await page.keyboard.up("ArrowRight")
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")])
  const saved = readFileSync(await download.path(), "utf8")
  expect(saved).toMatch(/^seed \d+$/m)

  await page.setInputFiles("#file", scratch.write("<b>bad.stick", "life\n12 Q\n"))
  await cabinet.until(() => page.textContent("#status")).toMatch(/<b>bad.stick.*line \d/)
  await page.setInputFiles("#file", scratch.write("mine.stick", saved))
  await cabinet.untilItReads("SCATTER")
  await untilHeIsOnTheRight()
})

test("the picker powers on another board", async () => {
  const { page } = await open()
  expect(await page.locator("#board option").count()).toBe(5)
  await page.selectOption("#board", "picosystem")
  await cabinet.until(async () => (await cabinet.picture()).length).toBe(240 * 240)
  await cabinet.untilItReads("PRESS START")
})
