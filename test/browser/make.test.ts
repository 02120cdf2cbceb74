/** Each editor, judged by the panel's pixels and by the files that come out. */
import { expect, test } from "vitest"
import { scratchFolder } from "../support/command"
import { folderOf } from "../support/folders"
import { repainted } from "../support/png"
import { pickBoard, serveWorkshop } from "../support/workshop"

const [YELLOW, GREEN, VIOLET, DOT] = ["f8e020", "38d058", "a858f8", "f8d8b0"]
const scratch = scratchFolder()
const { shop, open } = serveWorkshop()

const rowOf = async (path, row) => (await shop.savedFiles())[path].split("\n")[row]

test("a stroke is mirrored, its fault is marked on its tile, and one Undo takes it all back", async () => {
  const page = await open("make/maze")
  await shop.press("Solid wall")
  expect(await page.getAttribute("[aria-label=Mirror]", "aria-pressed")).toBe("false")
  await shop.press("Mirror")
  await shop.untilRunning()
  const dots = await shop.pixelsOf(DOT)
  await shop.drag("#maze-grid", [3, 3], [6, 3])
  const advice = "hero cannot get to the red corridor. Join it up with the rest of the maze."
  await shop.untilText(".faults").toBe(`The ${advice}`)
  await shop.untilText("#change-status").toContain(`\nThe maze my-maze: the ${advice}`)
  const marked = await page.$$eval("#maze-grid .fault", (marks) =>
    marks.map((mark) => mark.getBBox()).map(({ x, y, width }) => [x, y, width]),
  )
  expect(marked).toEqual([
    [3, 3, 4],
    [21, 3, 4],
  ])
  expect(await shop.pixelsOf(DOT)).toBe(dots)

  await shop.drag("#maze-grid", [6, 3], [6, 11], [8, 11])
  await shop.untilRunning()
  await shop.until(() => shop.pixelsOf(DOT)).toBeGreaterThan(dots + 80)
  await page.keyboard.press("Control+z")
  await page.waitForSelector("#maze-grid .fault")
  await page.click("#undo")
  await page.click("#redo")
  expect([await rowOf("mazes/my-maze.txt", 3), await rowOf("mazes/my-maze.txt", 4)]).toEqual([
    "###....##############....###",
    "#".repeat(28),
  ])
})

test("the machine shows the maze or the fruit that is open, and the title again once Make is left", async () => {
  const page = await open("make/maze")
  await shop.until(() => shop.pixelsOf(GREEN)).toBeGreaterThan(3000)
  await shop.press("lattice")
  await shop.untilRunning()
  await shop.until(() => shop.pixelsOf(GREEN)).toBeLessThan(3000)
  await page.selectOption("#open-file", "mazes/home.txt")
  await shop.until(() => shop.pixelsOf(GREEN)).toBeGreaterThan(3000)
  await shop.goTo("make/pictures")
  for (const name of ["Fruit", "Fruit 8"]) await shop.press(name)
  await shop.untilText("#status").toContain("Practice, paused")
  for (const name of ["Ghosts", "Eyes right"]) await shop.press(name)
  await shop.untilText("#status").toMatch(/^Paused/)
  expect(String((await shop.download("#download-work")).subarray(0, 2))).toBe("PK")
  await shop.goTo("review")
  await shop.until(() => shop.screen()).toBe("Title")
  expect(await page.locator("#games button").count()).toBe(0)
})

test("the Title editor shows the title, in place of the game that an edit set up", async () => {
  const page = await open("make/title")
  await page.fill("#names-blinky", "BOB")
  await shop.until(() => shop.screen()).toBe("Cast")
  await shop.goTo("make/maze")
  await shop.press("lattice")
  await shop.untilRunning()
  await shop.until(() => shop.screen()).toBe("Play")
  await shop.goTo("make/title")
  await shop.until(() => shop.screen()).not.toBe("Play")
  expect(await shop.screen()).toBe("Title")
})

