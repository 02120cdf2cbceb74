import { afterEach, expect } from "vitest"
import { folderOfZip } from "../../tools/content/folder/zip"
import { rgb565 } from "../../tools/support/colour"
import { openCabinet, serveToChromium } from "./browser"

export const RUNNING = "Your changes are running."

/** Opens the Build tab's list of all the boards. */
export async function showBoards(page) {
  if ((await page.getAttribute("#other-boards", "open")) === null) await page.click("#other-boards > summary")
}

export async function pickBoard(page, name) {
  await showBoards(page)
  await page.check(`input[name="build-board"][value="${name}"]`)
}

/** The page, with ways to work its editors as a user would. */
export async function openWorkshop(browser, url, options = {}) {
  const cabinet = await openCabinet(browser, url, options)
  const { page } = cabinet
  const middleOf = async (grid, [x, y]) => {
    const svg = page.locator(`${grid} > svg`)
    const [, , columns, rows] = (await svg.getAttribute("viewBox")).split(" ").map(Number)
    const box = await svg.boundingBox()
    return { x: box.x + ((x + 0.5) * box.width) / columns, y: box.y + ((y + 0.5) * box.height) / rows }
  }
  return {
    ...cabinet,
    middleOf,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    /** Drags the mouse through these cells of a grid. */
    async drag(grid, ...cells) {
      for (const [index, cell] of cells.entries()) {
        const { x, y } = await middleOf(grid, cell)
        await page.mouse.move(x, y)
        if (!index) await page.mouse.down()
      }
      await page.mouse.up()
    },
    untilRunning: () => cabinet.untilText("#change-status").toBe(RUNNING),
    /** How many of the panel's pixels have this colour, given as six hex digits. */
    async pixelsOf(hex) {
      const colour = rgb565(...Buffer.from(hex, "hex"))
      return (await cabinet.picture()).filter((pixel) => pixel === colour).length
    },
    async setTitle(title) {
      await cabinet.goTo("make/title")
      await page.fill("#title", title)
    },
    /** The texts in the zip that the page downloads, by path. */
    async savedFiles() {
      await cabinet.goTo("make/files")
      const { files } = await folderOfZip(await cabinet.download("#download-zip"), "the download")
      return Object.fromEntries([...files].map(([path, bytes]) => [path, String(bytes)]))
    },
    async close() {
      expect(cabinet.problems).toEqual([])
      await page.context().close()
    },
  }
}

/** For a file whose tests each open one page. `shop` drives the page that `open` last opened, which closes with its test. */
export function serveWorkshop() {
  const served = serveToChromium()
  const shop = {}
  afterEach(() => shop.close())
  async function open(route, options = {}) {
    Object.assign(shop, await openWorkshop(served.browser, served.url, options))
    if (route) await shop.goTo(route)
    return shop.page
  }
  return { served, shop, open }
}
