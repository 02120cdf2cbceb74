/** Reads written cut files back, and checks them as a builder with a ruler would. */
import DxfParser from "dxf-parser"
import fc from "fast-check"
import { expect } from "vitest"
import { designCabinet } from "../../tools/hardware/cabinet/design"
import { loadDimensions } from "../../tools/hardware/cabinet/dimensions"
import { manifold } from "../../tools/hardware/cabinet/regions"
import { makeKit } from "../../tools/hardware/kit"

const LAYERS = ["1-score", "2-inner-cuts", "3-outlines"]

/** Each layer's shapes, with y running up. A shape that is not closed has `open` set. */
function readSvg(svg) {
  const [width, height] = /width="([\d.]+)mm" height="([\d.]+)mm" viewBox="0 0 \1 \2"/
    .exec(svg)
    .slice(1)
    .map(Number)
  const shapeOf = (path) => {
    const steps = path.match(/[MLA][^MLAZ]+/g).map((step) => step.slice(1).split(" ").map(Number))
    const points = steps.map((numbers) => [numbers.at(-2), height - numbers.at(-1)])
    if (path.includes("A")) return { centre: [points[1][0], points[0][1]], radius: steps[1][0] }
    return { points, open: !path.endsWith("Z") }
  }
  const groups = [...svg.matchAll(/<g id="([^"]+)"[^>]*>([^]*?)<\/g>/g)]
  const layers = groups.map(([, name, paths]) => [name, paths.match(/M[^M"]+/g).map(shapeOf)])
  return { size: [width, height], layers: Object.fromEntries(layers) }
}

function readDxf(dxf) {
  const { header, entities } = new DxfParser().parseSync(dxf)
  expect(header.$INSUNITS, "the units are millimetres").toBe(4)
  const layers = {}
  for (const { type, layer, vertices, center, radius, shape } of entities) {
    layers[layer] ??= []
    if (type === "CIRCLE") layers[layer].push({ centre: [center.x, center.y], radius })
    else layers[layer].push({ points: vertices.map(({ x, y }) => [x, y]), open: !shape })
  }
  return layers
}

function cornersOf({ points, centre, radius }) {
  const onCircle = (_, step) =>
    [0, 1].map((axis) => centre[axis] + radius * Math.sin((step / 16 + axis / 2) * Math.PI))
  return points ?? Array.from({ length: 32 }, onCircle)
}

function sidesOf(points) {
  return points.map(([x, y], index) => Math.hypot(x - points.at(index - 1)[0], y - points.at(index - 1)[1]))
}

const regionOf = (shapes) => manifold.CrossSection.evenOdd(shapes.map(cornersOf))
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
const largestDifference = (a, b) =>
  a.length === b.length ? Math.max(0, ...a.map((value, index) => Math.abs(value - b[index]))) : Infinity
const sorted = (numbers) => numbers.toSorted((a, b) => a - b)

/** The parts on one sheet, each with the holes and scored lines that lie inside it. */
function partsOnSheet(svg, dxf, bed) {
  const { size, layers } = readSvg(svg)
  const fromDxf = readDxf(dxf)
  expect([size, Object.keys(layers), Object.keys(fromDxf)]).toEqual([bed, LAYERS, LAYERS])
  const numbers = (sheet) => Object.values(sheet).flat().flatMap(Object.values).flat(2).map(Number)
  expect(largestDifference(numbers(layers), numbers(fromDxf)), "the SVG and the DXF agree").toBeLessThan(
    0.002,
  )

  const [lines, holes, outlines] = Object.values(layers)
  expect([...holes, ...outlines].filter(({ open }) => open)).toEqual([])
  const margins = outlines.flatMap(({ points }) =>
    points.flatMap(([x, y]) => [x, y, size[0] - x, size[1] - y]),
  )
  expect(Math.min(...margins)).toBeGreaterThan(3.99)
  const grown = outlines.map((outline) => regionOf([outline]).offset(0.7))
  expect(manifold.CrossSection.union(grown).decompose(), "the parts are apart").toHaveLength(outlines.length)

  const parts = outlines.map((outline) => {
    const within = (region) => (shape) => region.windingNumber(cornersOf(shape)).every(Boolean)
    const own = holes.filter(within(regionOf([outline])))
    return { outline, holes: own, lines: lines.filter(within(regionOf([outline, ...own]))) }
  })
  expect(sum(parts.map((part) => part.holes.length + part.lines.length))).toBe(holes.length + lines.length)
  return parts
}

function expectCutToSize(cut, { name, outline, holes }, kerf) {
  const area = regionOf([{ points: outline }]).area() + (sum(sidesOf(outline)) * kerf) / 2
  expect(Math.abs(regionOf([cut.outline]).area() - area), `the area of the ${name}`).toBeLessThan(0.5)
  // Every side of a slot, and every round hole, is cut one kerf smaller than it must end up.
  const written = cut.holes.flatMap(({ points, radius }) => (points ? sidesOf(points) : [2 * radius]))
  const wanted = holes.flatMap(({ corners, diameter }) => (corners ? sidesOf(corners) : [diameter]))
  const error = largestDifference(sorted(written), sorted(wanted.map((length) => length - kerf)))
  expect(error, `the holes of the ${name}`).toBeLessThan(0.002)
  expect(cut.lines.length, `the name on the ${name}`).toBeGreaterThan(20)
}

export function expectWholeCutFiles({ style, bed, ...overrides }) {
  const dimensions = loadDimensions(style, overrides)
  const { files, cut } = makeKit(dimensions, { bed, method: "cut" })
  const { sheets } = cut
  const read = (name) =>
    partsOnSheet(files[`cabinet/${name}.svg`], files[`cabinet/${name}.dxf`], sheets[0].size)
  const cuts = sheets.flatMap((_, index) => read(`sheet-${index + 1}`))
  const names = sheets.flatMap(({ parts }) => parts.map(({ name }) => name))
  const { parts } = designCabinet(dimensions)
  expect([cuts.length, names.toSorted()]).toEqual([parts.length, parts.map(({ name }) => name).sort()])
  for (const part of parts) expectCutToSize(cuts[names.indexOf(part.name)], part, dimensions.kerf)

  const named = (wanted) => parts.find(({ name }) => name === wanted)
  expectCutToSize(read("bezel")[0], named("bezel") ?? named("screen-frame"), dimensions.kerf)
  expectCutToSize(read("control-panel")[0], named("control-panel"), dimensions.kerf)
  expect(read("fit-test").map(({ holes }) => holes.length)).toEqual(expect.arrayContaining([6, 0]))
}

/** Returns the given number of seeded choices of thickness, kerf and bed for each screen of each cabinet. */
export function seededCabinets(countForEach, seed) {
  const choices = fc.record({
    thickness: fc.integer({ min: 2000, max: 6500 }).map((microns) => microns / 1000),
    kerf: fc.integer({ min: 0, max: 300 }).map((microns) => microns / 1000),
    bed: fc.constantFrom(undefined, [600, 400], [304.8, 508]),
  })
  const kinds = ["bartop", "mini"].flatMap((style) =>
    Object.keys(loadDimensions(style).screens).map((screen) => ({ style, screen })),
  )
  return kinds.flatMap((kind, index) =>
    fc
      .sample(choices, { seed: seed + index, numRuns: countForEach, unbiased: true })
      .map((sizes) => ({ ...kind, ...sizes })),
  )
}
