/** Leaving a preview, a game, a phone's options and a part of the guide, and finding scores after a change of board. */
import { expect, test } from "vitest"
import { serveWorkshop } from "../support/workshop"

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
const { served, shop, open } = serveWorkshop()

async function playForPoints() {
  await shop.page.click("#start", { delay: 100 })
  await shop.untilText("#status").toBe("Playing.")
  await shop.hurry(6000)
}

test("Play shows the title after an edit, unless the edit's game has been played", async () => {
  const page = await open()
  for (const colour of ["P", "V"]) {
    await shop.goTo("make/colours")
    await page.getByLabel(/^arcade/).selectOption(colour)
    await shop.untilItReads("PAUSED")
    if (colour === "V") break
    await shop.goTo("play")
    await shop.untilItReads("PRESS START")
    await shop.until(() => page.isEnabled("#versus")).toBe(true)
  }
  await playForPoints()
  await page.click("#pause")
  await shop.goTo("play")
  await shop.hurry(4000)
  expect(await shop.reads("PAUSED")).toBe(true)
  expect(await page.textContent(".card:has(#versus)")).toContain("finished with the game in progress")
})

test("End game asks first, takes initials for a high score, and ends a match too", async () => {
  const page = await open()
  await playForPoints()
  page.once("dialog", (dialog) => dialog.dismiss())
  await shop.press("End game")
  expect(await shop.screen()).toBe("Play")
  page.on("dialog", (dialog) => dialog.accept())
  await shop.press("End game")
  await shop.untilItReads("ENTER YOUR INITIALS")
  for (const key of ["z", "o", "e", "Enter"]) await page.keyboard.press(key)
  await shop.untilText("#high-scores li").toMatch(/^ZOE \d+$/)

  await page.click("#versus-bot")
  await shop.untilItReads("THE BOT")
  await page.click("#start", { delay: 100 })
  await shop.hurry(6000)
  await shop.press("End game")
  await shop.untilItReads("PRESS START")
  await shop.goTo("review")
  await page.reload()
  await shop
    .until(() => page.locator("#games .players").allTextContents())
    .toEqual(["Versus: you were the ghost, and a bot scored", ""])
  const tops = await page.$$eval("#games li:first-child > .row > button", (all) =>
    all.map((button) => button.getBoundingClientRect().y),
  )
  expect(tops).toEqual(Array(3).fill(tops[0]))
})

test("after versus, Play alone makes START play an ordinary game again", async () => {
  const page = await open()
  page.on("dialog", (dialog) => dialog.accept())
  for (const [button, words] of [
    ["#versus", "THEN SWAP"],
    ["#play-alone", "READY!"],
    ["#start", "READY!"],
  ]) {
    await page.click(button, { delay: 100 })
    await shop.untilItReads(words)
    await shop.press("End game")
    await shop.untilItReads("PRESS START")
  }
})

test("after a route is chosen in Build, Play says which board has the scores, and goes back to it", async () => {
  const page = await open()
  await page.setInputFiles("#backup", "test/fixtures/released/backup.json")
  const best = await page.textContent("#high-scores li")
  await shop.goTo("make/colours")
  await page.getByLabel(/^arcade/).selectOption("P")
  await shop.untilItReads("PAUSED")
  await shop.goTo("build")
  await page.click('.routes :has([value="handheld"])')
  await shop.until(async () => (await shop.picture()).length).toBe(240 * 240)
  await shop.goTo("play")
  await shop.press("Go back to the Pico bartop")
  await shop.untilText("#high-scores li").toBe(best)
  await shop.goTo("build")
  await shop.untilText("#guide").toContain("Wire it")
})

test("on a phone, Back closes Options, which say what a friend needs", async () => {
  const page = await open("", PHONE)
  await page.tap("#options")
  expect(await page.innerText("#versus-needs")).toContain("a keyboard or two gamepads")
  await page.goBack()
  await page.waitForSelector(".place", { state: "hidden" })
  for (const control of ["#options", "#versus"]) await page.tap(control)
  await shop.untilText("#status").toMatch(/^Player two needs a keyboard/)
  await shop.until(() => page.url()).toBe(served.url)
})

test("Back returns from a link in the guide to its step", async () => {
  const page = await open()
  await shop.goTo("build")
  await page.click('.routes :has([value="desk"])')
  const link = page.locator('#guide:not([inert]) a[href^="#"]').first()
  await link.click()
  await page.goBack()
  await shop.until(() => link.evaluate((each) => each.matches(":focus"))).toBe(true)
  expect((await link.boundingBox()).y).toBeGreaterThan(0)
  expect(page.url()).toMatch(/#build$/)
})