test("the keyboard alone paints, and its keys do not reach the game", async () => {
  const page = await open("make/maze")
  const tabTo = async (selector) => {
    await page.waitForSelector(selector)
    while (!(await page.$eval(selector, (target) => target.matches(":focus"))))
      await page.keyboard.press("Tab")
  }
  await tabTo("[aria-label=Empty]")
  await page.keyboard.press("Enter")
  await tabTo("#maze-grid")
  await page.keyboard.down("Space")
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key)
  await page.keyboard.up("Space")
  await page.keyboard.press("ArrowRight")
  await shop.untilRunning()
  await page.keyboard.press("p")
  expect(await page.textContent("#status")).toBe("Paused. Press START to continue.")
  await page.keyboard.press("Escape")
  await page.keyboard.press("Enter")
  await shop.untilText("#status").toBe("Playing.")
  const files = await shop.savedFiles()
  expect(files["mazes/home.txt"].split("\n")[1]).toBe("#   ......##....##......   #")
  expect(files["dotcade.json"]).toContain('"maze": "home"')
})

test.each([
  ["maze", "#maze-grid", "Enter"],
  ["pictures", "#pixel-grid", "Space"],
])(
  "after painting the %s with the mouse, START's keys start the game and paint nothing",
  async (editor, grid, key) => {
    const page = await open(`make/${editor}`)
    if (editor === "maze") await shop.press("Empty")
    await page.focus(grid)
    await shop.drag(grid, [3, 1], [4, 1])
    await shop.untilRunning()
    const { x, y } = await shop.middleOf(grid, [5, 1])
    await page.mouse.move(x, y)
    const drawn = await page.innerHTML(`${grid} > svg`)
    await page.keyboard.press(key)
    await shop.untilText("#status").toBe("Playing.")
    expect(await page.innerHTML(`${grid} > svg`)).toBe(drawn)
  },
)

test("the start and the fruit are dragged across walls and dots, and only they move", async () => {
  await open("make/maze")
  await shop.press("lattice")
  const before = (await shop.savedFiles())["mazes/my-maze.txt"]
  await shop.goTo("make/maze")
  for (const [tool, end] of [
    ["Start", 1],
    ["Fruit", 2],
  ]) {
    await shop.press(tool)
    await shop.drag("#maze-grid", [1, 9], [7, 9], [7, 4], [end, 4], [end, 1], [end, 0])
  }
  const trimmed = (text) => text.split("\n").map((row) => row.trimEnd())
  const rows = trimmed(before.replace(/[PF]/g, " "))
  expect(trimmed((await shop.savedFiles())["mazes/my-maze.txt"])).toEqual(
    rows.with(1, `#PF${rows[1].slice(3)}`),
  )
})

test("a wall colour stays with its maze when mazes are added, renamed and deleted", async () => {
  const page = await open("make/maze")
  page.on("dialog", (dialog) => dialog.accept("a1"))
  const colours = async () => {
    await shop.goTo("make/colours")
    await page.getByLabel(/^arcade/).waitFor()
    const all = await page.locator(".card", { hasText: "Walls" }).locator("select").all()
    return (await Promise.all(all.map((each) => each.inputValue()))).join("")
  }
  await shop.press("lattice")
  await shop.goTo("make/colours")
  await page.getByLabel(/^my-maze/).selectOption("P")
  expect(await colours()).toBe("BTVAGP")
  expect(await page.getByLabel(/^my-maze/).textContent()).not.toContain("Black")
  await shop.goTo("make/maze")
  await shop.press("Rename")
  await shop.untilRunning()
  await shop.until(() => shop.pixelsOf("f898d8")).toBeGreaterThan(3000)
  await shop.press("orchard")
  await shop.press("orchard")
  expect(await colours()).toBe("BTVAPGTB")
  await shop.goTo("make/files")
  await page.getByLabel("File", { exact: true }).selectOption("mazes/a1.txt")
  await shop.press("Delete")
  expect(await colours()).toBe("BTVAGTB")
  await page.click("#undo")
  expect(await colours()).toBe("BTVAPGTB")
})

