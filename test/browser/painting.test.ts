/** Painting a character that has several poses, judged by the files that come out and by the panel. */
import { expect, test } from "vitest"
import { BUILT_IN_SPRITES, HERO_NAMES } from "../../tools/content/art/sprites"
import { folderOf } from "../support/folders"
import { serveWorkshop } from "../support/workshop"

const [PINK, VIOLET] = ["f898d8", "a858f8"]
const ON_ITS_SIDE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true }
const { shop, open } = serveWorkshop()

async function savedRows(...names) {
  const { sprite } = folderOf(await shop.savedFiles()).artwork.sheets
  return names.map((name) => sprite(name).rows())
}

const builtInRows = (name) => BUILT_IN_SPRITES.get(name).rows()

test.each([
  ["both poses", [], "....VVVVVV...."],
  ["one pose", ["Every pose"], "....gggggg...."],
])("hair on %s of one ghost goes on top of the body that is shown", async (_, switches, secondTop) => {
  await open("make/pictures")
  for (const name of ["Each ghost", "Pinky 1", "Violet", ...switches]) await shop.press(name)
  await shop.drag("#pixel-grid", [4, 0], [9, 0])
  await shop.until(() => shop.pixelsOf(VIOLET)).toBe(6)
  expect(await shop.pixelsOf(PINK)).toBeGreaterThan(80)
  expect(await savedRows("pinky-1", "pinky-2")).toEqual([
    builtInRows("ghost-1").with(0, "....VVVVVV...."),
    builtInRows("ghost-2").with(0, secondTop),
  ])
})

test("a hat goes on every pose of the hero, and a stripe leaves his mouth open", async () => {
  await open("make/pictures")
  await shop.press("Violet")
  await shop.drag("#pixel-grid", [5, 0], [8, 0])
  await shop.drag("#pixel-grid", [0, 7], [13, 7])
  const poses = await savedRows(...HERO_NAMES)
  expect(poses.map((rows) => rows[0])).toEqual(Array(3).fill(".....VVVV....."))
  expect(poses.map((rows) => rows[7])).toEqual(["VVVVVVVVVVVVVV", "VVVVVVkkkkkkkk", "VVVVVVkkkkkkkk"])
})

test("a ghost goes by its new name, and its grid shows its eyes", async () => {
  const page = await open("make/title")
  await page.fill("#names-pinky", "Grandma")
  await shop.goTo("make/pictures")
  for (const name of ["Each ghost", "Grandma 2"]) await shop.press(name)
  expect(await page.locator('#pixel-grid [fill="#f8f8f8"]').count()).toBe(1)
  await shop.goTo("review")
  await shop.untilText("#searcher").toContain("Grandma")
})

test("a phone on its side has the pictures, and a maze's repair, beside the grid", async () => {
  const page = await open("make/pictures", ON_ITS_SIDE)
  const bottomOf = async (part) => {
    const { y, height } = await page.locator(part).boundingBox()
    return y + height
  }
  await page.selectOption("#open-picture", "scared")
  for (const part of ["#open-picture", "#pixel-grid", "[aria-label=Recolour]"])
    expect(await bottomOf(part)).toBeLessThanOrEqual(390)
  await shop.goTo("make/maze")
  await shop.press("Dot")
  await shop.drag("#maze-grid", [2, 2], [3, 2])
  expect(await bottomOf("text=Fill the open space")).toBeLessThanOrEqual(390)
})
