/** What `dotcade release` writes, behind a plain static server and under a sub-path. */
import { strFromU8, unzipSync } from "fflate"
import { cpSync, readdirSync, readFileSync, renameSync } from "node:fs"
import { afterAll, afterEach, beforeAll, expect, test } from "vitest"
import { launchChromium, openCabinet } from "../support/browser"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { RELEASED } from "../support/released-games"
import { downloaded, serveFolder } from "../support/static-site"
import { pickBoard, showBoards } from "../support/workshop"

const BOARDS = ["pico-mini", "pico-bartop", "cyd"]
const scratch = scratchFolder()
const FOLDER = scratch.path("reef")
let browser, site, root

beforeAll(async () => {
  cpSync("examples/reef", FOLDER, { recursive: true })
  scratch.write("reef/notes.txt", "private")
  // The site must play the same arcade as the commands do, whatever case its names are in.
  renameSync(`${FOLDER}/dotcade.json`, `${FOLDER}/Dotcade.json`)
  const runtimes = ["rp2040", "esp32"].map((chip) => scratch.write(chip, standInRuntime(chip)))
  const boards = BOARDS.flatMap((name) => ["--board", name])
  expect(
    await dotcade([
      "release",
      "--from",
      FOLDER,
      ...boards,
      "--out",
      scratch.path("some/where"),
      "--runtime",
      ...runtimes,
    ]),
  ).toMatchObject({ code: 0 })
  site = await serveFolder(scratch.folder)
  root = `${site.origin}/some/where/`
  browser = await launchChromium()
})
// A page that is left open goes on running its game, which slows the tests after it.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(async () => {
  await browser.close()
  site.server.close()
})

async function openBuild(options) {
  const cabinet = await openCabinet(browser, `${root}#build`, options)
  const { page } = cabinet
  const untilDrawn = (words) => cabinet.until(() => page.textContent("#cabinet-summary")).toMatch(words)
  return {
    ...cabinet,
    untilDrawn,
    pick: (board) => pickBoard(page, board),
  }
}

test("it has ready-made files for the named boards, and for no other", () => {
  expect(readdirSync(scratch.path("some/where")).filter((name) => /\.(uf2|bin)$/.test(name))).toEqual([
    "dotcade-cyd-fresh-0x1000.bin",
    "dotcade-cyd-update-0x1c8000.bin",
    "dotcade-pico-bartop-fresh.uf2",
    "dotcade-pico-bartop-update.uf2",
    "dotcade-pico-mini-fresh.uf2",
    "dotcade-pico-mini-update.uf2",
  ])
})

test("it publishes the files that the arcade is made from, and no other file of the folder", () => {
  const paths = JSON.parse(readFileSync(scratch.path("some/where/folder.json"), "utf8")).map(([path]) => path)
  expect(paths.sort()).toEqual([
    "dotcade.json",
    "mazes/lagoon.txt",
    "palette.txt",
    "sprites.png",
    "tunes.txt",
  ])
})

test("the docs open on a page for visitors, have lists of contents, and say which boards the site lacks", () => {
  const read = (name) => readFileSync(scratch.path(`some/where/docs/${name}.html`), "utf8")
  expect(read("index")).not.toContain("npm")
  expect(read("workshop")).toMatch(/id="contents"[^]*href="#share"[^]*id="play"/)
  expect(read("boards")).toContain("<code>picosystem</code> (not on this site)")
  expect(read("boards")).not.toContain("<code>pico-mini</code> (not")
})

