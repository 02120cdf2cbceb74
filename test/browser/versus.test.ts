import { afterEach, expect, test } from "vitest"
import { openCabinet, serveToChromium } from "../support/browser"

const served = serveToChromium()
let cabinet

afterEach(async () => {
  expect(cabinet.problems).toEqual([])
  await cabinet.page.context().close()
})

const open = async (options = {}) => (cabinet = await openCabinet(served.browser, served.url, options))

/** Plays into the first round, and returns the first move of each stick in the saved game. */
async function firstMoves() {
  const { page } = cabinet
  await cabinet.until(cabinet.screen).toBe("Play")
  await cabinet.hurry(5500)
  await cabinet.goTo("review")
  const text = String(await cabinet.download("#games li:first-child >> text=Save"))
  await page.evaluate(() => globalThis.document.activeElement.blur())
  return /^versus on\n[^]*^([-ULDR])\d.*\nblinky ([-ULDR])/m.exec(text).slice(1).join(" and ")
}

test("the arrows are player one's and WASD is player two's, before the swap and after it", async () => {
  const { page } = await open()
  const hold = async (action) => {
    for (const key of ["ArrowRight", "KeyW"]) await page.keyboard[action](key)
  }
  await page.click("#versus")
  await cabinet.untilItReads("STEERS THIS GHOST")
  await cabinet.untilText("#status").toMatch(/^Player one has the arrows, and player two has WASD/)
  expect(await page.isDisabled("#versus-bot")).toBe(true)
  await hold("down")
  await page.keyboard.press("Enter")
  expect(await firstMoves()).toBe("R and U")

  await hold("up")
  while ((await cabinet.screen()) === "Play") await cabinet.hurry(2000)
  await cabinet.untilItReads("SWAP!")
  await hold("down")
  await page.keyboard.press("Enter")
  expect(await firstMoves()).toBe("U and R")
  await page.click("#games li:last-child >> text=Review")
  await cabinet.untilText("#status").toBe("Replaying game 1.")
})

test("two gamepads are the two sticks, and either works the menu", async () => {
  const plugIn = () => {
    globalThis.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: [{ pressed: false }] }))
    navigator.getGamepads = () => [globalThis.pads[0], null, globalThis.pads[1]]
  }
  const { page } = await open({ prepare: (page) => page.addInitScript(plugIn) })
  const set = (pad, fields) =>
    page.evaluate(([pad, fields]) => Object.assign(globalThis.pads[pad], fields), [pad, fields])
  await set(1, { axes: [0, 1] })
  await cabinet.until(cabinet.screen).toBe("GameMenu")
  await page.click("#versus")
  await cabinet.until(cabinet.screen).toBe("Versus")
  await set(0, { axes: [-1, 0] })
  await set(1, { buttons: [{ pressed: true }] })
  expect(await firstMoves()).toBe("L and D")
})

test("on a phone, the touch stick steers the ghost against the bot", async () => {
  const { page } = await open({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } })
  await page.tap("#options")
  await page.locator("#versus-bot").scrollIntoViewIfNeeded()
  await page.tap("#versus-bot")
  await cabinet.untilItReads("THE BOT")
  await page.tap("#start")
  const stick = await page.locator("#stick").boundingBox()
  const finger = await page.context().newCDPSession(page)
  const touchPoints = [{ x: stick.x + 4, y: stick.y + stick.height / 2 }]
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints })
  await cabinet.untilText("#status").toBe("You are the ghost with the crown.")
  expect(await firstMoves()).toMatch(/^[ULDR] and L$/)
  await cabinet.untilText("#status").toBe("Paused. To continue, go to Play and press START.")
})