test("a finger paints on a phone", async () => {
  const page = await open("make", { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } })
  await page.selectOption("#editor", "pictures")
  await page.tap("[aria-label=Green]")
  const finger = await page.context().newCDPSession(page)
  const touch = async (type, ...cells) =>
    finger.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: await Promise.all(cells.map((cell) => shop.middleOf("#pixel-grid", cell))),
    })
  await touch("touchStart", [3, 2])
  await touch("touchMove", [3, 6])
  await touch("touchEnd")
  const sprites = (await shop.savedFiles())["sprites.txt"]
  expect(sprites.match(/^[.Y]{3}GY{8}[.Y]{2} /gm)).toHaveLength(5)
})

test("pictures and colours change the panel, and a sheet goes out to a paint program and back", async () => {
  const page = await open("make/pictures")
  await shop.press("Green")
  await shop.press("Recolour")
  await shop.drag("#pixel-grid", [4, 7])
  await shop.until(() => shop.pixelsOf(GREEN)).toBeGreaterThan(300)
  const sheet = scratch.write("sheet.png", await shop.download("text=Download the sheet"))
  await shop.press("Reset to default")
  await shop.until(() => shop.pixelsOf(YELLOW)).toBeGreaterThan(300)
  await page.setInputFiles("#sheet", sheet)
  await shop.until(() => shop.pixelsOf(GREEN)).toBeGreaterThan(300)

  await shop.goTo("make/colours")
  await page.getByLabel("Green", { exact: true }).fill("#80c0f8")
  await shop.until(() => shop.pixelsOf("80c0f8")).toBeGreaterThan(300)
  await page.getByLabel("orchard").selectOption("G")
  await shop.until(() => shop.pixelsOf("80c0f8")).toBeGreaterThan(3000)
  expect((await shop.savedFiles())["palette.txt"]).toMatch(/^G Green +80c0f8 +\/\/ walls/m)
})

test("one ghost gets a body of its own, and the title a dedication", async () => {
  const page = await open("make/pictures")
  for (const name of ["Each ghost", "Clyde 1", "Violet", "Recolour"]) await shop.press(name)
  await shop.drag("#pixel-grid", [6, 10])
  await shop.until(() => shop.pixelsOf(VIOLET)).toBeGreaterThan(80)
  expect(await shop.pixelsOf(VIOLET)).toBeLessThan(14 * 14)
  await shop.goTo("make/title")
  await page.fill("#tagline", "For Grandma")
  await shop.untilItReads("FOR GRANDMA")
  const text = (await shop.savedFiles())["sprites.txt"]
  expect([/^clyde-2/m.test(text), /^pinky-1/m.test(text)]).toEqual([true, false])
})

test("drawing one picture of a catch keeps the others that were made from the new hero", async () => {
  await open("make/pictures")
  for (const name of ["Green", "Recolour"]) await shop.press(name)
  await shop.drag("#pixel-grid", [4, 7])
  for (const name of ["Recolour", "Dying"]) await shop.press(name)
  await shop.drag("#pixel-grid", [0, 0])
  expect((await shop.savedFiles())["sprites.txt"].match(/^dying-1 [^]*?\n\n/m)[0]).not.toContain("Y")
})

async function recolourHero(colour) {
  await shop.goTo("make/pictures")
  await shop.press(colour)
  await shop.drag("#pixel-grid", [4, 7])
}

async function repaintSheet(paint) {
  await shop.goTo("make/pictures")
  const sheet = repainted(await shop.download("text=Download the sheet"), paint)
  await shop.page.setInputFiles("#sheet", { name: "mine.png", mimeType: "image/png", buffer: sheet })
  await shop.untilText(".beside").toContain("Took the pictures of mine.png")
}

