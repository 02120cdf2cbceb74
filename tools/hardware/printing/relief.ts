/** The title as outlines, to be raised on the printed marquee. */
import type { Artwork } from "../../content/art/pictures"
import { CLEAR } from "../../support/bitmap"
import { Point, rectangle } from "../cabinet/part"
import { regionOf } from "../cabinet/regions"
import { fittedTitle } from "../pictures/title"
import { Region } from "./solids"

/** The title's dots are too fine for a nozzle, so each grows by this many pixels and merges with its neighbours. */
const SPREAD = 0.6

export function titleRelief(artwork: Artwork, centre: Point, room: Point): Region {
  const { bitmap, scale } = fittedTitle(artwork, room)
  const { left, top, width, height } = bitmap.inkedBounds()
  const squares = bitmap.letters().flatMap((letter, index) => {
    if (letter === CLEAR) return []
    const x = (index % bitmap.width) + 0.5 - left - width / 2
    const y = Math.floor(index / bitmap.width) + 0.5 - top - height / 2
    const side = (1 + 2 * SPREAD) * scale
    return [rectangle([centre[0] + x * scale, centre[1] - y * scale], [side, side])]
  })
  return regionOf(...squares)
}
