/** Parts laid out for a laser, each cut half a kerf outside its finished edge. */
import makerjs from "makerjs"
import { Hole, Part } from "./part"

type Flat = Pick<Part, "name" | "outline" | "holes">

const SHEET_WIDTH = 600
const SPACING = 4

function offsetPolygon(corners: number[][], outwards: number): makerjs.IModel {
  const polygon = new makerjs.models.ConnectTheDots(true, corners)
  const POINTED = 1
  return outwards ? makerjs.model.outline(polygon, Math.abs(outwards), POINTED, outwards < 0) : polygon
}

function holeModel(hole: Hole, kerf: number): makerjs.IModel {
  if ("corners" in hole) return offsetPolygon(hole.corners, -kerf / 2)
  return { paths: { circle: new makerjs.paths.Circle(hole.centre, (hole.diameter - kerf) / 2) } }
}

/** Holes come first, so that a laser that cuts in order does them while the part is still held. */
export function partModel({ outline, holes }: Flat, kerf: number): makerjs.IModel {
  const models = Object.fromEntries(holes.map((hole, index) => [`hole-${index}`, holeModel(hole, kerf)]))
  return makerjs.model.originate(
    makerjs.model.zero({ models: { ...models, outline: offsetPolygon(outline, kerf / 2) } }),
  )
}

/** In rows, tallest first. */
export function sheetOf(parts: Flat[], kerf: number): makerjs.IModel {
  const measured = parts.map((part) => {
    const model = partModel(part, kerf)
    const { width, height } = makerjs.measure.modelExtents(model)!
    return { name: part.name, model, width, height }
  })
  const models: Record<string, makerjs.IModel> = {}
  let [x, y, rowHeight] = [0, 0, 0]
  for (const { name, model, width, height } of measured.sort(
    (a, b) => Math.round(b.height) - Math.round(a.height),
  )) {
    if (x + width > SHEET_WIDTH) [x, y, rowHeight] = [0, y + rowHeight + SPACING, 0]
    models[name] = makerjs.model.move(model, [x, y])
    x += width + SPACING
    rowHeight = Math.max(rowHeight, height)
  }
  return { models, units: makerjs.unitType.Millimeter }
}

/** By file name. */
export function cutFiles(name: string, sheet: makerjs.IModel): Record<string, string> {
  const accuracy = 0.001
  return {
    [`${name}.svg`]: makerjs.exporter.toSVG(sheet, {
      accuracy,
      stroke: "#f00",
      strokeWidth: "0.1mm",
      scalingStroke: true,
    }),
    [`${name}.dxf`]: makerjs.exporter.toDXF(sheet, { accuracy, usePOLYLINE: true }),
  }
}