test("the hero dies in his own colours after a trip through a paint program, and after later edits", async () => {
  await open("make/pictures")
  const dyingInks = async () =>
    folderOf(await shop.savedFiles())
      .artwork.series.Dying.slice(0, 9)
      .map((each) => each.inks().join(""))
  await shop.press("Recolour")
  await recolourHero("Green")
  await repaintSheet((hex, _, y) => y < 16 && hex === GREEN && VIOLET)
  expect(await dyingInks()).toEqual(Array(9).fill("V"))
  await recolourHero("Teal")
  expect(await dyingInks()).toEqual(Array(9).fill("T"))

  await shop.goTo("make/pictures")
  for (const name of ["Recolour", "Dying", "Red"]) await shop.press(name)
  await shop.drag("#pixel-grid", [0, 0])
  for (const name of ["Recolour", "Hero"]) await shop.press(name)
  await recolourHero("Amber")
  expect(await dyingInks()).toEqual(["RT", ...Array(8).fill("A")])
})

test("a colour that is replaced throughout a sheet shows on the panel, and one Undo takes it back", async () => {
  const page = await open("make/pictures")
  await repaintSheet((hex) => hex === YELLOW && "80c0f8")
  await shop.untilText(".beside").toContain("Yellow is now 80c0f8")
  await shop.until(() => shop.pixelsOf("80c0f8")).toBeGreaterThan(300)
  await page.click("#undo")
  await shop.until(() => shop.pixelsOf(YELLOW)).toBeGreaterThan(300)
})

test("Recolour changes only the colour that was pressed, even if the mouse slips off the grid", async () => {
  await open("make/pictures")
  for (const name of ["Green", "Recolour"]) await shop.press(name)
  await shop.drag("#pixel-grid", [4, 7], [0, 0], [-1, 0], [-2, 0])
  const hero = folderOf(await shop.savedFiles()).artwork.sheets.sprite("hero-shut")
  expect([hero.at(4, 7), hero.at(0, 0)]).toEqual(["G", "."])
})

test("a hero can be drawn from nothing", async () => {
  await open("make/pictures")
  await shop.press("Clear")
  await shop.untilText(".faults").toContain('"Mouth shut" is empty')
  await shop.press("Violet")
  await shop.drag("#pixel-grid", [2, 7], [11, 7])
  await shop.untilRunning()
  // The hero, and his two spare lives.
  await shop.until(() => shop.pixelsOf(VIOLET)).toBe(3 * 10)
  await shop.drag("#pixel-grid", [0, 0])
  await shop.untilRunning()
  expect(await shop.page.textContent(".faults")).toBe("")
})

test("a title and a name show on their screens, and a letter that cannot be drawn is named", async () => {
  const page = await open("make/title")
  expect(await page.inputValue("#title")).toBe("Dotcade")
  await page.fill("#names-inky", "")
  await page.locator("#names-inky").pressSequentially("Wasp 1")
  await shop.untilRunning()
  expect([await shop.screen(), await shop.reads("WASP 1")]).toEqual(["Cast", true])
  await shop.setTitle("Zoë 李")
  await shop.untilText(".faults").toMatch(/^"李" cannot be drawn/)
  await shop.goTo("make/sound")
  await shop.untilText(".faulty-file").toMatch(/^The title has a fault/)
  await shop.press("Open it")
  await page.waitForSelector("#title[aria-invalid=true]")
  await shop.setTitle("Zoë's Den")
  await shop.untilText("h1").toBe("Zoë's Den")
  await shop.until(() => page.title()).toBe("Zoë's Den")
})

