import { drawing, tag } from "../../support/svg"
import { LAYERS, svgPath } from "../cutting/files"
import { Sheet } from "../cutting/sheets"

const WIDTH = 600

/** A picture of a sheet for people to look at, since a cut file's hairlines hardly show on a screen. */
export function layoutPicture({ size: [width, height], parts }: Sheet): string {
  const scale = WIDTH / width
  const shapes = parts.flatMap((part) => {
    const [label, holes, outline] = LAYERS.map(({ shapesOf }) => svgPath(shapesOf(part), height))
    return [
      tag("path", { d: outline + holes, fill: "#f2d8a8", "fill-rule": "evenodd", stroke: "#7a5020" }),
      tag("path", { d: label, stroke: "#2038c0" }),
    ]
  })
  const group = tag("g", { transform: `scale(${scale.toFixed(4)})`, "stroke-width": 0.4 }, ...shapes)
  return drawing(WIDTH, height * scale, "#fff", group)
}
