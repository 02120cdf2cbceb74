import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { builtInBoards } from "../../tools/content/boards/read"
import { loadBoard } from "../../tools/node/system/load-board"
import { loadBody } from "../../tools/hardware/bodies"
import { designCabinet } from "../../tools/hardware/cabinet/design"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { boundsOf } from "../../tools/hardware/cabinet/part"
import { inFolder, isOptionalFile } from "../../tools/hardware/cabinet-files"
import { guideFor } from "../../tools/hardware/guide"
import { kitWithoutCabinet, makeKit } from "../../tools/hardware/kit"
import { parseLength, parseSize } from "../../tools/hardware/lengths"
import { marqueeArt } from "../../tools/hardware/pictures/art"
import { bezelArt } from "../../tools/hardware/pictures/panel-art"
import { fittedTitle } from "../../tools/hardware/pictures/title"
import { projectFiles } from "../../tools/node/system/files"
import { titled } from "../support/meshes"
import { readPdf } from "../support/pdf"

const [bartop, mini, card, handheld] = ["bartop", "mini", "card", "case"].map((name) =>
  makeKit(loadBody(name)),
)
const yellowMini = makeKit(loadBody("mini"), { boards: [loadBoard("cyd")] })
const kits = [bartop, mini, card, handheld, yellowMini]