test("a pasted ringtone is heard at once and in the game, and the piano writes notes", async () => {
  const noteEachPitch = () => {
    const set = AudioParam.prototype.setValueAtTime
    globalThis.pitches = []
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) globalThis.pitches.push(Math.round(value))
      return set.call(this, value, time)
    }
  }
  const page = await open("make/sound", { prepare: (each) => each.addInitScript(noteEachPitch) })
  const heard = () => page.evaluate(() => globalThis.pitches)
  await page.fill("#notes", "C5/8 X9")
  await shop.untilText(".faults").toMatch(/^start: "X9" is not a note/)
  await page.fill("#notes", "Two:d=4,o=3,b=200:\na,a4")
  await page.click("#hear")
  expect(await heard()).toEqual([220, 440])
  await shop.untilRunning()
  await shop.press("Stop")
  await page.click("#start")
  await shop.until(async () => (await heard()).slice(2)).toContain(440)

  await page.selectOption("#tune", "coin")
  for (const name of ["Clear", "C", "F#", "G", "Delete the last", "Rest"]) await shop.press(name)
  expect((await shop.savedFiles())["tunes.txt"]).toMatch(/^coin: C5\/8 F#5\/8 -\/8\b/m)
})

test("a pasted ringtone replaces the notes or the ringtone that was there, and other text joins it", async () => {
  const page = await open("make/sound", { permissions: ["clipboard-read", "clipboard-write"] })
  for (const [pasted, tune] of [
    ["One:d=4,o=5,b=200:\nc,e", "One:d=4,o=5,b=200: c,e"],
    ["Two:d=8,o=5,b=200:c,e", "Two:d=8,o=5,b=200:c,e"],
    [",g", "Two:d=8,o=5,b=200:c,e,g"],
  ]) {
    await shop.goTo("make/sound")
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted)
    await page.press("#notes", "Control+End")
    await page.keyboard.press("Control+v")
    expect((await shop.savedFiles())["tunes.txt"]).toContain(`\nstart: ${tune}`)
  }
})

test("a slider copies a built-in temper, and START plays what was chosen", async () => {
  const page = await open("make/game")
  await page.getByLabel(/^gentle Easier/).check()
  await page.locator("#blinky-speed").fill("-35")
  await page.selectOption("#game-maze", "orchard")
  await shop.untilRunning()
  await page.reload()
  await shop.untilItReads("PRESS START")
  await page.keyboard.press("Enter")
  await shop.goTo("review")
  expect(String(await shop.download("#games button >> text=Save"))).toMatch(
    /^maze orchard$[^]*^temper my-temper$/m,
  )
  expect((await shop.savedFiles())["tempers.json"]).toMatch(
    /^\/\/ A temper[^]*"my-temper": { "blinky": { "speed": -35, "extraScatterSeconds": 3 }/,
  )
})

test("renaming or deleting a maze keeps the game that START plays true", async () => {
  const page = await open("make/maze")
  await shop.press("A generated one")
  page.on("dialog", (dialog) => dialog.accept("Big Top"))
  await shop.press("Rename")
  await shop.untilRunning()
  expect((await shop.savedFiles())["dotcade.json"]).toContain('"maze": "big-top"')
  await shop.goTo("make/maze")
  await shop.press("Delete")
  await shop.untilRunning()
  expect(Object.keys(await shop.savedFiles())).not.toContain("mazes/big-top.txt")
})

test("a brain's names are completed, its errors are on their lines, it logs, and it gets a score to beat", async () => {
  const page = await open("make/brain")
  await page.click("#new-code")
  await page.fill(".cm-content", "export function target(me) {\n  return )\n}")
  await shop.untilText(".cm-lintRange-error").toContain("return )")
  await page.fill(".cm-content", 'export function target(me) { console.log("<b>", typeof document); return ')
  await page.keyboard.type("pacm")
  await shop.untilText(".cm-tooltip-autocomplete").toContain("pacman(): Actor")
  await page.click(".cm-tooltip-autocomplete li")
  await page.keyboard.insertText("() }")
  await shop.untilRunning()
  expect(await page.textContent(".cm-line")).toBe('import { pacman } from "dotcade/brain"')
  await page.click("#trial")
  await shop
    .untilText("#code-notice")
    .toMatch(/survives \d+ s against your ghosts. That .* "arcade", whose figure is \d+ s/)
  await page.click("#try")
  await shop.untilText("#log-lines").toMatch(/^1:\d+ \w+: <b> undefined/)
})

test("in code, Enter starts a line, Tab completes or indents, and Escape then Tab leaves", async () => {
  const page = await open("make/brain")
  await page.click("#new-code")
  await page.fill(".cm-content", "")
  for (const [typed, ...keys] of [
    ["let best, bestWay\nlet d = best", "Enter"],
    ["d = bestW", "Tab", "Enter", "Tab"],
    ["d = bestW", "ArrowDown", "Enter"],
  ]) {
    await page.keyboard.type(typed)
    await page.waitForSelector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")
    for (const key of keys) await page.keyboard.press(key)
  }
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key)
  expect(await page.locator("#log-lines:focus").count()).toBe(1)
  expect((await shop.savedFiles())["brains/my-brain.ts"]).toBe(
    "let best, bestWay\nlet d = best\nd = bestWay\n  d = bestWay",
  )
})

