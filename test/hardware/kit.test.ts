import makerjs from "makerjs"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { builtInBoards, loadBoard, usedPins } from "../../tools/content/board"
import { designCabinet } from "../../tools/hardware/cabinet/design"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { rectangle } from "../../tools/hardware/cabinet/part"
import { innerFace, LAYERS, partModel } from "../../tools/hardware/cutting/paths"
import { BED_MARGIN, packSheets } from "../../tools/hardware/cutting/sheets"
import { makeKit } from "../../tools/hardware/kit"
import { marqueeArt } from "../../tools/hardware/pictures/art"
import { wiringDiagram } from "../../tools/hardware/pictures/wiring"
import { projectFiles } from "../../tools/support/files"

const { modelExtents } = makerjs.measure
const [bartop, mini] = ["bartop", "mini"].map((style) => makeKit(loadDimensions(style)))

test("the kerf makes a part larger and its holes smaller, by half on each side", () => {
  const holes = [{ corners: rectangle([-9, 0], [3, 20]) }, { centre: [12, 0], diameter: 10 }]
  const [, inner, outline] = Object.values(
    partModel({ name: "a", outline: rectangle([0, 0], [50, 40]), holes }, 0.2).models,
  )
  expect(
    [...Object.values(inner.models), outline].map((model) => modelExtents(model).width.toFixed(2)),
  ).toEqual(["2.80", "9.80", "50.20"])
})

test.each([
  ["mini", mini, 10, 1],
  ["bartop", bartop, 12, 4],
])(
  "each part of the %s is named and cut once, clear of the others and the margin",
  (_, { sheets }, partCount, sheetCount) => {
    expect([sheets.flatMap(({ parts }) => Object.keys(parts)).length, sheets.length]).toEqual([
      partCount,
      sheetCount,
    ])
    for (const { parts, size } of sheets) {
      const extents = Object.values(parts).map((part) => modelExtents(part))
      for (const [index, { low, high }] of extents.entries()) {
        expect(Math.min(...low, size[0] - high[0], size[1] - high[1])).toBeGreaterThan(BED_MARGIN - 0.01)
        for (const other of extents.slice(index + 1))
          expect(
            Math.max(
              ...[0, 1].flatMap((axis) => [other.low[axis] - high[axis], low[axis] - other.high[axis]]),
            ),
          ).toBeGreaterThan(1)
      }
      for (const [name, part] of Object.entries(parts))
        expect(Object.keys(part.models[LAYERS[0].name].paths).length, name).toBeGreaterThan(20)
    }
  },
)

test("a sheet is the bed's size, and has the names, the inner cuts and the outlines in that order", () => {
  const names = LAYERS.map(({ name }) => name)
  const [svg, dxf] = ["svg", "dxf"].map((kind) => mini.files[`cabinet/sheet-1.${kind}`])
  expect(svg).toContain('width="210mm" height="297mm"')
  expect([...svg.matchAll(/<g id="([^"]+)"/g)].map(([, id]) => id)).toEqual(names)
  const layers = [...dxf.split("ENTITIES")[1].matchAll(/^8\r?\n(\d-[\w-]+)/gm)].map(([, layer]) => layer)
  expect(layers.filter((layer, index) => layer !== layers[index - 1])).toEqual(names)
})

test("a part that cannot fit the bed is named, with its size", () => {
  const parts = designCabinet(loadDimensions()).parts.map(innerFace)
  expect(() => packSheets(parts, 0.15, [300, 200])).toThrow(/the left-side is 216 x 30\d mm/)
})

test("the committed files are what `dotcade hardware` writes", () => {
  const files = {
    ...bartop.files,
    ...Object.fromEntries(Object.entries(mini.files).map(([name, text]) => [`mini/${name}`, text])),
  }
  expect(projectFiles("hardware", "").filter((name) => /\.(svg|dxf|csv|md)$/.test(name))).toEqual(
    Object.keys(files).sort(),
  )
  expect(
    Object.keys(files).filter((name) => readFileSync(`hardware/${name}`, "utf8") !== files[name]),
  ).toEqual([])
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

test("a title is drawn in the game's letters, or refused", () => {
  expect(marqueeArt(56, 19, "Zoë’s  den")).toBe(marqueeArt(56, 19, "ZOE'S DEN"))
  expect(marqueeArt(56, 19, "ZOE'S DEN")).not.toBe(marqueeArt(56, 19, "DOTCADE"))
  expect(() => marqueeArt(56, 19, "A & B")).toThrow('the marquee has no "&"')
  expect(() => marqueeArt(56, 19, "A".repeat(19))).toThrow("1 to 18 characters")
})
