import fc from "fast-check"
import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { designCabinet } from "../../tools/hardware/cabinet/design"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { inSpace, isInside } from "../../tools/hardware/cabinet/part"
import { manifold } from "../../tools/hardware/cabinet/regions"
import { designStickBox } from "../../tools/hardware/cabinet/stick-box"
import { forYellowDisplay } from "../../tools/hardware/cabinet/yellow-mini"

const { CrossSection, Manifold } = manifold
const fileAt = (path) => ({ path, text: readFileSync(path, "utf8") })

function area(corners) {
  return (
    corners.reduce(
      (sum, [x, y], index) => sum + x * corners.at(index - 1)[1] - y * corners.at(index - 1)[0],
      0,
    ) / -2
  )
}

function prism(frame, corners, from, to) {
  const matrix = [...frame.across, 0, ...frame.up, 0, ...frame.inwards, 0, ...inSpace(frame, [0, 0], from), 1]
  return CrossSection.nonZero([corners])
    .extrude(to - from)
    .transform(matrix)
}

function solid({ frame, outline, holes }, thickness) {
  const cuts = holes
    .filter((hole) => hole.corners)
    .map((hole) => prism(frame, hole.corners, -1, thickness + 1))
  return Manifold.difference([prism(frame, outline, 0, thickness), ...cuts])
}

/** Returns the volume that two solids share, in cubic millimetres. */
function shared(a, b) {
  return a.intersect(b).volume()
}

function pairs(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]))
}

/** Returns seeded sizes, from the whole range of each, that the design accepts. A refusal must give its cause. */
function acceptedSizes(style, count) {
  const usual = loadDimensions(style)
  const scaled = (value) => fc.integer({ min: 70, max: 130 }).map((percent) => (value * percent) / 100)
  const sizes = fc.record({
    thickness: fc.integer({ min: 20, max: 80 }).map((tenths) => tenths / 10),
    innerWidth: fc.oneof(scaled(usual.innerWidth), fc.integer({ min: 40, max: 400 })),
    module: fc.constantFrom(...Object.values(usual.screens)),
    stick: scaled(usual.stick.depth).map((depth) => ({ ...usual.stick, depth })),
    buttons: fc
      .tuple(scaled(usual.buttons.depth), scaled(usual.buttons.rim))
      .map(([depth, rim]) => ({ ...usual.buttons, depth, rim })),
  })
  const isAccepted = (dimensions) => {
    try {
      return designCabinet(dimensions)
    } catch (error) {
      if (!/innerWidth must be at least \d+, to hold|does not go together: /.test(error.message)) throw error
    }
  }
  return fc.sample(sizes.map((given) => ({ ...usual, ...given })).filter(isAccepted), {
    seed: 1980,
    numRuns: count,
  })
}

describe.each([
  ...[
    [2, "red-2.8"],
    [3, "adafruit-1743"],
    [4.2, "red-3.2"],
    [8, "adafruit-1743"],
  ].map(([thickness, screen]) => loadDimensions("bartop", { thickness, screen })),
  ...[2, 2.5, 3, 3.4, 4, 6.5].map((thickness) => loadDimensions("mini", { thickness })),
  { ...loadDimensions("bartop"), innerWidth: 182 },
  { ...loadDimensions("mini"), innerWidth: 54 },
  ...[2, 3, 4.5, 6.5, 8].map((thickness) => forYellowDisplay(loadDimensions("mini", { thickness }))),
  ...["bartop", "mini"].flatMap((style) => acceptedSizes(style, 8)),
])("the $style in $thickness mm sheet, $innerWidth wide", (dimensions) => {
  const { thickness } = dimensions
  const { parts, fittings } = designCabinet(dimensions)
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

  test("the bought parts clear the panels and each other", () => {
    expect(clashes([...pairs(boxes), ...boxes.flatMap((box) => solids.map((part) => [box, part]))])).toEqual(
      [],
    )
  })

  test("every hole leaves at least 1.5 mm of sheet around it", () => {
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
          expect(isInside(point, outline), name).toBe(true)
          expect(Math.min(...gaps) - (hole.diameter ?? 0) / 2, name).toBeGreaterThanOrEqual(1.5)
        }
      }
    }
  })
})

test.each([
  ["bartop", 181, "at least 182, to hold the stick's plate and two buttons"],
  ["mini", 53, "at least 54, to hold the screen's module"],
])("a %s of %d is refused with the least width, and why", (style, innerWidth, message) => {
  expect(() => designCabinet({ ...loadDimensions(style), innerWidth })).toThrow(message)
})

test("the mini is palm-sized, and its picture fills most of its width", () => {
  const mini = loadDimensions("mini")
  expect(Math.max(...designCabinet(mini).size)).toBeLessThan(145)
  expect(mini.module.window[0] / mini.innerWidth).toBeGreaterThan(0.75)
})

test("the mini has room for its thumb stick's pins and dome, and refuses pins that would not fit", () => {
  const mini = loadDimensions("mini")
  const footprintOf = (wanted) => designCabinet(mini).fittings.find(({ name }) => name === wanted).footprint
  const [[, front], , [, back]] = footprintOf("stick")
  expect(footprintOf("stick's header")[2][1] - (front + back) / 2).toBeCloseTo(24.7)
  expect(mini.stick.shaftHole).toBe(27)
  expect(() => designCabinet({ ...mini, stick: { ...mini.stick, pinReach: 35 } })).toThrow(
    "the stick's header runs into the screen",
  )
})

test("a mini's cabinet file that does not give its stick's pins opens", () => {
  expect(designCabinet(loadDimensions(fileAt("test/fixtures/cabinet-mini-no-pins.json"))).parts).toHaveLength(
    10,
  )
})

test("a cabinet file of format 1 opens, as a bartop", () => {
  expect(designCabinet(loadDimensions(fileAt("test/fixtures/cabinet-format-1.json"))).size).toEqual(
    designCabinet(loadDimensions()).size,
  )
})

test.each([
  ...[2, 3, 5, 8].map((thickness) => loadDimensions("bartop", { thickness })),
  loadDimensions("mini"),
])(
  "the second stick's box for the $style in $thickness mm sheet goes together round its stick",
  (cabinet) => {
    const { parts, fittings } = designStickBox(cabinet)
    const panels = parts.map((part) => solid(part, cabinet.thickness))
    const bought = fittings.map(({ frame, footprint, from, to }) => prism(frame, footprint, from, to))
    expect(pairs([...panels, ...bought]).filter(([a, b]) => shared(a, b) > 0.01)).toEqual([])
    const slots = parts.flatMap(({ frame, slots }) =>
      slots.map((slot) => prism(frame, slot, 0, cabinet.thickness)),
    )
    const tabsIn = (slot) => panels.filter((panel) => shared(slot, panel) > 0.999 * slot.volume()).length
    expect(slots.map(tabsIn)).toEqual(Array(slots.length).fill(1))
    expect(slots.length).toBeGreaterThanOrEqual(12)
  },
)