test("a bot plays in the machine, and one that never returns is stopped on its line", async () => {
  const page = await open("make/bot")
  await page.click("#new-code")
  await shop.untilText("#status").toBe("Your bot is playing.")
  await page.fill(".cm-content", "export function steer(me) {\n  for (;;) {}\n}")
  await shop.untilText("#failure").toMatch(/^bots\/my-bot.ts: /)
  await page.waitForSelector(".cm-lintRange-error")
  await page.click("#trial")
  await shop.untilText("#code-notice").toMatch(/^bots\/my-bot.ts: /)
  await page.fill(".cm-content", "export function steer(me) {\n  return me.heading\n}")
  await shop.untilText("#code-notice").toBe("")
})

test("a bot can look ahead from the machine's game", async () => {
  const page = await open("make/bot")
  await page.click("#new-code")
  await shop.untilText("#status").toBe("Your bot is playing.")
  const bot = `import { clone, frame, score } from "dotcade/brain"
let foreseen = []
export function steer(me) {
  if (score >= 50) throw new Error("foresaw " + foreseen[frame()] + ", scored " + score)
  if (!frame()) for (const next = clone(); next.frame() < 99; ) foreseen[next.step(1).frame()] = next.score
  return 1
}`
  await page.fill(".cm-content", bot)
  await shop.untilText("#failure").toMatch(/foresaw 50, scored 50/)
})

test("a maze with a fault is found from anywhere, leaves the guide in view, and can be mended or deleted", async () => {
  const page = await open("make/maze")
  await shop.press("Solid wall")
  await shop.drag("#maze-grid", [9, 10], [9, 8], [10, 8], [10, 10])
  await shop.untilText(".faults").toMatch(/^Corridors must be one tile wide/)
  await shop.press("Fill the open space with walls")
  await shop.untilRunning()
  await page.click("#undo")
  await shop.press("orchard")
  await shop.untilText("#open-file").toContain("my-maze (has a fault)")

  await page.reload()
  await shop.untilText("#change-status").toMatch(/^Your work is safe/)
  expect(await page.inputValue("#open-file")).toBe("mazes/my-maze-2.txt")
  await page.click("#change-status a")
  await shop.until(() => page.inputValue("#open-file")).toBe("mazes/my-maze.txt")
  await page.selectOption("#open-file", "mazes/home.txt")
  await shop.goTo("build")
  await pickBoard(page, "pico-bartop")
  await shop.untilText("#guide").toContain("Wire it")
  expect(await page.locator("#download-fresh").count()).toBe(0)
  await shop.press("Open it")
  await page.waitForSelector("#maze-grid .fault")
  await shop.goTo("build")
  page.on("dialog", (dialog) => dialog.accept())
  await shop.press("Delete it")
  await page.waitForSelector("#download-fresh")
})
