/** The released site: sharing by link, the whole screen, and playing with no network. */
import { randomBytes } from "node:crypto"
import { readFileSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { decodePng, sizeOfPng } from "../../tools/support/png"
import { launchChromium } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { serveFolder } from "../support/static-site"
import { openWorkshop } from "../support/workshop"

const scratch = scratchFolder()
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
let browser, site, root

async function release(path, ...options) {
  const runtime = scratch.write("runtime", standInRuntime("rp2040"))
  const args = ["--board", "pico-bartop", "--runtime", runtime, "--out", scratch.path(path), ...options]
  expect(await dotcade(["release", ...args])).toMatchObject({ code: 0 })
}

beforeAll(async () => {
  await release("arcade")
  site = await serveFolder(scratch.folder)
  root = `${site.origin}/arcade/`
  browser = await launchChromium()
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  await browser.close()
  site.server.close()
})

async function linkFrom({ page, press }, button = "#share") {
  await page.click(button)
  const link = await page.inputValue("dialog[open] input")
  await press("Close")
  return link
}

async function arcadeCalled(title, url = root, options = {}) {
  const workshop = await openWorkshop(browser, url, options)
  await workshop.setTitle(title)
  await workshop.untilText("h1").toBe(title)
  return workshop
}

const stored = (page) => page.evaluate(() => ({ ...globalThis.localStorage }))
const isKeptForOffline = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null)

test("a link plays on a phone, and leaves the visitor's work and scores alone until a copy is kept", async () => {
  const maker = await arcadeCalled("Gift")
  const link = await linkFrom(maker)
  await maker.close()

  const { page, goTo, hurry, untilText, untilItReads, setTitle } = await arcadeCalled("Mine", root, PHONE)
  const before = await stored(page)
  await page.goto(link)
  await untilText("#visit").toContain("Gift was shared with you.")
  await untilItReads("PRESS START")
  await page.tap("#options")
  await page.setInputFiles("#backup", "test/fixtures/released/backup.json")
  await untilText("#scores-notice").toContain("Added to ARCADE")
  await setTitle("Gift 2")
  await untilText("h1").toBe("Gift 2")
  expect(await stored(page)).toEqual(before)

  page.on("dialog", (dialog) => dialog.accept())
  await page.reload()
  await untilText("#visit").toContain("Gift 2")
  await page.click("#end-visit")
  await untilText("h1").toBe("Mine")
  expect(await stored(page)).toEqual(before)

  await page.goto(link)
  await untilText("#visit").toContain("Gift was shared with you.")
  await page.tap("#start")
  await page.waitForSelector("#visit", { state: "hidden" })
  await hurry(7000)
  await setTitle("Gift 3")
  await untilText("h1").toBe("Gift 3")
  await goTo("play")
  await page.tap("#options")
  const scores = await page.locator("#high-scores li").allTextContents()
  expect(scores.length).toBeGreaterThan(0)
  await page.click("#keep-copy")
  await untilText("#kept").toContain("now yours")
  await untilText("h1").toBe("Gift 3")
  expect(page.url()).toMatch(/#play$/)
  await page.waitForSelector("#high-scores li", { state: "attached" })
  expect(await page.locator("#high-scores li").allTextContents()).toEqual(scores)
  await goTo("review")
  await untilText("#games").toMatch(/game 1/i)
  await goTo("make/files")
  await untilText(".place").toMatch(/Earlier work.*Mine/)
})

test.each([
  ["scores", "dotcade/"],
  ["games", "dotcade-games:"],
])("a visit goes on if its %s cannot be stored, and a second try keeps each once", async (_, refused) => {
  const maker = await arcadeCalled("Gift")
  const link = await linkFrom(maker)
  await maker.close()
  const { page, goTo, hurry, untilText } = await openWorkshop(browser, link)
  page.on("dialog", (dialog) => dialog.accept())
  await page.setInputFiles("#backup", "test/fixtures/released/backup.json")
  await untilText("#scores-notice").toContain("Added to ARCADE")
  await page.click("#start", { delay: 100 })
  await untilText("#status").toBe("Playing.")
  await hurry(7000)
  await page.waitForSelector("#high-scores li", { state: "attached" })
  const scores = await page.locator("#high-scores li").allTextContents()

  await page.evaluate((prefix) => {
    const { setItem } = Storage.prototype
    globalThis.makeRoom = () => (Storage.prototype.setItem = setItem)
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith(prefix)) throw new Error("The storage is full.")
      setItem.call(this, key, text)
    }
  }, refused)
  await page.click("#keep-copy")
  await untilText("#visit").toContain("no room for some of your scores or games")

  await page.evaluate(() => void globalThis.makeRoom())
  await page.click("#keep-copy")
  await untilText("#kept").toContain("now yours")
  await page.waitForSelector("#high-scores li", { state: "attached" })
  expect(await page.locator("#high-scores li").allTextContents()).toEqual(scores)
  await goTo("review")
  await untilText("#games").toMatch(/game 1/i)
  expect(await page.innerText("#games")).not.toMatch(/game 2/i)
})

