/** What `dotcade release` writes, behind a plain static server and under a sub-path. */
import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { extname } from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { builtInBoardNames } from "../../tools/content/boards/read"
import { CHIPS } from "../../tools/content/chips"
import { launchChromium, openCabinet } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { RELEASED } from "../support/released-games"

const scratch = scratchFolder()
const TYPES = { ".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml", ".js": "text/javascript" }
let browser, server, root

beforeAll(async () => {
  const runtimes = Object.keys(CHIPS).map((chip) => scratch.write(chip, standInRuntime(chip)))
  expect(
    (await dotcade(["release", "--out", scratch.path("some/where"), "--runtime", ...runtimes])).code,
  ).toBe(0)
  server = createServer((request, response) => {
    const file = scratch.path(new URL(request.url, root).pathname.replace(/\/$/, "/index.html"))
    if (!existsSync(file)) return response.writeHead(404).end()
    response
      .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
      .end(readFileSync(file))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  root = `http://127.0.0.1:${server.address().port}/some/where/`
  browser = await launchChromium()
})
afterAll(async () => {
  await browser.close()
  server.close()
})

test("every page fits a phone, every picture shows, and every link within it leads to a file", async () => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } })
  const links = new Set([root])
  for (const link of links) {
    expect([link, (await page.request.get(link)).status()]).toEqual([link, 200])
    if (!/(\/|\.html)$/.test(link) || link.includes("simulator")) continue
    await page.goto(link)
    expect(
      await page.$$eval("img", (all) => all.filter((img) => !img.naturalWidth).map((img) => img.src)),
    ).toEqual([])
    expect([link, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([link, 390])
    for (const href of await page.$$eval("a", (all) => all.map((anchor) => anchor.href)))
      if (!href.startsWith("https:")) links.add(href.split("#")[0])
  }
  expect([...links].filter((link) => !link.startsWith(root))).toEqual([])
  expect([...links].filter((link) => /\.(uf2|bin)$/.test(link))).toHaveLength(2 * builtInBoardNames().length)
})

test("a builder picks a board from its picture, and has its file, three steps, wiring, parts and sheets", async () => {
  const page = await browser.newPage()
  await page.goto(root)
  await page.click('a[href="pico-mini.html"] img')
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".steps a")])
  expect(readFileSync(await download.path()).toString("latin1", 0, 3)).toBe("UF2")
  expect(await page.locator(".steps li").count()).toBe(3)
  expect(await page.locator("h2").allTextContents()).toEqual(["Flash it", "Wiring", "Parts", "Cut sheets"])
})

test("the game is one click away, and imports and exports the command's backups", async () => {
  const home = await browser.newPage()
  await home.goto(root)
  const { page, problems, untilItReads } = await openCabinet(
    browser,
    await home.$eval(".button", (link) => link.href),
  )
  await page.setInputFiles("#backup", `${RELEASED}/backup.json`)
  await untilItReads("999990")
  await page.reload()
  await untilItReads("999990")
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")])
  expect((await dotcade(["scores", await download.path()])).stdout).toMatch(/TOP +999990/)
  expect(problems).toEqual([])
})
