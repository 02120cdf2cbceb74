import { describe, expect, test } from "vitest"
import { designCabinet } from "../../tools/hardware/cabinet/design"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { rectangle } from "../../tools/hardware/cabinet/part"
import { checkSheets } from "../../tools/hardware/cutting/check"
import { sheetsFor } from "../../tools/hardware/cutting/cut"
import { sheetSvg } from "../../tools/hardware/cutting/files"
import { movedPaths } from "../../tools/hardware/cutting/paths"
import { expectWholeCutFiles, seededCabinets } from "../support/cut-files"

test.each([{ style: "mini", thickness: 3.2 }, { style: "bartop", kerf: 0.1 }, ...seededCabinets(1, 1)])(
  "the written files hold every part, whole and to size: %j",
  expectWholeCutFiles,
)

const holes = [{ corners: rectangle([-9, 0], [3, 20]) }, { centre: [12, 0], diameter: 10 }]
const PARTS = ["lid", "tray"].map((name) => ({ name, outline: rectangle([0, 0], [50, 40]), holes }))

describe("the check of the sheets", () => {
  const shifted = (part, by) => movedPaths(part, ([x, y]) => [x + by, y])
  test.each([
    ["the lid has 0 outlines", ([lid]) => (lid.outlines = [])],
    ["the lid has 2 outlines", ([lid]) => lid.outlines.push(rectangle([90, 90], [5, 5]))],
    ["the lid has an outline of the wrong size", ([lid]) => (lid.outlines[0][0][0] += 0.05)],
    ["the lid has 1 of its 2 holes", ([lid]) => lid.holes.pop()],
    ["the lid has a hole of the wrong size", ([lid]) => (lid.holes[1].diameter += 0.02)],
    ["the lid has a hole that crosses", ([lid]) => (lid.holes[1].centre[0] += 10)],
    ["the tray is on the sheets 0 times", (parts) => parts.pop()],
    ["the parts on sheet 1 touch", (parts) => (parts[1] = { ...shifted(parts[0], 20), name: "tray" })],
    ["the parts on sheet 1 touch", (parts) => (parts[0] = shifted(parts[0], -10))],
  ])("finds that %s", (fault, spoil) => {
    const sheets = sheetsFor(PARTS, 0.2, [200, 100])
    spoil(sheets[0].parts.sort((a, b) => a.name.localeCompare(b.name)))
    expect(() => checkSheets(sheets, PARTS, 0.2)).toThrow(fault)
  })

  test("refuses a hole that is narrower than the kerf", () => {
    const pinhole = { ...PARTS[0], holes: [{ centre: [0, 0], diameter: 0.1 }] }
    expect(() => sheetsFor([pinhole], 0.2, [200, 100])).toThrow("each must be wider than the kerf")
  })
})

test("cuts are drawn as hairlines", () => {
  const [sheet] = sheetsFor(PARTS, 0.2, [200, 100])
  expect(sheetSvg(sheet).match(/(?<=stroke-width=")[^"]+/g)).toEqual(["0.025", "0.025", "0.025"])
})

test("a part that cannot fit the bed is named, with its size", () => {
  expect(() => sheetsFor(designCabinet(loadDimensions()).parts, 0.15, [300, 200])).toThrow(
    /the left-side is 216 x 30\d mm.*A bare number is millimetres/,
  )
})

test.each([2.7, 3, 3.2, 3.5])("a mini in %d mm sheet fits on one sheet of A4", (thickness) => {
  const { parts } = designCabinet(loadDimensions("mini", { thickness }))
  expect(sheetsFor(parts, 0.15, [210, 297])).toHaveLength(1)
})
