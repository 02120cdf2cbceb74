/** Each choice in the Build tab is kept, and none leaves the tab with no way on. */
import { readFileSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { launchChromium, startSimulator } from "../support/browser"
import { scratchFolder, standInRuntime } from "../support/command"
import { openWorkshop, pickBoard } from "../support/workshop"

const scratch = scratchFolder()
let browser, simulator

beforeAll(async () => {
  browser = await launchChromium()
  const runtime = scratch.write("pico.uf2", standInRuntime("rp2040"))
  simulator = await startSimulator(process.execPath, [
    "bin/dotcade.js",
    "play",
    "--runtime",
    runtime,
    "--port",
    "0",
  ])
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

/** `stored` holds the texts of a folder, which the browser has in the form that 0.2.0 wrote. */
async function openBuild(stored = undefined) {
  const content = Object.entries(stored ?? {}).map(([path, text]) => [
    path,
    Buffer.from(text).toString("base64"),
  ])
  const localStorage = stored
    ? [{ name: "dotcade-work:/", value: JSON.stringify({ format: 1, content }) }]
    : []
  const storageState = { cookies: [], origins: [{ origin: new URL(simulator.url).origin, localStorage }] }
  const workshop = await openWorkshop(browser, `${simulator.url}#build`, { storageState })
  if (!stored) await pickBoard(workshop.page, "pico-bartop")
  const { page, goTo, until } = workshop
  page.on("dialog", (dialog) => dialog.accept())
  return {
    ...workshop,
    pick: (board) => pickBoard(page, board),
    untilPicked: (board) => until(() => page.inputValue('input[name="build-board"]:checked')).toBe(board),
    async deleteFile(path) {
      await goTo("make/files")
      await page.selectOption("#open-file", path)
      await workshop.press("Delete")
      await goTo("build")
    },
    async comeBack() {
      await goTo("play")
      await page.waitForSelector("#power")
      await goTo("build")
    },
  }
}

test("your own board stays in the list, and deleting its file brings back the stock board", async () => {
  const { page, goTo, pick, untilPicked, untilText, deleteFile, close } = await openBuild()
  await pick("pico-mini")
  await page.click("#edit-board")
  await page.fill(
    ".cm-content",
    readFileSync("boards/pico-mini.json", "utf8").replace("Raspberry Pi Pico,", "Zoë's"),
  )
  await goTo("build")
  await pick("pico-bartop")
  await page.reload()
  await pick("my-pico-mini")
  await page.reload()
  await untilPicked("my-pico-mini")
  await untilText("#guide").toContain("Zoë's a 2.8 inch")

  await deleteFile("my-pico-mini.json")
  await untilPicked("pico-mini")
  await untilText("#cabinet-summary").toContain("The mini is")
  expect(await page.locator('#download-update, [value="my-pico-mini"]').count()).toBe(1)
  await goTo("make/files")
  await page.click("#undo")
  await goTo("build")
  await untilPicked("my-pico-mini")
  await close()
})

test.each([
  ["is missing", {}, "dotcade.json"],
  ["has a fault", { "my-pico-bartop.json": '{ "chip": ' }, "my-pico-bartop.json"],
])("stored work whose board file %s still offers the boards", async (_, files, blamed) => {
  const { page, pick, untilText, close } = await openBuild({
    "dotcade.json": '{ "board": "my-pico-bartop.json" }',
    ...files,
  })
  await untilText(".build .faulty-file").toContain(`${blamed} has a fault`)
  await pick("pico-bartop")
  await page.waitForSelector("#download-update")
  expect(await page.locator('[value="my-pico-bartop.json"]').count()).toBe(Object.keys(files).length)
  await close()
})

test("your own cabinet stays in the list, and deleting its file brings back the usual one", async () => {
  const { page, untilText, deleteFile, close } = await openBuild({
    "dotcade.json": '{ "cabinet": { "style": "oak.json", "screen": "mine" } }',
    "oak.json": readFileSync("hardware/cabinet.json", "utf8").replace('"red-3.2"', '"mine"'),
  })
  await page.selectOption("#cabinet-style", "bartop")
  await untilText("#guide").toContain("module is adafruit-1743")
  await page.selectOption("#cabinet-style", "oak.json")
  await untilText("#guide").toContain("module is mine")
  await deleteFile("oak.json")
  await untilText("#guide").toContain("module is adafruit-1743")
  await close()
})

test("the printer, the cabinet and the screen outlast a reload and a look at another board", async () => {
  const { page, pick, until, untilText, close } = await openBuild()
  await page.selectOption("#cabinet-screen", "red-3.2")
  await page.selectOption("#cabinet-style", "mini")
  await page.selectOption("#cabinet-method", "print")
  await pick("pico-handheld")
  await until(() => page.inputValue("#cabinet-style")).toBe("")
  await page.reload()
  await pick("pico-bartop")
  await untilText("#cabinet-summary").toContain("The printed mini")
  expect(await page.locator('.previews [download$=".3mf"]').allTextContents()).toEqual([
    "run-1.3mf",
    "run-2.3mf",
  ])
  await page.selectOption("#cabinet-style", "bartop")
  await untilText("#guide").toContain("module is red-3.2")
  await close()
})

test("text that cannot be used never replaces the value before it, however it is typed", async () => {
  const { page, comeBack, untilText, savedFiles, close } = await openBuild()
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key)
  }
  await page.focus("#cabinet-thickness")
  await keys("Control+a", ..."1/8in")
  for (const spoil of [
    () => keys("Control+a", ..."3/4in"),
    () => keys("End", ...Array(5).fill("Backspace"), ..."33"),
    () => keys("End", "Backspace", "Backspace", "x"),
    () => page.fill("#cabinet-thickness", "thick"),
  ]) {
    await page.focus("#cabinet-thickness")
    await spoil()
    await untilText("#cabinet-notice").toContain("from 2 to 8 mm")
    await comeBack()
    expect(await page.inputValue("#cabinet-thickness")).toBe("1/8in")
  }
  await page.fill("#cabinet-title", "Zoë")
  await keys("Control+a", ..."Jo#")
  await page.reload()
  expect(await page.inputValue("#cabinet-title")).toBe("Zoë")
  await page.fill("#cabinet-kerf", "0.2")
  await page.fill("#cabinet-kerf", "")
  const { "dotcade.json": settings } = await savedFiles()
  expect([settings.includes('"thickness": "1/8in"'), settings.includes('"kerf": "')]).toEqual([true, false])
  await close()
})

test("a cabinet that does not fit the screen is refused with the reason, and the game is still offered", async () => {
  const { page, untilText, close } = await openBuild({
    "dotcade.json": '{ "board": "pico-handheld", "cabinet": { "style": "mini" } }',
    "square.json": readFileSync("test/fixtures/boards/no-cs.json", "utf8"),
  })
  await untilText("#cabinet-notice").toContain("The mini does not fit the pico-handheld board's screen")
  expect(await page.locator(".build a[download][href], #download-update").count()).toBe(1)
  await page.selectOption("#cabinet-style", "")
  await untilText("#guide").toContain("Waveshare")
  await pickBoard(page, "square")
  await untilText("#cabinet-notice").toContain("The bartop does not fit the square board's screen")
  await untilText("#guide").toContain("ST7789 240x240 SPI module")
  expect(await page.locator(".previews figure").count()).toBe(0)
  await close()
})
