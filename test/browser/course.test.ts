/** The course in the page, as a student and a teacher use it. */
import { readdirSync, readFileSync } from "node:fs"
import { unzipSync } from "fflate"
import { afterEach, expect, test } from "vitest"
import { ASSIGNMENTS } from "../../tools/course/assignments"
import { openCabinet, serveToChromium } from "../support/browser"
import { dotcade, scratchFolder } from "../support/command"
import { SMALL_CLASS, writeClass, zipOf } from "../support/small-class"

const scratch = scratchFolder()
const LOGGING = 'export function target() { console.log("<b>hi"); return { x: 1, y: 1 } }'
const served = serveToChromium()
let cabinet

afterEach(async () => {
  await cabinet.page.context().close()
  expect(cabinet.problems).toEqual([])
})

async function open(route, options = {}) {
  cabinet = await openCabinet(served.browser, `${served.url}#${route}`, {
    viewport: { width: 1280, height: 800 },
    ...options,
  })
  cabinet.page.on("dialog", (dialog) => dialog.accept())
  return cabinet.page
}

const referees = () =>
  cabinet.page.workers().filter((each) => each.url().endsWith("referee.worker.js")).length
const answerText = async () => String(await cabinet.download("#hand-in"))

/** Drops files or folders from the disk on the page, as a file manager does. */
async function drop(...files) {
  const devtools = await cabinet.page.context().newCDPSession(cabinet.page)
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: 800,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    })
}

async function expectSameAsCommand(...words) {
  await cabinet.page.waitForSelector("#grades", { timeout: 300_000 })
  const out = scratch.path("out")
  await dotcade(["grade", ...words, "--out", out])
  const written = readdirSync(out, { recursive: true }).filter((name) => /\.\w{3,5}$/.test(name))
  const unpacked = Object.entries(unzipSync(await cabinet.download("#save-results")))
  expect(
    Object.fromEntries(unpacked.map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")])),
  ).toEqual(Object.fromEntries(written.map((name) => [name, readFileSync(`${out}/${name}`, "latin1")])))
  expect(await cabinet.download("#save-grades")).toEqual(readFileSync(`${out}/grades.csv`))
}

test("a newcomer finds an assignment from the front page, and gets the course's figure for its starter", async () => {
  const fetched = []
  const page = await open("play", {
    prepare: (page) => page.on("request", (request) => fetched.push(request.url())),
  })
  expect(fetched.join()).not.toMatch(/course-place|referee/)
  await page.click("text=Take the course")
  await page.click("text=1. A target")
  await cabinet.untilText("#task").toContain("Your task")
  await page.click("#measure")
  await cabinet.untilText("#games-progress").toMatch(/\d+ of 40 games/)
  await page.click("#measure")
  await cabinet.untilText("#answer-notice").toBe("Stopped.")
  // Only the one that checks the typing is left.
  await cabinet.until(referees).toBe(1)

  await page.click("#measure")
  const { starter, rival } = ASSIGNMENTS[0].figures
  await cabinet
    .untilText("#figure")
    .toMatch(new RegExp(`^Pac-Man survives ${starter} s .* does not beat .* is ${rival} s`))
  const verdict = await page.textContent("#figure")
  await page.reload()
  await cabinet.untilText("#figure").toBe(verdict)
  for (const part of ["#figure", "#log-lines", "#hand-in"]) {
    const { y, height } = await page.locator(part).boundingBox()
    expect(y + height).toBeLessThan(800)
  }
  const editorWidth = async () => (await page.locator(".code").boundingBox()).width
  const besideTheText = await editorWidth()
  await page.click("#hide-task")
  await cabinet.until(editorWidth).toBeGreaterThan(1.5 * besideTheText)
  await page.fill(".cm-content", LOGGING)
  await cabinet.untilText("#figure").toMatch(/^Before your latest change/)
})

test("each answer is kept apart from the others and from the arcade, and can be handed in and opened again", async () => {
  const page = await open("course/1")
  await page.fill(".cm-content", LOGGING)
  await page.selectOption("#course-section", "2")
  expect(await answerText()).toBe(readFileSync("assets/course/2/starter.ts", "utf8"))
  await page.fill(".cm-content", "// two")
  await page.reload()
  expect(await answerText()).toBe("// two")
  // Browsers hold these entries, so their names and form must never change.
  const stored = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => !key.startsWith("dotcade/")),
  )
  expect(Object.fromEntries(stored)).toEqual({ "dotcade-course/1": LOGGING, "dotcade-course/2": "// two" })

  await page.fill("#student", "Zoë ../Lee")
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#hand-in")])
  expect(file.suggestedFilename()).toMatch(/Lee-assignment-2.ts$/)
  await page.click("#start-again")
  await cabinet.untilText(".cm-content").toContain("stepsToPacman")
  await page.setInputFiles("#answer-file", scratch.write("notes.pdf", "%PDF"))
  await cabinet.untilText("#answer-notice").toContain("ends in .ts or .js")
  await page.setInputFiles("#answer-file", scratch.write("mine.ts", "\ufeff// one\r\n// two\r\n"))
  await cabinet.until(answerText).toBe("// one\n// two\n")

  await page.evaluate(
    () =>
      (Storage.prototype.setItem = () => {
        throw new Error("full")
      }),
  )
  await page.fill(".cm-content", "// three")
  await cabinet.untilText("#answer-unstored").toContain("download your answer")
  expect(await answerText()).toBe("// three")
})

