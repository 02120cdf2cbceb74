import jscad from "@jscad/modeling"
import makerjs from "makerjs"
import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { projectFiles } from "../../tools/support/files"
import { builtInBoards, loadBoard, usedPins } from "../../tools/content/board"
import { designCabinet } from "../../tools/hardware/cabinet"
import { partModel } from "../../tools/hardware/cut-files"
import { loadDimensions } from "../../tools/hardware/dimensions"
import { hardwareFiles } from "../../tools/hardware/kit"
import { inSpace, rectangle } from "../../tools/hardware/part"
import { wiringDiagram } from "../../tools/hardware/wiring"

const { booleans, extrusions, measurements, primitives, transforms } = jscad

function area(corners) {
  return (
    corners.reduce(
      (sum, [x, y], index) => sum + x * corners.at(index - 1)[1] - y * corners.at(index - 1)[0],
      0,
    ) / -2
  )
}

function prism(frame, corners, from, to) {
  const flat = primitives.polygon({ points: area(corners) > 0 ? corners : [...corners].reverse() })
  const matrix = [...frame.across, 0, ...frame.up, 0, ...frame.inwards, 0, ...inSpace(frame, [0, 0], from), 1]
  return transforms.transform(matrix, extrusions.extrudeLinear({ height: to - from }, flat))
}

function solid({ frame, outline, holes }, thickness) {
  const cuts = holes
    .filter((hole) => hole.corners)
    .map((hole) => prism(frame, hole.corners, -1, thickness + 1))
  return booleans.subtract(prism(frame, outline, 0, thickness), ...cuts)
}

/** In cubic millimetres. */
function shared(a, b) {
  const [[lowA, highA], [lowB, highB]] = [a, b].map((each) => measurements.measureBoundingBox(each))
  if (lowA.some((low, axis) => low >= highB[axis] || lowB[axis] >= highA[axis])) return 0
  return Math.abs(measurements.measureVolume(booleans.intersect(a, b)))
}

function pairs(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]))
}

describe.each([
  [2, "red-2.8"],
  [3, "adafruit-1743"],
  [4.2, "red-3.2"],
  [8, "adafruit-1743"],
])("in %d mm sheet, with the %s screen", (thickness, screen) => {
  const { parts, fittings, size } = designCabinet(loadDimensions(undefined, { thickness, screen }))
  const solids = parts.map((part) => ({ name: part.name, body: solid(part, thickness) }))
  const boxes = fittings.map(({ name, frame, footprint, from, to }) => ({
    name,
    body: prism(frame, footprint, from, to),
  }))
  const clashes = (list) =>
    list.filter(([a, b]) => shared(a.body, b.body) > 0.01).map(([a, b]) => `${a.name} and ${b.name}`)

  test("every slot is filled by one tab, and every cross panel is held by both sides", () => {
    const [left, right] = parts
      .filter((part) => part.slots.length)
      .map(({ frame, slots }) =>
        slots.map((slot) => {
          const space = prism(frame, slot, 0, thickness)
          const mates = solids.filter(
            ({ body }) => shared(space, body) > 0.999 * Math.abs(area(slot)) * thickness,
          )
          expect(mates).toHaveLength(1)
          return mates[0].name
        }),
      )
    expect(left).toEqual(right)
    expect(new Set(left)).toEqual(
      new Set(["front", "control-panel", "screen-frame", "marquee-floor", "marquee", "roof", "back", "base"]),
    )
  })

  test("no two parts overlap, so no tab lacks its slot", () => expect(clashes(pairs(solids))).toEqual([]))

  test("the stick, buttons, screen, Pico and piezo clear the panels and each other", () => {
    expect(clashes([...pairs(boxes), ...boxes.flatMap((box) => solids.map((part) => [box, part]))])).toEqual(
      [],
    )
    expect(Math.max(...size)).toBeLessThan(350)
  })

  test("every hole leaves at least 1.5 mm of sheet around it", () => {
    const chain = (corners) => new makerjs.models.ConnectTheDots(true, corners)
    const distanceTo = ([x, y], corners) =>
      Math.min(
        ...corners.map(([ax, ay], index) => {
          const [bx, by] = corners.at(index - 1)
          const along = Math.min(
            Math.max(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0),
            1,
          )
          return Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay))
        }),
      )
    for (const { name, outline, holes } of parts) {
      for (const hole of holes) {
        for (const point of hole.corners ?? [hole.centre]) {
          const gaps = [{ corners: outline }, ...holes.filter((other) => other !== hole)].map((other) =>
            other.corners
              ? distanceTo(point, other.corners)
              : Math.hypot(point[0] - other.centre[0], point[1] - other.centre[1]) - other.diameter / 2,
          )
          expect(makerjs.measure.isPointInsideModel(point, chain(outline)), name).toBe(true)
          expect(Math.min(...gaps) - (hole.diameter ?? 0) / 2, name).toBeGreaterThanOrEqual(1.5)
        }
      }
    }
  })
})

test("the kerf makes a part larger and its holes smaller, by half on each side", () => {
  const part = {
    outline: rectangle([0, 0], [50, 40]),
    holes: [{ corners: rectangle([-9, 0], [3, 20]) }, { centre: [12, 0], diameter: 10 }],
  }
  const widths = Object.values(partModel(part, 0.2).models).map((model) =>
    makerjs.measure.modelExtents(model).width.toFixed(2),
  )
  expect(widths).toEqual(["2.80", "9.80", "50.20"])
})

test("the committed files are what `dotcade hardware --out hardware` writes", () => {
  const files = hardwareFiles(builtInBoards(), loadDimensions())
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

test("a user's words stay words in the drawing, the spreadsheet and the guide", () => {
  const words = '=cmd|<script>"&'
  const board = {
    ...loadBoard("pico-bartop"),
    description: words,
    parts: [{ part: words, quantity: 1, note: "" }],
  }
  const files = hardwareFiles([board], loadDimensions())
  expect(files["boards/pico-bartop-wiring.svg"]).toContain("=cmd|&lt;script&gt;&quot;&amp;")
  expect(files["boards/pico-bartop-parts.csv"]).toContain(`1,"'=cmd|<script>""&"`)
  expect(files["guide.md"]).toContain('=cmd\\|\\<script\\>"\\&')
})
