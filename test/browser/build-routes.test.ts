/** Each route through the Build tab, as a new builder takes it. */
import { readFileSync } from "node:fs"
import { strFromU8, unzipSync } from "fflate"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { launchChromium, startSimulator } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { downloaded } from "../support/static-site"
import { openWorkshop, pickBoard } from "../support/workshop"

const scratch = scratchFolder()
let browser, simulator

beforeAll(async () => {
  browser = await launchChromium()
  const runtime = scratch.write("pico.uf2", standInRuntime("rp2040"))
  const command = ["bin/dotcade.js", "play", "--runtime", runtime, "--port", "0"]
  simulator = await startSimulator(process.execPath, command)
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

const take = (page, route) => page.check(`[name="build-route"][value="${route}"]`)

test("a newcomer has no route until they pick one, and the pick outlasts a visit", async () => {
  const { page, untilText, close } = await openWorkshop(browser, `${simulator.url}#build`)
  await page.waitForSelector("#undecided")
  expect(await page.locator(".build :checked, #download-fresh, #other-boards[open]").count()).toBe(0)
  await pickBoard(page, "pico-bartop")
  await page.goto(`${simulator.url}#build`)
  await untilText(".build").toContain("on your board (Pico bartop)")
  await untilText("#cabinet-screen").toContain("Red, 2.8 inch")
  expect(await page.inputValue("#cabinet-title")).toBe("Dotcade")
  await close()
})

test("on a phone, a route sets the board and the body, and its wiring can be read", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
  const { page, until, untilText, savedFiles, close } = await openWorkshop(browser, simulator.url, phone)
  await page.tap("nav >> text=Build")
  await take(page, "desk")
  await page.check('[name="route-board"][value="cyd-2usb"]')
  await page.selectOption("#cabinet-paper", "letter")
  await untilText("#cabinet-summary").toContain("2 sheets of US Letter")
  await untilText("#guide").toMatch(/scissors[^]*two USB sockets[^]*IO22 \(CN1, pin 2/)
  await page.tap("#show-shopping")
  expect(await page.evaluate("document.activeElement.id")).toBe("before-you-start")
  await page.tap('#guide li a[href="#wire-it"]')
  await page.tap("#back-to-step")
  expect(await page.evaluate("document.activeElement.textContent")).toBe("plug in the controller")
  await until(async () => (await page.locator('[alt="The wiring"]').boundingBox()).width).toBeGreaterThan(340)
  expect(await page.evaluate("document.querySelector('.place').scrollWidth")).toBeLessThan(390)
  await take(page, "cabinet")
  await untilText("#cabinet-summary").toContain("The mini is")
  await take(page, "handheld")
  // The mini's guide is still on the page, and must not be taken for the handheld's.
  await page.tap("#show-shopping")
  await until(() => page.evaluate("document.activeElement.id")).toBe("before-you-start")
  expect(await page.textContent("#before-you-start + ul")).toContain("cross-head screwdriver")
  await untilText("#cabinet-summary").toContain("The case is")
  expect((await savedFiles())["dotcade.json"]).toMatch(/"board": "pico-handheld"[^]*"style": "case"/)
  await close()
})

test("measured sizes give the same files as the command line, and all the files include the game", async () => {
  const workshop = await openWorkshop(browser, `${simulator.url}#build`)
  const { page, untilText, goTo, download, close } = workshop
  await page.click('.routes :has([value="cabinet"])')
  await page.check('[name="route-board"][value="pico-mini"]')
  await untilText("#cabinet-summary").toContain("The mini is 62 x")
  await page.click("#sizes > summary")
  expect(await page.inputValue("#measured-holes")).toBe("44 x 76.08")
  await page.fill("#measured-holes", "44")
  await untilText("#cabinet-notice").toMatch(/^B\. .* It must be from 20 x 20 to/)
  await page.fill("#measured-holes", "49x79")
  await page.fill("#measured-board", "55 x 89")
  await untilText("#cabinet-summary").toContain("The mini is 67 x")
  const saving = downloaded(page, "#download-plans")
  await page.waitForSelector(".build progress")
  const files = unzipSync((await saving).bytes)
  expect(strFromU8(files["dotcade-pico-mini-fresh.uf2"].subarray(0, 3))).toBe("UF2")

  await goTo("make/files")
  const zip = scratch.write("mine.zip", await download("#download-zip"))
  await close()
  await dotcade(["hardware", "--from", zip, "--out", scratch.path("plans")])
  const sheet = strFromU8(files["cabinet/sheet-1.svg"])
  expect(readFileSync(scratch.path("plans/cabinet/sheet-1.svg"), "utf8")).toBe(sheet)
  expect(readFileSync("hardware/mini/cabinet/sheet-1.svg", "utf8")).not.toBe(sheet)
})

test("the board file and the cabinet file each have a way back", async () => {
  const { page, until, untilText, close } = await openWorkshop(browser, `${simulator.url}#build`)
  await pickBoard(page, "pico-bartop")
  await page.click("#edit-board")
  await page.click("#back-to-build")
  await page.click("#sizes > summary")
  await page.click("#edit-cabinet")
  await untilText(".cm-content").toContain("innerWidth")
  await page.click("#back-to-build")
  await until(() => page.inputValue("#cabinet-style")).toBe("my-bartop-cabinet.json")
  await untilText("#cabinet-summary").toContain("The bartop is")
  await close()
})
