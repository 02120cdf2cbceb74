/** Boxes at any angle, and what lies between two of them. */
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

/** Each direction in which all of `second` lies beyond `first`. There are none if they overlap, since a cabinet's boxes share an axis. */
export function waysApart(first: Box, second: Box): Vector[] {
  const ways = [...first.axes, ...second.axes].flatMap((axis) => [
    axis,
    axis.map((value) => -value) as Vector,
  ])
  const along = ({ corners }: Box, way: Vector): number[] => corners.map((corner) => dot(corner, way))
  return ways.filter((way) => Math.min(...along(second, way)) > Math.max(...along(first, way)) - 1e-6)
}
