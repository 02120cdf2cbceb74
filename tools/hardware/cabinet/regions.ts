/** Operations on whole polygons, done by Manifold. */
import loadManifold, { CrossSection as Region } from "manifold-3d"
import { areaOf, boundsOf, Point } from "./part"

export const manifold = await loadManifold()
manifold.setup()

const SEGMENTS_IN_A_CIRCLE = 48
/** A corner stays pointed unless its point would stand out by more than this many times the offset. */
const MITRE_LIMIT = 10

const toFree: { delete(): void }[] = []

/** Marks one of Manifold's objects to be freed when the enclosing `withTemporaries` ends. */
export function temporary<Shape extends { delete(): void }>(shape: Shape): Shape {
  toFree.push(shape)
  return shape
}

/** Manifold's objects are not garbage collected, so all work with them goes through here. */
export function withTemporaries<Result>(work: () => Result): Result {
  const start = toFree.length
  try {
    return work()
  } finally {
    for (const shape of toFree.splice(start)) shape.delete()
  }
}

export function regionOf(...polygons: Point[][]): Region {
  const anticlockwise = polygons.map((corners) => (areaOf(corners) < 0 ? corners.toReversed() : corners))
  return temporary(manifold.CrossSection.nonZero(anticlockwise))
}

/** Moves every edge outwards, or inwards if the distance is negative. */
export function grown(region: Region, distance: number, joins: "Miter" | "Round" = "Miter"): Region {
  return temporary(region.offset(distance, joins, MITRE_LIMIT, SEGMENTS_IN_A_CIRCLE))
}

/** The result may be several polygons, or none. */
export function offsetPolygon(corners: Point[], distance: number, joins: "Miter" | "Round"): Point[][] {
  return withTemporaries(() => grown(regionOf(corners), distance, joins).toPolygons())
}

/** An overlap smaller than this, in square millimetres, is a rounding error. */
const NEGLIGIBLE_AREA = 1e-4

function sharedArea(first: Point[], second: Point[]): number {
  const [[lowA, highA], [lowB, highB]] = [first, second].map(boundsOf)
  if ([0, 1].some((axis) => lowA[axis] > highB[axis] || lowB[axis] > highA[axis])) return 0
  return withTemporaries(() => temporary(regionOf(first).intersect(regionOf(second))).area())
}

export function overlap(first: Point[], second: Point[]): boolean {
  return sharedArea(first, second) > NEGLIGIBLE_AREA
}

/** Whether every polygon lies within the boundary, and at least `gap` from it and from the others. */
export function areApartWithin(boundary: Point[], polygons: Point[][], gap: number): boolean {
  return polygons.every((polygon, index) => {
    const [withGap] = offsetPolygon(polygon, gap, "Round")
    return (
      Math.abs(areaOf(withGap)) - sharedArea(withGap, boundary) < NEGLIGIBLE_AREA &&
      !polygons.slice(index + 1).some((other) => overlap(withGap, other))
    )
  })
}
