/** Writes a sheet as SVG and as DXF. */
import { DxfWriter, LWPolylineFlags, point2d, point3d, Units } from "@tarikjabiri/dxf"
import { lifeSize, tag } from "../../support/svg"
import { Hole, Point } from "../cabinet/part"
import { Line, Paths } from "./paths"
import { Sheet } from "./sheets"

type Shape = Hole | { line: Line }

interface Layer {
  name: string
  svgColour: string
  dxfColour: number
  shapesOf: (part: Paths) => Shape[]
}

/** The laser does the layers in this order, so that a part is still held by the sheet while its name and holes are made. */
export const LAYERS: Layer[] = [
  {
    name: "1-score",
    svgColour: "#0000ff",
    dxfColour: 5,
    shapesOf: ({ label }) => label.map((line) => ({ line })),
  },
  { name: "2-inner-cuts", svgColour: "#ff0000", dxfColour: 1, shapesOf: ({ holes }) => holes },
  {
    name: "3-outlines",
    svgColour: "#000000",
    dxfColour: 7,
    shapesOf: ({ outlines }) => outlines.map((corners) => ({ corners })),
  },
]

/** The width of a line, in millimetres. Some lasers' drivers cut only lines this thin, and engrave any that are thicker. */
const HAIRLINE = "0.025"

function toMicron(length: number): number {
  return Number(length.toFixed(3))
}

/** A sheet's y runs up, and an SVG's runs down. */
export function svgPath(shapes: Shape[], sheetHeight: number): string {
  const at = ([x, y]: Point): string => `${toMicron(x)} ${toMicron(sheetHeight - y)}`
  const pathOf = (shape: Shape): string => {
    if ("line" in shape) return `M${shape.line.map(at).join("L")}`
    if ("corners" in shape) return `M${shape.corners.map(at).join("L")}Z`
    // A circle is drawn as four arcs. With two, rounding their ends to a micron would visibly move their centres.
    const [[x, y], radius] = [shape.centre, toMicron(shape.diameter / 2)]
    const ends: Point[] = [
      [x, y + radius],
      [x - radius, y],
      [x, y - radius],
      [x + radius, y],
    ]
    return `M${at(ends[3])}${ends.map((end) => `A${radius} ${radius} 0 0 0 ${at(end)}`).join("")}Z`
  }
  return shapes.map(pathOf).join("")
}

export function sheetSvg({ size: [width, height], parts }: Sheet): string {
  const groups = LAYERS.map(({ name, svgColour, shapesOf }) => {
    const layer = { id: name, "inkscape:groupmode": "layer", "inkscape:label": name }
    const paths = parts
      .map(shapesOf)
      .filter((shapes) => shapes.length)
      .map((shapes) => tag("path", { d: svgPath(shapes, height) }))
    return tag("g", { ...layer, fill: "none", stroke: svgColour, "stroke-width": HAIRLINE }, ...paths)
  })
  return lifeSize(width, height, ...groups)
}

export function sheetDxf({ parts }: Sheet): string {
  const dxf = new DxfWriter()
  dxf.setUnits(Units.Millimeters)
  const at = ([x, y]: Point): ReturnType<typeof point3d> => point3d(toMicron(x), toMicron(y))
  for (const { name: layerName, dxfColour, shapesOf } of LAYERS) {
    dxf.addLayer(layerName, dxfColour)
    for (const shape of parts.flatMap(shapesOf)) {
      if ("line" in shape) dxf.addLine(at(shape.line[0]), at(shape.line[1]), { layerName })
      else if ("centre" in shape) dxf.addCircle(at(shape.centre), toMicron(shape.diameter / 2), { layerName })
      else {
        const vertices = shape.corners.map(([x, y]) => ({ point: point2d(toMicron(x), toMicron(y)) }))
        dxf.addLWPolyline(vertices, { layerName, flags: LWPolylineFlags.Closed })
      }
    }
  }
  return `${dxf.stringify()}\n`
}
