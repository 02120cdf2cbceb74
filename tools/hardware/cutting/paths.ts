/** A part as the laser sees it: inner face up, and each cut half a kerf outside its finished edge. */
import { cross, dot, FlatPart, Hole, Part, Point } from "../cabinet/part"
import { offsetPolygon } from "../cabinet/regions"

export type Line = [Point, Point]

/** What the laser does for one part. */
export interface Paths {
  name: string
  /** The lines that spell the part's name. */
  label: Line[]
  holes: Hole[]
  /** There should be exactly one, which `checkSheets` confirms. */
  outlines: Point[][]
}

function movedHole(hole: Hole, move: (point: Point) => Point): Hole {
  return "corners" in hole ? { corners: hole.corners.map(move) } : { ...hole, centre: move(hole.centre) }
}

/** The part as seen from inside the cabinet, so that the name scored on it ends up out of sight. */
export function innerFace(part: Part): FlatPart {
  const { across, up, inwards } = part.frame
  if (dot(cross(across, up), inwards) > 0) return part
  const mirror = ([x, y]: Point): Point => [-x, y]
  const holes = part.holes.map((hole) => movedHole(hole, mirror))
  return { name: part.name, outline: part.outline.map(mirror), holes }
}

function narrowed(hole: Hole, kerf: number): Hole[] {
  if ("corners" in hole)
    return offsetPolygon(hole.corners, -kerf / 2, "Miter").map((corners) => ({ corners }))
  return hole.diameter > kerf ? [{ ...hole, diameter: hole.diameter - kerf }] : []
}

export function pathsFor({ name, outline, holes }: FlatPart, label: Line[], kerf: number): Paths {
  return {
    name,
    label,
    holes: holes.flatMap((hole) => narrowed(hole, kerf)),
    outlines: offsetPolygon(outline, kerf / 2, "Miter"),
  }
}

export function movedPaths({ name, label, holes, outlines }: Paths, move: (point: Point) => Point): Paths {
  return {
    name,
    label: label.map(([from, to]) => [move(from), move(to)]),
    holes: holes.map((hole) => movedHole(hole, move)),
    outlines: outlines.map((corners) => corners.map(move)),
  }
}
