import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { builtInBoards, loadBoard, usedPins } from "../../tools/content/board"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { makeKit } from "../../tools/hardware/kit"
import { marqueeArt } from "../../tools/hardware/pictures/art"
import { wiringDiagram } from "../../tools/hardware/pictures/wiring"
import { projectFiles } from "../../tools/support/files"

const [bartop, mini] = ["bartop", "mini"].map((style) => makeKit(loadDimensions(style)))

test("the guides link only to files that are written", () => {
  for (const { files } of [bartop, mini]) {
    const links = files["guide.md"].match(/(?<=\]\()[^#)]+(?=\))/g)
    expect([links.length > 10, links.filter((link) => !(link in files))]).toEqual([true, []])
  }
})

test("the guides link only to headings that they have", () => {
  for (const { files } of [bartop, mini]) {
    const headings = files["guide.md"]
      .match(/(?<=^#+ ).*/gm)
      .map((words) => words.toLowerCase().replaceAll(" ", "-"))
    expect(headings).toEqual(expect.arrayContaining(files["guide.md"].match(/(?<=\]\(#)[^)]+/g)))
  }
})

test("the bartop's guide leads with the recommended board", () => {
  expect(bartop.files["guide.md"]).toMatch(
    /## Buy the parts\n\n### pico-bartop\n[^]*The wiring\]\(boards\/pico-bartop-wiring[^]*--board pico-bartop --fresh/,
  )
})

test("the committed files are what `dotcade hardware` writes", () => {
  const files = {
    ...bartop.files,
    ...Object.fromEntries(Object.entries(mini.files).map(([name, text]) => [`mini/${name}`, text])),
  }
  const committed = Object.keys(files).filter((name) => typeof files[name] === "string")
  expect(projectFiles("hardware", "").filter((name) => /\.(svg|dxf|csv|md)$/.test(name))).toEqual(
    committed.sort(),
  )
  expect(committed.filter((name) => readFileSync(`hardware/${name}`, "utf8") !== files[name])).toEqual([])
})

test.each(builtInBoards())("the wiring diagram of $name shows every pin that the firmware uses", (board) => {
  for (const [, gpio] of usedPins(board))
    expect(wiringDiagram(board)).toMatch(new RegExp(`>(Leave )?GP(IO )?${gpio}\\b`))
})

test("a user's board gets its own wiring and parts, and its words stay words", () => {
  const words = '=cmd|<script>"&'
  const own = loadBoard("test/fixtures/boards/one-button-pico.json")
  const board = { ...own, name: "mine", description: words, parts: [{ part: words, quantity: 1, note: "" }] }
  const { files } = makeKit(loadDimensions(), { boards: [board] })
  expect(files["boards/mine-wiring.svg"]).toContain("=cmd|&lt;script&gt;&quot;&amp;")
  expect(files["boards/mine-wiring.svg"]).not.toMatch(/COIN|PIEZO/)
  expect(files["boards/mine-parts.csv"]).toContain(`1,"'=cmd|<script>""&"`)
  expect(files["boards/mine-parts.csv"]).toMatch(
    /^1,24 mm arcade button[^]*ST7789[^]*rubber foot[^]*weights/m,
  )
  expect(files["guide.md"]).toContain('=cmd\\|\\<script\\>"\\&')
  expect(files["guide.md"]).not.toContain("pico-bartop")
})

test("a title is drawn in the game's letters, with its accents, or refused", () => {
  expect(marqueeArt(56, 19, "Zoë’s  den")).toBe(marqueeArt(56, 19, "ZOE\u0308'S DEN"))
  expect(marqueeArt(56, 19, "ZOE'S DEN")).not.toBe(marqueeArt(56, 19, "DOTCADE"))
  expect(new Set([..."EÉÈÊËĚĘ"].map((letter) => marqueeArt(56, 19, `Caf${letter}`))).size).toBe(7)
  for (const letter of "ỄЖ")
    expect(() => marqueeArt(56, 19, `Caf${letter}`)).toThrow(`the marquee has no "${letter}"`)
  expect(() => marqueeArt(56, 19, "A @ B")).toThrow('the marquee has no "@"')
  expect(() => marqueeArt(56, 19, "A".repeat(19))).toThrow("1 to 18 characters")
})
