/** The title as outlines, to be raised on the printed marquee. */
import { Bitmap, CLEAR } from "../../support/bitmap"
import { boundsOf, Point, rectangle } from "../cabinet/part"
import { regionOf } from "../cabinet/regions"
import { titleInDots } from "../pictures/title"
import { Region } from "./solids"

/** The title's dots are too fine for a nozzle, so each grows by this many pixels and merges with its neighbours. */
const SPREAD = 0.6
const LINE_GAP = 6

/** A rectangle for each run of pixels. The lines are centred, and go downwards from y = 0. */
function rectanglesOf(lines: Bitmap[]): Point[][] {
  let top = 0
  return lines.flatMap((line) => {
    const inked = line.inkedBounds()
    const [middle, lineTop] = [inked.left + inked.width / 2, top - inked.top]
    top += inked.height + LINE_GAP
    const pixels = line
      .letters()
      .map((letter) => (letter === CLEAR ? " " : "#"))
      .join("")
    return Array.from({ length: line.height }, (_, row) =>
      [...pixels.slice(row * line.width, (row + 1) * line.width).matchAll(/#+/g)].map(
        ({ index, 0: { length } }) =>
          rectangle([index + length / 2 - middle, -lineTop - row], [length + 2 * SPREAD, 1 + 2 * SPREAD]),
      ),
    ).flat()
  })
}

/** The title is set on one line or on two, whichever gives the larger letters. */
export function titleRelief(title: string, centre: Point, room: Point): Region {
  const words = title.trim().split(/\s+/)
  const settings = words.map((_, count) => {
    const lines = [words.slice(0, count), words.slice(count)].filter((line) => line.length)
    const rectangles = rectanglesOf(lines.map((line) => titleInDots(line.join(" "))))
    const [[left, bottom], [right, top]] = boundsOf(rectangles.flat())
    return {
      rectangles,
      middle: (bottom + top) / 2,
      scale: Math.min(room[0] / (right - left), room[1] / (top - bottom)),
    }
  })
  const [{ rectangles, middle, scale }] = settings.sort((a, b) => b.scale - a.scale)
  const place = ([x, y]: Point): Point => [centre[0] + x * scale, centre[1] + (y - middle) * scale]
  return regionOf(...rectangles.map((corners) => corners.map(place)))
}
