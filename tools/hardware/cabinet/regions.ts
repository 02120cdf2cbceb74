/** Operations on whole polygons, done by Manifold. This module also runs in a browser. */
import loadManifold, { CrossSection as Region } from "manifold-3d"
import { areaOf, boundsOf, Point } from "./part"

export const manifold = await loadManifold()
manifold.setup()

const SEGMENTS_IN_A_CIRCLE = 48
/** A corner stays pointed unless its point would stand out by more than this many times the offset. */
const MITRE_LIMIT = 10

/** Manifold's objects are not garbage collected, so this frees each one that `work` passes to `keep`. */
function withRegions<Result>(work: (keep: (region: Region) => Region) => Result): Result {
  const regions: Region[] = []
  try {
    return work((region) => (regions.push(region), region))
  } finally {
    for (const region of regions) region.delete()
  }
}

function regionOf(corners: Point[]): Region {
  return manifold.CrossSection.nonZero([corners])
}

/** Moves every edge outwards, or inwards if the distance is negative. The result may be several polygons, or none. */
export function offsetPolygon(corners: Point[], distance: number, joins: "Miter" | "Round"): Point[][] {
  return withRegions((keep) =>
    keep(keep(regionOf(corners)).offset(distance, joins, MITRE_LIMIT, SEGMENTS_IN_A_CIRCLE)).toPolygons(),
  )
}

/** An overlap smaller than this, in square millimetres, is a rounding error. */
const NEGLIGIBLE_AREA = 1e-4

function sharedArea(first: Point[], second: Point[]): number {
  const [[lowA, highA], [lowB, highB]] = [first, second].map(boundsOf)
  if ([0, 1].some((axis) => lowA[axis] > highB[axis] || lowB[axis] > highA[axis])) return 0
  return withRegions((keep) => keep(keep(regionOf(first)).intersect(keep(regionOf(second)))).area())
}

export function overlap(first: Point[], second: Point[]): boolean {
  return sharedArea(first, second) > NEGLIGIBLE_AREA
}

/** Whether every polygon lies within the boundary, and at least `gap` from it and from the others. */
export function areApartWithin(boundary: Point[], polygons: Point[][], gap: number): boolean {
  return polygons.every((polygon, index) => {
    const [grown] = offsetPolygon(polygon, gap, "Round")
    return (
      Math.abs(areaOf(grown)) - sharedArea(grown, boundary) < NEGLIGIBLE_AREA &&
      !polygons.slice(index + 1).some((other) => overlap(grown, other))
    )
  })
}
