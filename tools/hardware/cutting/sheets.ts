/** Parts packed onto a cutter's bed, and the files for each sheet. */
import makerjs from "makerjs"
import packing from "maxrects-packer"
import { UserError } from "../../support/errors"
import { seededRandom } from "../../support/random"
import { lifeSize, tag } from "../../support/svg"
import { Flat, Point } from "../cabinet/part"
import { LAYERS, partModel } from "./paths"

export const BED_MARGIN = 4
const SPACING = 1.5
/** The packer is greedy, so it is given the parts in this many orders. */
const ORDERS = 3000
const ACCURACY = 0.001

export interface Sheet {
  size: Point
  /** By name, in place. */
  parts: Record<string, makerjs.IModel>
}

interface Placed {
  x: number
  y: number
  data: { name: string; turned: boolean }
}

function sizeOf(model: makerjs.IModel): Point {
  const { width, height } = makerjs.measure.modelExtents(model)!
  return [width, height].map((length) => Math.ceil(length * 100) / 100) as Point
}

function checkFit(sizes: [string, Point][], bed: Point): void {
  const [short, long] = bed.map((length) => length - 2 * BED_MARGIN).sort((a, b) => a - b)
  const tooLarge = sizes.filter(([, size]) => Math.min(...size) > short || Math.max(...size) > long)
  if (!tooLarge.length) return
  const named = tooLarge.map(([name, size]) => `the ${name} is ${size.map(Math.ceil).join(" x ")} mm`)
  throw new UserError(
    `a bed of ${bed.join(" x ")} mm, less a margin of ${BED_MARGIN} mm, is too small: ${named.join(", ")}`,
  )
}

function fewestSheets(sizes: [string, Point][], [width, height]: Point): Placed[][] {
  const random = seededRandom(1)
  const attempts = Array.from({ length: ORDERS }, (_, attempt) => {
    const packer = new packing.MaxRectsPacker(width - 2 * BED_MARGIN, height - 2 * BED_MARGIN, SPACING, {
      smart: false,
      pot: false,
    })
    const pieces = sizes.map(([name, size]) => {
      const fits = ([across, up]: number[]): boolean => across <= packer.width && up <= packer.height
      const turned = !fits(size) || (fits(size.toReversed()) && attempt % 2 === 1 && random() < 0.3)
      const [across, up] = turned ? size.toReversed() : size
      return {
        across,
        up,
        data: { name, turned },
        rank: across * up * (1 + (5 * random() * attempt) / ORDERS),
      }
    })
    for (const { across, up, data } of pieces.sort((a, b) => b.rank - a.rank)) packer.add(across, up, data)
    return packer.bins.map(({ rects }) => rects)
  })
  return attempts.reduce((best, bins) => (bins.length < best.length ? bins : best))
}

export function packSheets(parts: Flat[], kerf: number, bed: Point): Sheet[] {
  const models = new Map(parts.map((part) => [part.name, partModel(part, kerf)]))
  const sizes = [...models].map(([name, model]): [string, Point] => [name, sizeOf(model)])
  checkFit(sizes, bed)
  return fewestSheets(sizes, bed).map((pieces) => {
    const placed = pieces.map(({ x, y, data }) => {
      const { name, turned } = data
      const model = makerjs.model.zero(makerjs.model.rotate(models.get(name)!, turned ? 90 : 0))
      return [
        name,
        makerjs.model.originate(makerjs.model.moveRelative(model, [BED_MARGIN + x, BED_MARGIN + y])),
      ]
    })
    return { size: bed, parts: Object.fromEntries(placed) as Sheet["parts"] }
  })
}

/** The library puts every circle after every outline, so each layer's entities are made alone. */
function dxfOf(layers: makerjs.IModel[]): string {
  const layerOptions = Object.fromEntries(LAYERS.map(({ name, dxf }) => [name, { color: dxf }]))
  const sections = (models: makerjs.IModel[]): string[] =>
    makerjs.exporter
      .toDXF(
        { units: makerjs.unitType.Millimeter, models: Object.fromEntries(models.entries()) },
        { accuracy: ACCURACY, usePOLYLINE: true, layerOptions },
      )
      .split(/(?<=ENTITIES\n)|(?=0\nENDSEC\n0\nEOF)/)
  const [head, ...rest] = sections(layers)
  return head + layers.flatMap((layer) => sections([layer]).slice(1, -1)).join("") + rest.at(-1)
}

/** By file name. */
export function sheetFiles(name: string, { size: [width, height], parts }: Sheet): Record<string, string> {
  const layers = LAYERS.map((layer) => ({
    ...layer,
    models: Object.fromEntries(
      Object.entries(parts).map(([part, model]) => [part, model.models![layer.name]]),
    ),
  }))
  const groups = layers.map(({ name: id, css, models }) =>
    tag(
      "g",
      {
        id,
        "inkscape:groupmode": "layer",
        "inkscape:label": id,
        fill: "none",
        stroke: css,
        "stroke-width": 0.2,
      },
      ...Object.values(models).flatMap((model) => {
        const d = makerjs.exporter.toSVGPathData(model, {
          byLayers: false,
          origin: [0, height],
          accuracy: ACCURACY,
        }) as string
        return d ? [tag("path", { d })] : []
      }),
    ),
  )
  return {
    [`${name}.svg`]: lifeSize(width, height, ...groups),
    [`${name}.dxf`]: dxfOf(layers.map(({ name: layer, models }) => ({ layer, models }))),
  }
}
