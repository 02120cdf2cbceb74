import { readFileSync } from "node:fs"
import { afterEach, expect, test } from "vitest"
import { PAYLOAD_BYTES } from "../../src/storage/record"
import { Setting } from "../../src/storage/setting"
import { storeOfPayloads } from "../../tools/firmware/flash/store-merge"
import { RELEASED } from "../support/released-games"
import { colourOf } from "../../tools/content/artwork"
import { BUILT_IN_TUNES } from "../../tools/content/tunes/read"
import { openCabinet, serveToChromium } from "../support/browser"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()
const served = serveToChromium()
let cabinet

afterEach(async () => {
  expect(cabinet.problems).toEqual([])
  await cabinet.page.context().close()
})

const open = async (options = {}) => (cabinet = await openCabinet(served.browser, served.url, options))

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
  while ((await cabinet.screen()) === "Play") await cabinet.hurry(1000)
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
  const pitches = await page.evaluate(() => [...globalThis.pitches])
  const startTune = BUILT_IN_TUNES.get("start").filter(({ period }) => period)
  expect(pitches).toEqual(expect.arrayContaining(startTune.slice(1).map(({ period }) => 1e6 / period)))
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

test("there is one pause, however it is asked for, and a step is one frame", async () => {
  const { page } = await open()
  const steps = async () => Number(await page.getAttribute("#screen", "data-steps"))
  await tap("Enter")
  await cabinet.untilItReads(" 70")
  await tap("Enter")
  await cabinet.goTo("review")
  await page.check("#dirty")
  expect([await page.getAttribute("#pause", "aria-pressed"), await page.textContent("#status")]).toEqual([
    "true",
    "Paused. Press START to continue.",
  ])
  const before = await steps()
  await page.keyboard.press("Period")
  await page.click("#step")
  await cabinet.until(steps).toBe(before + 2)
  expect(await page.textContent("#traffic")).toMatch(/^\d{3,5} bytes in \d+ windows/)
  await page.uncheck("#dirty")
  await tap("Enter")
  expect(await steps()).toBeGreaterThan(before + 5)
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("KeyP")
  await cabinet.untilItReads("PAUSED")
})

test.each([30, 144])("the pace is the same on a monitor of %d Hz", async (hertz) => {
  await open()
  // The worker gets a monitor and a clock of the test's own, which stand still between calls of showPictures.
  await cabinet.worker().evaluate(async (hertz) => {
    const realPicture = globalThis.requestAnimationFrame.bind(globalThis)
    let draw
    await new Promise((taken) => (globalThis.requestAnimationFrame = (next) => taken((draw = next))))
    let time = performance.now()
    performance.now = () => time
    globalThis.showPictures = async (count) => {
      for (let picture = 0; picture < count; picture++) {
        time += 1000 / hertz
        draw()
        await new Promise(realPicture)
      }
    }
  }, hertz)
  const framesAfter = async (pictures) => {
    await cabinet.worker().evaluate((count) => globalThis.showPictures(count), pictures)
    await cabinet.picture()
    return cabinet.frames()
  }
  const before = await framesAfter(10)
  expect(((await framesAfter(3 * hertz)) - before) / 3).toBeCloseTo(60.606, 0)
})

async function expectHighScores(...initials) {
  await cabinet.page.reload()
  await cabinet.untilItReads("PRESS START")
  while ((await cabinet.screen()) !== "HighScores") await cabinet.hurry(1000)
  for (const each of initials) await cabinet.untilItReads(each)
}

async function loseAGame() {
  await tap("Enter")
  await loseTheGame()
  await cabinet.untilItReads("ENTER YOUR INITIALS")
}

test("a score outlasts a review and a reload during name entry, and another tab's saves", async () => {
  const first = await open()
  const second = await openCabinet(served.browser, served.url, { context: first.page.context() })
  await first.page.bringToFront()
  await loseAGame()
  await tap("ArrowUp")
  await cabinet.goTo("review")
  await first.page.click("#games button >> text=Review")
  await cabinet.untilItReads("REPLAY")
  await first.hurry(50_000)
  await first.page.click("#close")
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter", "Enter"]) await tap(key)
  await cabinet.untilItReads("BCA")
  await first.page.close()

  cabinet = second
  await loseAGame()
  await expectHighScores("BCA", "AAA")
})

