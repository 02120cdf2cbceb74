import { expect, test } from "vitest"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { centreOf, dot, inSpace, rectangle } from "../../tools/hardware/cabinet/part"
import { manifold } from "../../tools/hardware/cabinet/regions"
import { printFiles } from "../../tools/hardware/cabinet-files"
import { designPrintedMini } from "../../tools/hardware/printing/design"
import { stlFile } from "../../tools/hardware/printing/files"
import {
  assembledMini,
  expectPrintable,
  expectRunsToMatch,
  expectToGoTogether,
  leakingEdges,
  overhangingArea,
  readStl,
  solidOf,
  titled,
} from "../support/meshes"

const usual = loadDimensions("mini")
const mini = assembledMini(usual)
const isSolidAt = (part, point) => mini.named(part).windingNumber([point])[0] === 1
const fitting = (wanted) => mini.design.layout.fittings.find(({ name }) => name === wanted)

test("each STL file is one watertight piece that fits a 180 mm bed and needs no supports", () =>
  expectPrintable(mini))

test("the parts clear each other and the fittings, and the plates slide into grooves that hold them", () =>
  expectToGoTogether(mini))

test("the checks notice a missing triangle, and a part that is upside down", () => {
  const [{ triangles }] = mini.parts
  const flipped = triangles.map(({ corners }) => ({ corners: corners.map(([x, y, z]) => [-x, y, 100 - z]) }))
  expect(leakingEdges(triangles.slice(1))).toHaveLength(3)
  expect(overhangingArea(flipped)).toBeGreaterThan(1000)
})

test("an STL file's normals point out of the part", () => {
  const { triangles } = mini.parts.find(({ name }) => name === "marquee")
  const onBed = triangles.filter(({ corners }) => corners.every(([, , z]) => z < 0.001))
  expect(new Set(onBed.map(({ normal }) => Math.round(normal[2])))).toEqual(new Set([-1]))
})

test.each([
  ["screen", "bezel", [44, 76.08], 1.96, 2.4 + 4, 3],
  ["stick", "control-panel", [20, 26.5], 0, 2.4 + 15, 3],
  ["Pico", "right-side", [47, 11.4], 0, 3.6 + 6, 2],
])(
  "each hole of the %s has a boss on the %s, in which its screw grips",
  (name, part, holes, offset, top, screw) => {
    const { frame, footprint } = fitting(name)
    const [x, y] = centreOf(footprint)
    for (const [across, up] of rectangle([x, y + offset], holes)) {
      const at = (radius, depth) => isSolidAt(part, inSpace(frame, [across + radius, up], depth))
      expect([
        at(0, top - 4),
        at(screw / 2, top - 4),
        at(screw / 2, top - 0.05),
        at(screw / 2, top + 0.05),
        at(0, 0.4),
      ]).toEqual([false, true, true, false, true])
    }
  },
)

test("the stick's screws have 1.7 mm of wall all round, and its dome can tilt between the bosses", () => {
  const { frame, footprint } = fitting("stick")
  const centre = centreOf(footprint)
  const around = Array.from({ length: 24 }, (_, step) =>
    [Math.cos, Math.sin].map((of) => of((step * Math.PI) / 12)),
  )
  const isSolid = ([x, y], radius, depth) =>
    around.map(([across, up]) =>
      isSolidAt("control-panel", inSpace(frame, [x + radius * across, y + radius * up], depth)),
    )
  // An 8 mm screw passes through the stick's board, and goes 6.4 mm into a pilot hole of 2.55 mm.
  for (const hole of rectangle(centre, [20, 26.5]))
    for (const depth of [17.3, 14, 11]) expect(isSolid(hole, 2.55 / 2 + 1.7, depth)).not.toContain(false)
  const dome = manifold.Manifold.sphere(14, 96).translate(inSpace(frame, centre, 6.4))
  const behindPanel = mini
    .named("control-panel")
    .trimByPlane(frame.inwards, dot(frame.inwards, inSpace(frame, centre, 2.5)))
  expect(dome.minGap(behindPanel, 1)).toBeGreaterThan(0.2)
})

test("the right side's screws pass through it and grip in the body's posts", () => {
  const { right, posts } = mini.design.layout
  expect(posts).toHaveLength(3)
  for (const [y, z] of posts) {
    const at = (radius, depth) => inSpace(right, [y + radius, z], depth)
    expect([
      isSolidAt("right-side", at(3, 0.05)),
      isSolidAt("right-side", at(1.5, 3)),
      isSolidAt("right-side", at(2.2, 3)),
    ]).toEqual([false, false, true])
    expect([isSolidAt("body", at(0, 12)), isSolidAt("body", at(1.5, 12))]).toEqual([false, true])
  }
})

test("a USB plug of 11 by 7.5 mm reaches the Pico's socket from behind", () => {
  const { min, max } = mini.named("Pico").boundingBox()
  const plug = manifold.Manifold.cube([7.5, 30, 11], true).translate([
    max[0] - 1.5,
    max[1] + 15.5,
    (min[2] + max[2]) / 2,
  ])
  for (const part of ["body", "right-side"]) expect(plug.intersect(mini.named(part)).volume(), part).toBe(0)
})

test("the title stands out of the marquee, and reads the right way round", () => {
  const marquee = designPrintedMini(usual, titled("L")).parts.find(({ name }) => name === "marquee")
  const letter = solidOf(readStl(stlFile(marquee))).slice(2.8)
  const { min, max } = letter.bounds()
  const at = (across, up) => [min[0] + across * (max[0] - min[0]), min[1] + up * (max[1] - min[1])]
  expect(letter.windingNumber([at(0.2, 0.8), at(0.8, 0.05), at(0.8, 0.8)])).toEqual([1, 1, 0])
})

test.each([
  [56, 2],
  [100, 3],
  [172, 3],
])(
  "with an inner width of %i, each of the %i 3MF files fits a 180 mm bed, and they hold each part once",
  (innerWidth, count) => {
    const design = designPrintedMini({ ...usual, innerWidth }, titled("A"))
    const names = expectRunsToMatch(printFiles(design, titled("A")))
    expect([names.length, names.at(-1)]).toEqual([count, ["body"]])
    expect(names.flat().sort()).toEqual(["bezel", "body", "control-panel", "marquee", "right-side"])
  },
)

test.each([
  [{ innerWidth: 190 }, "does not fit a 180 mm printer"],
  [{ stick: { ...usual.stick, pinReach: 35 } }, "the stick's header runs into the screen"],
])("sizes that cannot be printed are refused: %j", (sizes, cause) => {
  expect(() => designPrintedMini({ ...usual, ...sizes }, titled("A"))).toThrow(cause)
})
