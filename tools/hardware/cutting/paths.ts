/** A part as the laser sees it: inner face up, and each cut half a kerf outside its finished edge. */
import makerjs from "makerjs"
import { dot, Flat, Hole, Part, Point } from "../cabinet/part"
import { labelOf } from "./label"

/** In the order of work, so that a part is still held while its name and its holes are done. */
export const LAYERS = [
  { name: "1-engrave", css: "#0000ff", dxf: 5 },
  { name: "2-inner-cuts", css: "#ff0000", dxf: 1 },
  { name: "3-outlines", css: "#000000", dxf: 7 },
]

function offsetPolygon(corners: Point[], outwards: number): makerjs.IModel {
  const polygon = new makerjs.models.ConnectTheDots(true, corners)
  const POINTED = 1
  return outwards ? makerjs.model.outline(polygon, Math.abs(outwards), POINTED, outwards < 0) : polygon
}

function holeModel(hole: Hole, kerf: number): makerjs.IModel {
  if ("corners" in hole) return offsetPolygon(hole.corners, -kerf / 2)
  return { paths: { circle: new makerjs.paths.Circle(hole.centre, (hole.diameter - kerf) / 2) } }
}

/** Its name then ends up out of sight. */
export function innerFace(part: Part): Flat {
  const {
    across: [ax, ay, az],
    up: [ux, uy, uz],
    inwards,
  } = part.frame
  if (dot([ay * uz - az * uy, az * ux - ax * uz, ax * uy - ay * ux], inwards) > 0) return part
  const mirror = ([x, y]: Point): Point => [-x, y]
  const holes = part.holes.map((hole) =>
    "corners" in hole ? { corners: hole.corners.map(mirror) } : { ...hole, centre: mirror(hole.centre) },
  )
  return { name: part.name, outline: part.outline.map(mirror), holes }
}

/** It has a model for each layer, under the layer's name. */
export function partModel(part: Flat, kerf: number): makerjs.IModel {
  const layers: makerjs.IModel[] = [
    { paths: Object.fromEntries(labelOf(part).map((ends, index) => [index, new makerjs.paths.Line(ends)])) },
    { models: Object.fromEntries(part.holes.map((hole, index) => [index, holeModel(hole, kerf)])) },
    offsetPolygon(part.outline, kerf / 2),
  ]
  return { models: Object.fromEntries(LAYERS.map(({ name }, index) => [name, layers[index]])) }
}