test("an answer's faults are on their lines, it plays on the machine, and Play gets the arcade back", async () => {
  const page = await open("course/1")
  await page.fill(".cm-content", "export function target() {\n  return )\n}")
  await cabinet.untilText(".cm-lintRange-error").toContain("return )")
  await page.fill(".cm-content", "export function steer() { return 0 }")
  await cabinet
    .untilText("#answer-fault")
    .toContain("this is a Pac-Man bot, and the assignment asks for a ghost brain")
  await page.fill(".cm-content", SMALL_CLASS["crash.ts"])
  await page.click("#measure")
  await cabinet
    .untilText("#answer-notice")
    .toMatch(/^assignment-1.ts: line 2: .*<i>oops.*seed 1, against the bot "plain"$/)
  await cabinet.untilText(".cm-lintRange-error").toContain("throw")
  await page.click("#watch")
  await cabinet.untilText("#status").toMatch(/^Replaying/)
  await cabinet.hurry(12_000)
  await cabinet.untilText("#answer-fault").toMatch(/^assignment-1.ts: line 2: .*<i>oops/)

  await page.fill(
    ".cm-content",
    SMALL_CLASS["ann.ts"].replace("const prey", 'console.log("<b>hi")\nconst prey'),
  )
  await page.click("#watch")
  await cabinet.untilText("#status").toBe("Replaying seed 1 of assignment-1.ts.")
  await cabinet.untilText("#log-lines").toMatch(/^1:\d+ \w+: <b>hi/)

  await cabinet.goTo("course/4")
  await cabinet.untilText(".cm-content").toContain("steer")
  await page.click("#watch")
  await cabinet.untilText("#status").toBe("Your bot is playing.")
  await page.click("nav >> text=Play")
  await cabinet.untilItReads("PRESS START")
  expect(await page.locator("#bot-plays").count()).toBe(0)
})

test("a class's zip gets the same files from the page as from the command, byte for byte", async () => {
  const page = await open("course/class")
  await page.fill("#class-seed", "5001")
  await page.fill("#class-games", "two")
  const zip = scratch.write("class.zip", zipOf(SMALL_CLASS))
  await page.setInputFiles("#class-files", zip)
  await cabinet.untilText("#class-notice").toContain('"Games each" must be a whole number')
  await page.fill("#class-games", "2")
  await page.click("#grade")
  await expectSameAsCommand("1", zip, "--seed", "5001", "--games", "2")
  expect(await page.locator("#grades tbody tr").count()).toBe(Object.keys(SMALL_CLASS).length)
  expect(await page.textContent("#grades")).toContain("<i>oops")
  await page.click('[aria-label="Watch ann"]')
  await cabinet.untilText("#status").toBe("Replaying seed 5001 of class.zip/ann.ts.")
})

test("a dropped folder, a chosen folder and loose files are graded as the command grades them", async () => {
  const page = await open("course/class")
  await page.fill("#class-games", "1")
  const { "ann.ts": brain, "pac.ts": bot } = SMALL_CLASS
  const folder = writeClass(scratch.path("folder"), {
    "ann/mine.ts": brain,
    "bob/": "",
    "10.ts": bot,
    "9.ts": "",
  })
  await drop(folder)
  await expectSameAsCommand("1", folder, "--games", "1")

  await page.setInputFiles("#class-folder", `${folder}/ann`)
  await cabinet.untilText("#handed-in").toBe("ann: 1 submission")
  await expectSameAsCommand("1", `${folder}/ann`, "--games", "1")

  await page.selectOption("#class-assignment", "4")
  const files = [`${folder}/10.ts`, `${folder}/9.ts`]
  await drop(...files)
  await cabinet.untilText("#handed-in").toBe("2 files: 2 submissions")
  await expectSameAsCommand("4", ...files, "--games", "1")
})

test.each(["#save-grades", "#save-results"])(
  "leaving asks first until %s has kept the grades",
  async (button) => {
    const page = await open("course/class")
    const asksFirst = () =>
      page.evaluate(() => !globalThis.dispatchEvent(new Event("beforeunload", { cancelable: true })))
    await page.fill("#class-games", "1")
    expect(await asksFirst()).toBe(false)
    await page.setInputFiles("#class-files", scratch.write("ann.ts", SMALL_CLASS["ann.ts"]))
    await page.waitForSelector("#grades")
    expect(await asksFirst()).toBe(true)
    await cabinet.download(button)
    expect(await asksFirst()).toBe(false)
    await page.click("#grade")
    await page.waitForSelector("#grades")
    expect(await asksFirst()).toBe(true)
  },
)

test("grading again asks before it replaces grades that were not downloaded", async () => {
  const page = await open("course/class")
  const questions = []
  page.removeAllListeners("dialog")
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss())
  const give = (name) => page.setInputFiles("#class-files", scratch.write(name, SMALL_CLASS["ann.ts"]))
  await page.fill("#class-games", "1")
  await give("ann.ts")
  await page.waitForSelector("#grades")
  await page.click("#grade")
  await give("bob.ts")
  expect(questions).toEqual(Array(2).fill("Replace these grades? You have not downloaded them."))
  expect(String(await cabinet.download("#save-grades"))).toContain("ann.ts")
  await give("bob.ts")
  await cabinet.untilText("#grades-summary").toMatch(/^bob.ts/)
})

test("if the sandbox cannot be fetched, no student is failed for it", async () => {
  const page = await open("course/class")
  await page.context().route("**/sandbox.wasm", (route) => route.abort())
  await page.setInputFiles("#class-files", scratch.write("ann.ts", SMALL_CLASS["ann.ts"]))
  await cabinet.untilText("#class-notice").toContain("could not be fetched")
  expect(await page.locator("#grades").count()).toBe(0)
})
