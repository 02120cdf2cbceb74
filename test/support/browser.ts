import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { chromium } from "playwright-core"
import { afterAll, beforeAll, expect } from "vitest"
import { ScreenId } from "../../src/screens/screen"
import { rgb565 } from "../../tools/support/colour"
import { shows } from "./cabinet"

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  })
}

/** Runs a command that serves the simulator, and returns once it has printed its address. */
export async function startSimulator(file, args, cwd = undefined) {
  const child = spawn(file, args, { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] })
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit")])
  return { url: String(line).match(/http\S+/)[0], stop: () => process.kill(-child.pid) }
}

/** Serves the workshop and launches Chromium for one file's tests, which find `url` and `browser` in the result. */
export function serveToChromium() {
  const served = {}
  beforeAll(async () => {
    Object.assign(served, await startSimulator(process.execPath, ["bin/dotcade.js", "--port", "0"]))
    served.browser = await launchChromium()
  })
  afterAll(async () => {
    served.stop()
    await served.browser.close()
  })
  return served
}

/** The page, with ways to read its screen as a player would. */
export async function openCabinet(
  browser,
  url,
  { prepare = async () => {}, context, firstWords = "PRESS START", ...options } = {},
) {
  const page = await (context ?? (await browser.newContext(options))).newPage()
  const problems = []
  page.on("pageerror", (error) => problems.push(error.message))
  page.on("request", (request) => {
    if (!request.url().includes(new URL(url).origin)) problems.push(`asked for ${request.url()}`)
  })
  await prepare(page)
  await page.goto(url)

  const datum = async (name) => Number((await page.getAttribute("#screen", `data-${name}`)) ?? NaN)
  const picture = async () => {
    const rgba = await page.evaluate(async () => {
      // What the worker has drawn reaches the page's canvas a frame after its report.
      for (let frame = 0; frame < 2; frame++) await new Promise(globalThis.requestAnimationFrame)
      const screen = globalThis.document.getElementById("screen")
      // Every panel's shorter side is 240 pixels.
      const scale = Math.min(screen.width, screen.height) / 240
      const [width, height] = [screen.width / scale, screen.height / scale]
      const pen = new OffscreenCanvas(width, height).getContext("2d")
      pen.imageSmoothingEnabled = false
      pen.drawImage(screen, 0, 0, width, height)
      const { data } = pen.getImageData(0, 0, width, height)
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))
    })
    const bytes = Buffer.from(rgba, "base64")
    return Uint16Array.from({ length: bytes.length / 4 }, (_, at) =>
      rgb565(...bytes.subarray(at * 4).subarray(0, 3)),
    )
  }
  const reads = async (words) => {
    const pixels = await picture()
    return shows({ panel: { picture: () => pixels } }, words)
  }
  const until = (read) => expect.poll(read, { timeout: 90_000, interval: 50 })
  const worker = () => page.workers().findLast((each) => each.url().endsWith("machine.worker.js"))
  const cabinet = {
    page,
    problems,
    picture,
    reads,
    until,
    /** Goes to a place, or to one of its editors, as in "make/maze". */
    goTo: (route) => page.evaluate((hash) => (globalThis.location.hash = hash), route),
    untilText: (selector) => until(() => page.textContent(selector)),
    /** Clicks something, and returns the file that this downloads. */
    async download(selector) {
      const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)])
      return readFileSync(await file.path())
    },
    worker,
    /** Plays about this many milliseconds quickly, by putting the machine's clock forward at each picture. */
    hurry: (milliseconds) =>
      worker().evaluate(async (left) => {
        const now = performance.now.bind(performance)
        let gained = 0
        performance.now = () => now() + gained
        for (; gained < left; gained += 200) await new Promise(globalThis.requestAnimationFrame)
      }, milliseconds),
    frames: () => datum("frames"),
    screen: async () => ScreenId[await datum("screen")],
    untilItReads: (words) => until(() => reads(words)).toBe(true),
  }
  await cabinet.untilItReads(firstWords)
  return cabinet
}
