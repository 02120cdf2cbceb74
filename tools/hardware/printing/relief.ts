/** The title as outlines, to be raised on the printed marquee. */
import type { Artwork } from "../../content/art/pictures"
import { Point, rectangle } from "../cabinet/part"
import { regionOf } from "../cabinet/regions"
import { runsOf } from "../pictures/runs"
import { fittedTitle } from "../pictures/title"
import { Region } from "./solids"

/** The title's dots are too fine for a nozzle, so each grows by this many pixels and merges with its neighbours. */
const SPREAD = 0.6

export function titleRelief(artwork: Artwork, centre: Point, room: Point): Region {
  const { bitmap, scale } = fittedTitle(artwork, room)
  const { left, top, width, height } = bitmap.inkedBounds()
  const rectangles = runsOf(bitmap).map(({ x, y, length }) =>
    rectangle(
      [
        centre[0] + (x + length / 2 - left - width / 2) * scale,
        centre[1] - (y + 0.5 - top - height / 2) * scale,
      ],
      [(length + 2 * SPREAD) * scale, (1 + 2 * SPREAD) * scale],
    ),
  )
  return regionOf(...rectangles)
}