test("the scores that the first release left in a browser are carried over", async () => {
  const stores = JSON.parse(readFileSync(`${RELEASED}/browser-store.json`, "utf8"))
  await open({ prepare: (page) => page.addInitScript((all) => Object.assign(localStorage, all), stores) })
  await expectHighScores("DOT       3840", "MIX       4670")
})

test("a game is saved as a file and stays listed; a replay can be wound and taken over, and leaves the game in hand alone", async () => {
  const { page } = await open()
  const status = () => page.textContent("#status")
  await loseAGame()
  await cabinet.goTo("review")
  const saved = String(await cabinet.download("#games button >> text=Save"))
  expect(saved).toMatch(/^maze-checksum \w+\ntemper-checksum \w+\nscore \d+$/m)
  for (let press = 0; press < 4; press++) await tap("Enter")
  await cabinet.until(() => page.locator("#games li").count()).toBe(2)

  await page.setInputFiles("#file", scratch.write("<b>bad.stick", "lifes 3\nL12\n"))
  await cabinet
    .until(() => page.textContent("#games-notice"))
    .toMatch(/<b>bad.stick: line 1: there is no setting/)
  await page.setInputFiles("#file", scratch.write("mine.stick", saved))
  await cabinet.until(status).toBe("Replaying mine.stick.")
  expect(await page.locator("#moments .catch").count()).toBe(3)
  await page.locator("#position").fill(await page.getAttribute("#position", "max"))
  await cabinet.until(status).toMatch(/^Game over: mine.stick scored \d+\.$/)
  await page.click("#last-catch")
  await page.click("#step-back")
  await cabinet.until(status).toBe("Replay of mine.stick, paused.")
  const steps = Number(await page.inputValue("#position"))
  await page.click("#step-forward")
  await cabinet.until(() => page.inputValue("#position")).toBe(String(steps + 1))
  await page.click("#take-over")
  await tap("Enter")
  await cabinet.untilItReads("CAUGHT BY")

  page.once("dialog", (dialog) => dialog.accept())
  await page.click("#close")
  await cabinet.untilItReads("PAUSED")
})

test("the picker powers on another board, but never takes the game's keys or ends it unasked", async () => {
  const { page } = await open()
  await tap("Enter")
  await page.click("#board")
  for (const key of ["Escape", "Escape", "ArrowDown", "ArrowDown"]) await tap(key)
  expect([await page.inputValue("#board"), await cabinet.screen()]).toEqual(["pico-bartop", "Play"])
  page.once("dialog", (dialog) => dialog.dismiss())
  await page.selectOption("#board", "picosystem")
  expect([await page.inputValue("#board"), await cabinet.screen()]).toEqual(["pico-bartop", "Play"])

  page.on("dialog", (dialog) => dialog.accept())
  await page.click("#pause")
  await page.route("**/board-*.json", (route) => route.abort(), { times: 1 })
  await page.selectOption("#board", "picosystem")
  await cabinet.until(() => page.textContent("#power-notice")).toMatch(/does not answer/)
  await cabinet.untilItReads("PAUSED")
  await page.selectOption("#board", "picosystem")
  await cabinet.until(async () => (await cabinet.picture()).length).toBe(240 * 240)
  await cabinet.untilItReads("PRESS START")
})

test("a ruined picture is rescued by mouse alone, for good", async () => {
  const inverted = Buffer.alloc(PAYLOAD_BYTES)
  inverted[Setting.Inversion] = 2
  const store = Buffer.from(storeOfPayloads(64, [inverted])).toString("base64")
  const { page } = await open()
  const background = async () => (await cabinet.picture())[0]
  await page.evaluate((saved) => localStorage.setItem("dotcade/pico-bartop", saved), store)
  await page.reload()
  await cabinet.until(background).toBe(0xffff)
  for (const control of ["#power", "#coin", "#power"]) await page.click(control)
  await cabinet.untilItReads("PRESS START")
  await page.reload()
  await cabinet.untilItReads("PRESS START")
})

