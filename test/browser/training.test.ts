/** Training a bot, and a brain that a board cannot run, in the page. */
import { readFileSync } from "node:fs"
import { afterEach, expect, test } from "vitest"
import { serveToChromium } from "../support/browser"
import { downloaded } from "../support/static-site"
import { openWorkshop, pickBoard } from "../support/workshop"

const COUNTER =
  "export const weights = { moves: 0 }\nexport const steer = () => 1\nexport const learn = () => (weights.moves++, 1)\n"
const GROWING = `import { Ghost, Tile } from "dotcade/brain"
export function target(me: Ghost): Tile {
  const queue = [me]
  queue.push(me)
  console.log("asked")
  return queue[0]
}`
const served = serveToChromium()
let shop

afterEach(() => shop.close())

async function open(route) {
  shop = await openWorkshop(served.browser, `${served.url}#${route}`, {
    viewport: { width: 1280, height: 800 },
  })
  return shop.page
}

async function type(text) {
  await shop.page.click(".cm-content")
  await shop.page.keyboard.press("Control+a")
  await shop.page.keyboard.insertText(text)
}

const firstLine = () => shop.page.locator(".cm-line").first().textContent()

async function trainForAWhile() {
  await shop.page.click("#train")
  await shop.page.locator("#learning-curve circle").nth(1).waitFor({ timeout: 120_000 })
}

async function expectLogOnScreen() {
  const { y, height } = await shop.page.locator("#log-lines").boundingBox()
  expect([height >= 60, y + height <= 780]).toEqual([true, true])
}

test("in the course, Stop keeps the weights, Undo takes them back, and a failure is marked on its line", async () => {
  const page = await open("course/7")
  await type(readFileSync("test/fixtures/course/learning-answer.ts", "utf8").replace(/^\/\/.*\n/, ""))
  const answer = async () => String(await shop.download("#hand-in"))
  await page.click("#zero-weights")
  await shop.untilText("#training-notice").toBe("Every weight is now 0.")
  const before = await answer()
  await trainForAWhile()
  await page.click("#train")
  await shop.untilText("#training-notice").toMatch(/^Stopped at \d+%.* The new weights are in your code.$/)
  expect((await page.locator(".cm-editor").boundingBox()).height).toBeGreaterThan(390)
  const after = await answer()
  expect(after).not.toBe(before)
  expect(after.replace(/(?<=^ {2}\w+: )[-\d.e]+,$/gm, "0,")).toBe(before)
  await page.click(".cm-content")
  await page.keyboard.press("Control+z")
  expect(await answer()).toBe(before)

  await type(COUNTER.replace("weights.moves++", "missing()"))
  await page.click("#train")
  await shop.untilText("#training-notice").toMatch(/line 3: [^]*The weights are as they were/)
  await shop.untilText(".cm-lintRange-error").toMatch(/^export/)
})

test("under Make, weights wait for code that is half typed, and Undo takes them back", async () => {
  const page = await open("make/bot")
  await page.click("#new-code")
  expect(await page.locator("#train").count()).toBe(0)
  await type(COUNTER)
  await trainForAWhile()
  await type(`${COUNTER}const`)
  await page.click("#train")
  await shop.untilText("#training-notice").toMatch(/^The new weights are not in your code yet/)
  await type(COUNTER)
  await page.click("#write-weights")
  await shop.until(firstLine).toMatch(/moves: [1-9]/)
  await expectLogOnScreen()
  await shop.press("Undo")
  await shop.until(firstLine).toMatch(/moves: 0 /)
})

test("a brain that a board cannot run is marked in the editor, and can be left out while another is built", async () => {
  const page = await open("make/brain")
  await page.click("#new-code")
  await page.click("#new-code")
  const path = await page.inputValue("#open-file")
  await type(GROWING)
  await expectLogOnScreen()
  await page.click("#board-check")
  await shop
    .untilText("#code-notice")
    .toMatch(/1 marked line[^]*Line 4: .*cannot grow.*distance.*route.*searches/)
  await type(`\n${GROWING}`)
  const marked = async () => (await page.locator(".cm-lintRange-warning").allTextContents()).join("").trim()
  await shop.until(marked).toBe("queue.push(me)")

  await shop.goTo("build")
  await pickBoard(page, "pico-bartop")
  await page.click("#download-update")
  await shop.untilText(".refused-brain").toContain(`A board cannot run ${path}`)
  await shop.press("Leave it out")
  const { bytes } = await downloaded(page, "#download-update")
  expect(bytes.length).toBeGreaterThan(100_000)
  expect(await page.textContent("#firmware-warnings")).toMatch(new RegExp(`^${path} is not in it`))
  expect(await page.getByLabel(path).isChecked()).toBe(false)
})