test.each(["#keep-copy", "#end-visit"])("%s asks before it ends a visitor's game", async (button) => {
  const maker = await arcadeCalled("Gift")
  const link = await linkFrom(maker)
  await maker.close()
  const { page, hurry, until, untilText } = await openWorkshop(browser, link)
  await page.keyboard.press("Enter", { delay: 100 })
  await untilText("#status").toBe("Playing.")
  await hurry(5000)
  const questions = []
  page.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.dismiss()))
  await page.click(button)
  await until(() => questions).toEqual(["This ends the game in progress. Go ahead?"])
  expect(await page.locator("#visit, #end-game").count()).toBe(2)
})

test("a shared game opens in Review, and can be watched again once it is closed", async () => {
  const player = await openWorkshop(browser, root)
  await player.page.keyboard.press("Enter", { delay: 100 })
  await player.hurry(8000)
  await player.page.click("#share")
  await player.page.click("dialog[open] >> text=Review")
  const link = await linkFrom(player, "#games .share")
  await player.close()
  const { page, goTo, untilText, download } = await openWorkshop(browser, link, { firstWords: "HIGH" })
  await untilText("#close").toBe("Close replay")
  expect(page.url()).toMatch(/#review$/)
  const [, points] = /^score (\d+)$/m.exec(await download("#save-shared"))
  expect(await page.textContent("#visit span")).toBe(`A game of ${points} points was shared with you.`)
  expect(await page.locator("#keep-copy, #watch-shared").count()).toBe(0)

  await page.click("#close")
  await goTo("make")
  await page.click("#watch-shared")
  await untilText("#close").toBe("Close replay")
  expect(page.url()).toMatch(/#review$/)
})

test("a link that was cut short says so, and a long arcade is offered as a zip", async () => {
  const workshop = await arcadeCalled("Long")
  const { page, goTo, untilText, download } = workshop
  const link = await linkFrom(workshop)
  await goTo("make/files")
  await page.selectOption("#open-file", "dotcade.json")
  await page.locator(".cm-content").press("Control+End")
  await page.keyboard.insertText(`// ${randomBytes(7000).toString("hex")}`)
  await page.click("#share")
  await untilText("dialog[open]").toContain("the limit is 8,000")
  expect((await download("text=Download the zip")).subarray(0, 2).toString()).toBe("PK")
  await page.goto(link.slice(0, -20))
  await untilText("#visit").toContain("cut short")
  expect(await page.locator("#keep-copy").count()).toBe(0)
})

test("full screen shows only the machine, as large as fits, and keeps the screen awake", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.locks = 0
      navigator.wakeLock.request = async () => (globalThis.locks++, { release: () => globalThis.locks-- })
    })
  const { page, until, screen } = await openWorkshop(browser, root, {
    prepare,
    viewport: { width: 1280, height: 800 },
  })
  const state = () => page.evaluate(() => [globalThis.document.fullscreenElement !== null, globalThis.locks])
  await page.click("#full-screen")
  await until(state).toEqual([true, 1])
  await page.keyboard.press("Enter", { delay: 100 })
  await until(screen).toBe("Play")
  expect(await page.locator("#screen").boundingBox()).toEqual({ x: 340, y: 0, width: 600, height: 800 })
  for (const x of [0, 940]) {
    const side = decodePng(await page.screenshot({ clip: { x, y: 0, width: 340, height: 800 } }))
    const lit = Array.from({ length: 340 * 800 }, (_, at) => side.at(at % 340, Math.floor(at / 340))).filter(
      ([red, green, blue]) => red + green + blue,
    )
    expect(lit).toHaveLength(0)
  }
  await page.reload()
  await until(() => page.evaluate(() => globalThis.locks)).toBe(1)
  await page.keyboard.press("Escape")
  await until(state).toEqual([false, 0])
})