test("the keyboard alone presses COIN, and rescues a ruined picture", async () => {
  const { page } = await open()
  await importBackup({ settings: { INVERSION: "ON" } })
  await cabinet.until(async () => (await cabinet.picture())[0]).toBe(0xffff)
  const tabTo = async (id) => {
    while ((await page.evaluate(() => globalThis.document.activeElement.id)) !== id)
      await page.keyboard.press("Tab")
  }
  await tabTo("coin")
  await tap("Enter")
  expect(await cabinet.screen()).toBe("Title")
  await tabTo("power")
  for (const key of ["Enter", "c", "Enter"]) await page.keyboard.press(key, { delay: 50 })
  await cabinet.untilItReads("PRESS START")
})

test("the mouse alone opens the service menu, and the Sound box is remembered", async () => {
  const { page } = await open()
  await page.click("#service")
  await cabinet.untilItReads("SILENT ATTRACT")
  await page.uncheck("#sound")
  await page.reload()
  await cabinet.untilItReads("PRESS START")
  expect(await page.isChecked("#sound")).toBe(false)
})

async function importBackup(fields, answer = "accept") {
  const backup = { format: "dotcade-backup", version: 2, arcade: [], remix: [], settings: {}, ...fields }
  if (fields.settings) cabinet.page.once("dialog", (dialog) => dialog[answer]())
  await cabinet.page.setInputFiles("#backup", scratch.write("scores.json", JSON.stringify(backup)))
  await cabinet.until(() => cabinet.page.textContent("#scores-notice")).not.toBe("")
  return cabinet.page.textContent("#scores-notice")
}

test("an import says what it did, shows in another tab at once, and leaves a machine that is off alone", async () => {
  const { page } = await open()
  const other = await openCabinet(served.browser, served.url, { context: page.context() })
  await page.bringToFront()
  await page.click("#power")
  expect(
    await importBackup({ arcade: [{ initials: "TOP", score: 4320 }], settings: { LIVES: 5 } }, "dismiss"),
  ).toBe("Added to ARCADE: TOP 4320.\nYour settings are as they were.")
  expect(await page.getAttribute("#power", "aria-pressed")).toBe("false")
  await page.setInputFiles("#backup", "boards/cyd.json")
  await cabinet.until(() => page.textContent("#scores-notice")).toMatch(/^cyd.json: this is not a backup/)
  await other.page.bringToFront()
  await other.untilItReads("4320")
})

test("the last board that is picked wins, though an earlier one arrives later", async () => {
  const { page } = await open()
  const slow = await page.$eval("#board", (picker) =>
    [...picker.options].findIndex(({ value }) => value === "cyd"),
  )
  const held = new Promise((arrive) => page.route(`**/board-${slow}.json`, arrive))
  await page.selectOption("#board", "cyd")
  await page.selectOption("#board", "picosystem")
  await cabinet.until(async () => (await cabinet.picture()).length).toBe(240 * 240)
  await tap("Enter")
  await (await held).fulfill({ response: await page.request.get(`${served.url}board-0.json`) })
  await tap("ArrowLeft")
  expect([await page.inputValue("#board"), await cabinet.screen(), (await cabinet.picture()).length]).toEqual(
    ["picosystem", "Play", 240 * 240],
  )
})

test("in play the page draws the red zones, until it is asked for only what a board would", async () => {
  const { page } = await open()
  const redPixels = async () => (await cabinet.picture()).filter((pixel) => pixel === colourOf("R")).length
  await cabinet.goTo("review")
  await page.setInputFiles("#file", "test/fixtures/games/game1.stick")
  await cabinet.untilItReads("REPLAY")
  await page.selectOption("#speed", "0.25")
  await page.locator("#position").fill("270")
  await cabinet.untilItReads("SCATTER")
  const withAll = await redPixels()
  await page.check("#board-marks")
  // Two bars, each six tiles long.
  await cabinet.until(redPixels).toBeLessThan(withAll - 2 * 48)
  expect(await page.textContent("#status")).toBe("Replaying game1.stick.")
})
