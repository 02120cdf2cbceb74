/** The Flash button, with the real esptool-js in the real page, on a stand-in port that leads to a model of a board. */
import { mkdirSync, readFileSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { launchChromium, openCabinet, startSimulator } from "../support/browser"
import { dotcade, scratchFolder } from "../support/command"
import { EspBoard } from "../support/esp-board"
import { boardWith, difference, freshImage, RECORDS, runtimeFile, storeOf } from "../support/flashing"
import { standInPort } from "../support/serial-port"

const scratch = scratchFolder()
const runtime = scratch.write("esp32.bin", runtimeFile("esp32"))
mkdirSync(scratch.path("mine"))
scratch.write("mine/dotcade.json", JSON.stringify({ title: "Mine", board: "cyd" }))
const OPTIONS = ["--from", scratch.path("mine"), "--runtime", runtime]
let browser, simulator

beforeAll(async () => {
  browser = await launchChromium()
  simulator = await startSimulator(process.execPath, ["bin/dotcade.js", "play", ...OPTIONS, "--port", "0"])
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  simulator.stop()
  await browser.close()
})

async function built(...options) {
  const out = scratch.path(`built-${options.length}.bin`)
  expect(await dotcade(["build", ...OPTIONS, ...options, "--out", out])).toMatchObject({ code: 0 })
  return boardWith("esp32", { address: 0x1000, bytes: readFileSync(out) })
}

/** Runs in the page. Each call to the board returns what it sent back, and whether it has been unplugged. */
function addSerial(makePort) {
  const call = (name) => async (argument) => {
    const { sent, isOff } = await globalThis.toBoard(
      name,
      name === "receive" ? btoa(String.fromCharCode(...argument)) : argument,
    )
    if (sent) globalThis.port.deliver(Array.from(atob(sent), (letter) => letter.charCodeAt(0)))
    if (isOff) globalThis.port.unplug()
  }
  globalThis.navigator.serial.requestPort = async () => {
    if (!globalThis.event?.isTrusted) throw new DOMException("Not during a click.", "SecurityError")
    if (!(await globalThis.choosePort())) throw new DOMException("No port selected.", "NotFoundError")
    return (globalThis.port = makePort({
      opened: call("opened"),
      signal: call("signal"),
      receive: call("receive"),
    }))
  }
}

async function openFlasher(more = async () => {}) {
  const [sent, scripts] = [[], []]
  let board
  const prepare = async (page) => {
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.url()))
    await page.exposeFunction("choosePort", () =>
      Boolean(board?.plugInto({ deliver: (bytes) => sent.push(...bytes), unplug() {} })),
    )
    await page.exposeFunction("toBoard", (name, argument) => {
      board[name](name === "receive" ? Buffer.from(argument, "base64") : argument)
      return { sent: Buffer.from(sent.splice(0)).toString("base64"), isOff: board.running === "off" }
    })
    await page.addInitScript(`(${addSerial})(${standInPort})`)
    await more(page)
  }
  const cabinet = await openCabinet(browser, `${simulator.url}#build`, { prepare })
  const { page, untilText } = cabinet
  return {
    ...cabinet,
    /** Presses Flash, and chooses this board's port. */
    flash: (plugged) => ((board = plugged), page.click("#flash")),
    async untilItEnds(message) {
      await page.waitForSelector("#flash-notice:not(:empty)", { timeout: 240_000 })
      await page.waitForSelector('#flash[aria-disabled="false"]', { timeout: 240_000 })
      await untilText("#flash-notice").toMatch(message)
    },
    async hasFetchedEsptool() {
      const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))
      return texts.some((text) => text.includes("Uploading stub"))
    },
  }
}

