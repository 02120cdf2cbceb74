/** Boxes at any angle, and a test for whether two of them overlap. */
import { boundsOf, dot, Frame, inSpace, Point, Vector } from "./part"

export interface Box {
  corners: Vector[]
  axes: Vector[]
}

export function boxOf(frame: Frame, points: Point[], from: number, to: number): Box {
  const [[left, bottom], [right, top]] = boundsOf(points)
  const corners = [left, right].flatMap((x) =>
    [bottom, top].flatMap((y) => [from, to].map((depth) => inSpace(frame, [x, y], depth))),
  )
  return { corners, axes: [frame.across, frame.up, frame.inwards] }
}

/**
 * Returns each direction in which all of `second` lies beyond `first`. There are none if they overlap. The boxes' own
 * axes are the only directions that need testing, because all of a cabinet's boxes share one axis.
 */
export function separatingDirections(first: Box, second: Box): Vector[] {
  const directions = [...first.axes, ...second.axes].flatMap((axis) => [
    axis,
    axis.map((value) => -value) as Vector,
  ])
  const along = ({ corners }: Box, direction: Vector): number[] =>
    corners.map((corner) => dot(corner, direction))
  return directions.filter(
    (direction) => Math.min(...along(second, direction)) > Math.max(...along(first, direction)) - 1e-6,
  )
}