test("the guides link only to files that are written", () => {
  for (const { files } of kits) {
    const links = files["guide.md"].match(/(?<=\]\()[^#)]+(?=\))/g)
    expect([
      links.length > 5,
      links.filter((link) => !(link in files) && !link.startsWith("https:")),
    ]).toEqual([true, []])
  }
})

test("the guides link only to headings that they have", () => {
  for (const { files } of kits) {
    const headings = files["guide.md"]
      .match(/(?<=^#+ ).*/gm)
      .map((words) => words.toLowerCase().replaceAll(" ", "-"))
    expect(headings).toEqual(expect.arrayContaining(files["guide.md"].match(/(?<=\]\(#)[^)]+/g)))
  }
})

test("the bartop's guide leads with the recommended board", () => {
  expect(bartop.files["guide.md"]).toMatch(
    /## Buy the parts\n[^#]*### pico-bartop\n[^]*The wiring\]\(boards\/pico-bartop-wiring[^]*--board pico-bartop --fresh/,
  )
})

test("the committed files are what `dotcade hardware` writes", () => {
  const files = {
    ...bartop.files,
    ...inFolder("mini", mini.files),
    ...inFolder("card", card.files),
    ...inFolder("case", handheld.files),
  }
  expect(readPdf(readFileSync("hardware/card/card/cabinet.pdf"))).toEqual(
    readPdf(card.files["card/cabinet.pdf"]),
  )
  const committed = Object.keys(files).filter((name) => typeof files[name] === "string")
  expect(projectFiles("hardware", "").filter((name) => /\.(svg|dxf|csv|md)$/.test(name))).toEqual(
    committed.sort(),
  )
  expect(committed.filter((name) => readFileSync(`hardware/${name}`, "utf8") !== files[name])).toEqual([])
})

test.each(builtInBoards())(
  "$name has a resistor in its list, diagram and guide if it has a piezo to wire",
  (board) => {
    const { files } = kitWithoutCabinet(board)
    const housed = (board.form === "mini" ? mini : bartop).files
    const texts = [`boards/${board.name}-parts.csv`, `boards/${board.name}-wiring.svg`].flatMap((path) => [
      files[path],
      housed[path],
    ])
    const hasResistor = [...texts, files["guide.md"].split("## Wire it")[1]].map((text) =>
      text.includes("330 ohm resistor"),
    )
    expect(hasResistor).toEqual(Array(5).fill(!/^(cyd|picosystem)/.test(board.name)))
    expect(texts[2].includes(">330 ohm<")).toBe(hasResistor[0])
  },
)

test("no command in a guide ends in a comment, which cmd.exe would pass on to it", () => {
  for (const { files } of kits) expect(files["guide.md"]).not.toMatch(/^dotcade .*#/m)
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
  const marquee = (title) => marqueeArt(56, 19, titled(title))
  expect(marquee("Zoë’s  den")).toBe(marquee("ZOE\u0308'S DEN"))
  expect(marquee("ZOE'S DEN")).not.toBe(marquee("DOTCADE"))
  expect(new Set([..."EÉÈÊËĚĘ"].map((letter) => marquee(`Caf${letter}`))).size).toBe(7)
  expect(() => marquee("CafЖ")).toThrow('"Ж" cannot be drawn')
  for (const title of [" ", "|", "A".repeat(34)]) expect(() => marquee(title)).toThrow("1 to 33 characters")
})

test("a long title goes on two lines, where its letters are larger", () => {
  const heightOf = (title) => fittedTitle(titled(title), [180, 36]).bitmap.height
  expect(heightOf("Grandma Josephine Plays Here")).toBeGreaterThan(2 * heightOf("Jo Plays"))
})

test.each(builtInBoards())("the workshop's guide for $name has no commands, and no other board", (board) => {
  const images = { fresh: { file: "new", address: "0x1000" }, update: { file: "later", address: "0x1c8000" } }
  const plan = { bartop, mini }[board.form]
  const guide = guideFor([board], new Map([[board.name, []]]), plan, { images })
  expect(guide).not.toMatch(/dotcade |--\w|\{\{|undefined/)
  expect(guide).not.toMatch(board.chip === "rp2040" ? /ESP32|Espressif|0x1/ : /RPI-RP2|BOOTSEL/)
  expect(guide).not.toMatch(/windowOffset|pinReach/)
  // The same guide goes in a zip that has no game, so it may not promise one.
  expect(guide).not.toMatch(/(?<!If your )zip of all the files/)
  expect(guide).toContain(`### For your board (${board.name})`)
  expect(guide).toContain("| A dark screen |")
  expect(guide).toMatch(/## Buy the parts[^]*## Wire it[^]*## Flash the board[^]*`new`[^]*TEST CARD/)
})

test("a decimal comma is read as a point, and a comma that may mark thousands is refused", () => {
  expect(["3,5", "0,125in", "1,000"].map((text) => parseLength(text))).toEqual([3.5, 3.175, undefined])
  expect([parseSize("30,5x20cm"), parseSize("300,200")]).toEqual([[305, 200], undefined])
})

test("the guide and the parts for a body with no soldering speak only of what it has", () => {
  for (const { files } of [card, yellowMini])
    expect(files["guide.md"] + files["boards/cyd-parts.csv"]).not.toMatch(
      /Pico|BOOTSEL|thumb stick|piezo|weights|Solder|Check the sizes/,
    )
  for (const { files } of [card, handheld, yellowMini])
    expect(files["guide.md"]).not.toMatch(/needs no cabinet|\{\{|undefined/)
  expect(yellowMini.files["boards/cyd-parts.csv"]).toMatch(
    /5 mm spacer[^]*^3,"M3 bolt with nut, 75 mm[^]*Cable tie/m,
  )
  expect(handheld.housing.measurements.map(({ name }) => name)).toEqual(["board", "height"])
})

test("a Yellow Display does not share its mini with another board", () => {
  const boards = ["cyd", "pico-mini"].map(loadBoard)
  expect(() => makeKit(loadBody("mini"), { boards })).toThrow("holds no other board")
})

test.each(["adafruit-1743", "red-2.8"])(
  "the bezel art covers the bartop's panel, and its window is over the %s's",
  (screen) => {
    const { parts } = designCabinet(loadDimensions("bartop", { screen }))
    const { files } = makeKit(loadDimensions("bartop", { screen }), {
      boards: [loadBoard("test/fixtures/boards/one-button-pico.json")],
    })
    const boxes = [
      ...files["cabinet/bezel-art.svg"].matchAll(
        /<rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)" fill/g,
      ),
    ]
    const [frame, bezel] = ["screen-frame", "bezel"].map((wanted) =>
      parts.find(({ name }) => name === wanted),
    )
    const onSticker = (corners) => {
      const [[left, bottom], [right, top]] = boundsOf(corners)
      return [left + 100, frame.length - top, right - left, top - bottom].map((length) =>
        expect.closeTo(length, 1),
      )
    }
    expect(boxes.map((box) => box.slice(1).map(Number))).toEqual([
      onSticker([
        [-100, 0],
        [100, frame.length],
      ]),
      onSticker(bezel.outline),
      onSticker(bezel.holes[0].corners),
    ])
  },
)

test("the bezel art has each ghost's own name, in the game's letters", () => {
  const art = (ghostNames) => bezelArt([200, 140], [90, 120], [50, 65], { ...titled("A"), ghostNames })
  const names = ["Ann", "Bo", "Cy", "Zoë"]
  const renamed = [0, 1, 2, 3].map((ghost) => art(names.with(ghost, "<b>")))
  expect(new Set([art(names), art(names.with(3, "Zoe")), ...renamed]).size).toBe(6)
  expect(renamed.join()).not.toContain("<b>")
})

test("the card cabinet's guide says which Yellow Display its commands are for", () =>
  expect(card.files["guide.md"]).toMatch(
    /are for the board with one USB socket[^]*dotcade flash --board cyd --fresh/,
  ))

test.each(["bartop", "mini"])(
  "the %s has a slot under BOOTSEL, since its Pico is bolted face down",
  (style) => {
    const { holes } = designCabinet(loadBody(style), true).parts.find(({ name }) => name === "base")
    const bolts = holes.filter(({ diameter }) => diameter === loadDimensions(style).pico.holeDiameter)
    // The button is 10 mm along from the bolts at the USB end, and 3.5 mm off the middle.
    const along = Math.min(...bolts.map(({ centre }) => centre[1])) + 10
    const spans = (corners, axis, from, to) =>
      corners.some((corner) => corner[axis] < from) && corners.some((corner) => corner[axis] > to)
    expect(
      holes.some(({ corners = [] }) => spans(corners, 0, -5, 5) && spans(corners, 1, along - 2, along + 2)),
    ).toBe(true)
  },
)

test.each([
  ["adafruit-1743", /needs soldering.*Search for "Adafruit 1743/],
  ["red-2.8", /50 x 86 mm. Search for "2.8 inch/],
  ["red-3.2", /Search for "3.2 inch/],
])("a bartop that is drawn for %s sends its builder to buy that screen", (screen, row) => {
  const { files } = makeKit(loadBody("bartop", { screen }), { boards: [loadBoard("pico-bartop")] })
  expect(files["guide.md"]).toMatch(row)
})

test("a Yellow Display's steps give the lead's colours in the order of its table, and name the buttons", () => {
  const guide = card.files["guide.md"]
  const rows = [...guide.matchAll(/^\| \d\. (\w+).*CN1, pin (\d)/gm)].slice(0, 4)
  const colours = rows.sort((a, b) => a[2] - b[2]).map(([, colour]) => `\\*\\*${colour}\\*\\*`)
  expect(rows).toHaveLength(4)
  expect(guide).toMatch(new RegExp(colours.join(".*")))
  expect(guide).toMatch(/Z is START and C is COIN[^]*hold START and COIN/)
})

test("only a board with a second stick gets its box, its parts and its steps", () => {
  const [one, two] = ["pico-bartop", "pico-versus"].map(
    (name) => makeKit(loadBody("bartop"), { boards: [loadBoard(name)] }).files,
  )
  const boxFiles = (files) => Object.keys(files).filter((path) => path.includes("stick-box"))
  expect([boxFiles(one), boxFiles(two).filter(isOptionalFile).length]).toEqual([[], 4])
  expect(one["guide.md"]).not.toMatch(/second stick/i)
  expect(two["guide.md"]).toMatch(/## Make the second stick's box[^]*GP4 \(pin 6\) \| Second stick: UP/)
  expect(two["boards/pico-versus-parts.csv"].match(/^1,"Arcade stick/gm)).toHaveLength(2)
})