test("on a phone, full screen keeps the stick and the buttons clear of the picture", async () => {
  const { page, until, screen } = await openWorkshop(browser, root, PHONE)
  await page.tap("#full-screen")
  await page.tap("#start")
  await until(screen).toBe("Play")
  const [picture, stick] = [
    await page.locator("#screen").boundingBox(),
    await page.locator("#stick").boundingBox(),
  ]
  expect(picture.width).toBe(390)
  expect(stick.y).toBeGreaterThan(picture.y + picture.height)
  await page.tap("#full-screen")
  await page.waitForSelector(".cabinet")
})

test("the site can be installed, and after one visit it plays and edits with no network", async () => {
  const own = await serveFolder(scratch.folder)
  const { page, until, untilText, untilItReads, setTitle, goTo } = await openWorkshop(
    browser,
    `${own.origin}/arcade/`,
  )
  const { name, icons } = JSON.parse(readFileSync(scratch.path("arcade/manifest.json"), "utf8"))
  expect(name).toBe("Dotcade")
  expect(icons.map(({ src }) => sizeOfPng(readFileSync(scratch.path(`arcade/${src}`))).width)).toEqual([
    192, 512,
  ])
  const session = await page.context().newCDPSession(page)
  expect((await session.send("Page.getAppManifest")).errors).toEqual([])
  await until(() => isKeptForOffline(page)).toBe(true)
  own.server.close()
  own.server.closeAllConnections()

  await page.goto(`${own.origin}/arcade/?board=pico-bartop`)
  await untilItReads("PRESS START")
  await setTitle("Offline")
  await untilText("h1").toBe("Offline")
  await goTo("make/brain")
  await page.getByRole("button", { name: /^New/ }).first().click()
  await page.waitForSelector(".cm-content")
  await untilText("#change-status").toBe("Your changes are running.")
  await goTo("build")
  await untilText(".place").toContain("needs the network")
})

test("a new release waits until it is the only tab, mixes no files, and keeps the work", async () => {
  await release("changing")
  const url = `${site.origin}/changing/`
  const { page, until, untilText } = await arcadeCalled("Kept", url)
  await until(() => isKeptForOffline(page)).toBe(true)
  await release("changing", "--from", "examples/reef")
  const fetched = (name) =>
    page.evaluate((path) => fetch(path).then(async (reply) => [reply.status, await reply.text()]), name)
  const onDisk = (name) => [200, readFileSync(scratch.path(`changing/${name}`), "utf8")]

  const other = await openWorkshop(browser, url, { context: page.context() })
  await other.page.evaluate(async () => (await navigator.serviceWorker.ready).update())
  await page.click("#update button")
  await untilText("#update").toContain("other tabs")
  expect(await fetched("folder.json")).not.toEqual(onDisk("folder.json"))
  expect(await fetched("dotcade-pico-bartop-update.uf2")).toEqual([
    500,
    expect.stringContaining("has changed"),
  ])

  await other.page.close()
  await Promise.all([page.waitForEvent("load"), page.click("#update button")])
  await untilText("h1").toBe("Kept")
  expect(await fetched("folder.json")).toEqual(onDisk("folder.json"))
  expect(await page.locator("#update").count()).toBe(0)
})