test("a blank board gets what `dotcade build` writes, after no port, a wrong chip and a pulled cable", async () => {
  const { flash, untilItEnds, hasFetchedEsptool, problems } = await openFlasher()
  expect(await hasFetchedEsptool()).toBe(false)
  await flash(undefined)
  await untilItEnds(/^No port was chosen.*CH340/)
  await flash(new EspBoard("esp32s3"))
  await untilItEnds(/chip is an ESP32-S3/)
  expect(await hasFetchedEsptool()).toBe(true)

  const board = new EspBoard("esp32")
  board.cutsAtOperation = (_, count) => count === 1
  await flash(board)
  await untilItEnds(/^The board was unplugged.*\nThe game may not start/)
  await flash(board)
  await untilItEnds(/^The game is on your board, and has been verified/)
  expect([difference(board, await built()), board.running, problems]).toEqual([undefined, "program", []])
})

test("a board's scores are kept, copied to the page, saved before they are erased, and put back", async () => {
  const { page, flash, untilItEnds, untilText, download, goTo, problems } = await openFlasher()
  const board = boardWith("esp32", freshImage("esp32", { records: RECORDS }))
  await flash(board)
  await untilText("#flash-found").toContain("3 high scores")
  await page.click("#flash-copy")
  await untilText("#flash-notice").toContain("Added to ARCADE: DOT 2320, BOB 410.")
  const backup = await download("#flash-backup")
  await goTo("play")
  expect(JSON.parse(await download("#export")).remix).toEqual([{ initials: "MIX", score: 580 }])
  await goTo("build")
  await untilItEnds("Stopped.\nNothing was written.")
  expect([board.operations, board.running]).toEqual([[], "program"])

  await flash(board)
  await page.waitForSelector("#flash-question")
  await page.evaluate(() => globalThis.port.unplug())
  await untilItEnds(/^The board was unplugged.*\nNothing was written/)

  await flash(board)
  await page.click("#flash-go")
  await untilItEnds(/verified.*\nIts scores and settings are as they were/)
  expect(storedPayloads(storeOf(board))).toEqual(RECORDS)

  await flash(board)
  await page.click("#flash-question summary")
  expect(await download("#flash-erase")).toEqual(backup)
  await untilItEnds(/are erased.\n.*dotcade-cyd-scores.json/)
  expect(Buffer.concat(storedPayloads(storeOf(board))).some(Boolean)).toBe(false)

  await flash(board)
  await page.setInputFiles("#flash-restore", scratch.write("wrong.json", "{}"))
  await untilText("#flash-notice").toMatch(/^wrong.json: this is not a backup/)
  const file = scratch.write("backup.json", backup)
  await page.setInputFiles("#flash-restore", file)
  await untilItEnds(/verified.*\nAdded to ARCADE: DOT 2320, BOB 410./)
  expect([difference(board, await built("--restore", file)), problems]).toEqual([undefined, []])
})

test("with no runtime to be had, a board that runs Dotcade is updated, and another waits for the user's file", async () => {
  const { page, flash, untilItEnds, untilText } = await openFlasher((page) =>
    page.route("**/runtime-*", (route) => route.fulfill({ status: 500, body: "offline" })),
  )
  await flash(boardWith("esp32", freshImage("esp32")))
  await page.click("#flash-go")
  await untilItEnds(/verified/)
  await untilText("#flash-warnings").toContain("the one on the board was not checked")

  const board = new EspBoard("esp32")
  await flash(board)
  await untilItEnds(/could not be fetched[^]*Nothing was written/)
  await page.setInputFiles("#flash-runtime", scratch.write("old.bin", runtimeFile("esp32", "v2.15.0")))
  await untilText("#flash-notice").toMatch(/^old.bin: this is version 2.15.0/)
  await page.setInputFiles("#flash-runtime", runtime)
  await untilText("#flash-notice").toContain("will be used")
  await flash(board)
  await page.waitForSelector("#flash-step:has-text('Writing')")
  await page.click("#flash-stop")
  await untilItEnds(/^Stopped.\nThe game may not start/)
})

test("a browser with no Web Serial is told what to use, and still has the downloads", async () => {
  const prepare = (page) => page.addInitScript("delete Navigator.prototype.serial")
  const { page, untilText } = await openCabinet(browser, `${simulator.url}#build`, { prepare })
  await untilText("#flash-notice").toContain("Chrome or Edge")
  expect([await page.locator("#flash").count(), await page.isVisible("#download-fresh.primary")]).toEqual([
    0,
    true,
  ])
})