test("every page of the docs fits a phone and shows its pictures, and every link leads to a file and a heading", async () => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } })
  const hosts = new Set()
  page.on("request", (request) => hosts.add(new URL(request.url()).origin))
  const [files, headings, wanted] = [new Set([`${root}docs/index.html`]), new Set(), new Set()]
  for (const file of files) {
    expect([file, (await page.request.get(file)).status()]).toEqual([file, 200])
    if (!/docs\/.*\.html$/.test(file)) continue
    await page.goto(file)
    expect(
      await page.$$eval("img", (all) => all.filter((img) => !img.naturalWidth).map((img) => img.src)),
    ).toEqual([])
    expect([file, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([file, 390])
    for (const id of await page.$$eval("[id]", (all) => all.map((each) => each.id)))
      headings.add(`${file}#${id}`)
    for (const href of await page.$$eval("a", (all) => all.map((anchor) => anchor.href))) {
      if (href.startsWith("https:")) continue
      files.add(href.split("#")[0])
      if (/docs\/.*#/.test(href)) wanted.add(href)
    }
  }
  expect([...files]).toEqual(
    expect.arrayContaining(
      ["manual", "boards", "files/hardware/guide"].map((name) => `${root}docs/${name}.html`),
    ),
  )
  expect([...files].filter((file) => !file.startsWith(root))).toEqual([])
  expect([...wanted].filter((link) => !headings.has(link))).toEqual([])
  expect([...hosts]).toEqual([site.origin])
})

test("the page's files are byte for byte those of `dotcade build`, and it needs no compiler for them", async () => {
  const { page, pick, problems } = await openBuild()
  for (const [board, chip, kind] of [
    ["pico-mini", "rp2040", "fresh"],
    ["pico-mini", "rp2040", "update"],
    ["cyd", "esp32", "fresh"],
    ["cyd", "esp32", "update"],
  ]) {
    await pick(board)
    const { name, bytes } = await downloaded(page, `#download-${kind}`)
    const how = kind === "update" ? ["--update"] : ["--runtime", scratch.path(chip)]
    const { stdout } = await dotcade([
      "build",
      "--from",
      FOLDER,
      "--board",
      board,
      ...how,
      "--out",
      scratch.path(name),
    ])
    expect([name, bytes.equals(readFileSync(scratch.path(name)))]).toEqual([name, true])
    expect(bytes.equals(readFileSync(scratch.path(`some/where/${name}`)))).toBe(true)
    const [instruction] = /0x\w+(?=, with esptool)|RPI-RP2/.exec(stdout)
    expect(await page.textContent("#firmware-notice")).toContain(instruction)
  }
  expect(site.asked.filter((path) => !path.startsWith("/some/where/"))).toEqual([])
  // The service worker keeps the compiling worker's own small script, so a request for that proves nothing.
  expect(site.asked.filter((path) => /app\/(devicescript-compiler|typescript)\./.test(path))).toEqual([])
  expect(page.workers().filter((worker) => worker.url().includes("compiling"))).toEqual([])
  expect(problems).toEqual([])
})

test("Play and Build share one board, which Undo leaves alone, and a file's message goes with its board", async () => {
  const { page, pick, goTo, until, untilText, problems } = await openBuild()
  const inBuild = () => page.inputValue('input[name="build-board"]:checked')
  expect(await inBuild()).toBe(BOARDS[0])
  await downloaded(page, "#download-update")
  await untilText("#firmware-notice").toMatch(/^Made dotcade-pico-mini-update/)
  await goTo("make/title")
  await page.fill("#title", "Undone")
  await goTo("build")
  await untilText("#firmware-notice").toBe("")
  await downloaded(page, "#download-update")
  await pick("cyd")
  await untilText("#firmware-notice").toBe("")
  await goTo("make/title")
  await page.click("#undo")
  expect(await page.inputValue("#title")).not.toBe("Undone")
  await goTo("play")
  await until(() => page.inputValue("#board")).toBe("cyd")
  await untilText(".card:has(#board) .hint").toMatch(/Cheap Yellow Display.*Build uses this board too/)
  await page.selectOption("#board", "pico-bartop")
  await until(() => page.url()).toContain("board=pico-bartop")
  await page.goto(`${root}#build`)
  await until(inBuild).toBe("pico-bartop")
  expect(problems).toEqual([])
})

test("a board is copied into the folder and opened as text, and the download follows the copy", async () => {
  const { page, goTo, untilText, download, problems } = await openBuild()
  await untilText("#guide").toContain("press Edit the board file")
  await showBoards(page)
  await page.click("#edit-board")
  await untilText(".cm-content").toContain('"reversedAxes": ["x"]')
  const edited = readFileSync("boards/pico-mini.json", "utf8").replace('["x"]', '["y"]')
  await page.fill(".cm-content", edited)
  await goTo("build")
  const { name, bytes } = await downloaded(page, "#download-update")
  await page.click("#edit-board")
  await untilText(".cm-content").toContain('"reversedAxes": ["y"]')
  const zip = scratch.write("own-board.zip", await download("#download-zip"))
  await dotcade(["build", "--from", zip, "--update", "--out", scratch.path(name)])
  expect([name, bytes.equals(readFileSync(scratch.path(name)))]).toEqual([
    "dotcade-my-pico-mini-update.uf2",
    true,
  ])
  expect(problems).toEqual([])
})

test("the cut files and print files are those of `dotcade hardware`, and the choices outlast a reload", async () => {
  const { page, pick, untilDrawn, problems } = await openBuild()
  await pick("pico-mini")
  for (const [field, text] of Object.entries({
    title: "Zoë's Den",
    thickness: "1/8in",
    kerf: "0.2",
    bed: "12x20in",
  }))
    await page.fill(`#cabinet-${field}`, text)
  await page.reload()
  await untilDrawn("1 sheet of 305 x 508 mm")
  const cut = unzipSync((await downloaded(page, "#download-plans")).bytes)
  await page.selectOption("#cabinet-method", "print")
  await page.fill("#cabinet-clearance", "0.3")
  await untilDrawn("5 parts need no supports")
  const printed = unzipSync((await downloaded(page, "#download-plans")).bytes)
  expect((await downloaded(page, 'a[download="body.stl"]')).bytes.equals(printed["print/body.stl"])).toBe(
    true,
  )

  const options = [
    "--title",
    "Zoë's Den",
    ..."--thickness 1/8in --kerf 0.2 --bed 12x20in --clearance 0.3".split(" "),
  ]
  await dotcade([
    "hardware",
    "--from",
    FOLDER,
    "--board",
    "pico-mini",
    ...options,
    "--out",
    scratch.path("plans"),
  ])
  const all = { ...cut, ...printed }
  const compared = Object.keys(all).filter((path) => /sheet-|-art|\.stl$/.test(path))
  expect(compared).toHaveLength(12)
  expect(compared.filter((path) => !readFileSync(scratch.path(`plans/${path}`)).equals(all[path]))).toEqual(
    [],
  )
  for (const files of [cut, printed]) {
    const links = strFromU8(files["guide.html"]).match(/(?<=(src|href)=")[^#"]+/g)
    expect([
      links.length > 5,
      links.filter((link) => !(link in files) && !link.startsWith("https:")),
    ]).toEqual([true, []])
  }
  expect(problems).toEqual([])
})

test("a size that cannot be used is explained beside its field, and offers no files", async () => {
  const { page, pick, untilDrawn, until } = await openBuild()
  await pick("pico-bartop")
  for (const [field, text, cause] of [
    ["kerf", "0.006", "No laser cuts as fine as"],
    ["title", "Жук", "cannot be drawn"],
    ["bed", "100x100", "is too small"],
  ]) {
    await untilDrawn("The bartop is")
    await page.fill(`#cabinet-${field}`, text)
    await until(() => page.textContent("#cabinet-notice")).toContain(cause)
    expect(await page.locator(".build a[download][href]:not(#guide *)").count()).toBe(0)
    await page.fill(`#cabinet-${field}`, "")
  }
})

test("on a phone, the guide is for the chosen board alone, shows its pictures and needs no command", async () => {
  const { page, pick, until } = await openBuild({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  })
  const guide = () => page.textContent("#guide:not([inert])")
  await pick("cyd")
  await until(guide).toMatch(/ESP32-2432S028R[^]*0x1000[^]*TEST CARD/)
  expect(await guide()).not.toMatch(/dotcade |Pico|BOOTSEL|Plywood/)
  await pick("pico-bartop")
  await until(guide).toMatch(/Plywood[^]*BOOTSEL/)
  await until(() =>
    page.$$eval(".build img", (all) => all.length > 10 && all.every((img) => img.naturalWidth)),
  ).toBe(true)
  await page.tap('#guide a[href="#wire-it"]')
  expect(
    await page.evaluate("[location.hash, document.activeElement.id, document.documentElement.scrollWidth]"),
  ).toEqual(["#build", "wire-it", 390])
})

test("the front page is the game, and it imports and exports the command's backups", async () => {
  const { page, problems, untilItReads } = await openCabinet(browser, root)
  await page.setInputFiles("#backup", `${RELEASED}/backup.json`)
  await untilItReads("999990")
  await page.reload()
  await untilItReads("999990")
  const { name, bytes } = await downloaded(page, "#export")
  expect((await dotcade(["scores", scratch.write(name, bytes)])).stdout).toMatch(/TOP +999990/)
  expect(problems).toEqual([])
})
