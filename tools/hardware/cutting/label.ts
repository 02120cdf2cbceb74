/** A part's name, as lines for the laser to score. They are the game's own letters, so no font need be installed. */
import { glyph } from "../../content/art/font"
import { boundsOf, centreOf, cornersOf, FlatPart, isInside, Point, rectangle } from "../cabinet/part"
import { runsOf } from "../pictures/runs"

/** The sizes of a pixel to try, in millimetres, from the largest. */
const PIXELS = [0.6, 0.45, 0.35, 0.25]
const MARGIN = 1.5

function isClear({ outline, holes }: FlatPart, area: Point[]): boolean {
  const [[left, bottom], [right, top]] = boundsOf(area)
  const missesHole = ([[holeLeft, holeBottom], [holeRight, holeTop]]: Point[]): boolean =>
    holeLeft > right || holeRight < left || holeBottom > top || holeTop < bottom
  return (
    area.every((corner) => isInside(corner, outline)) &&
    holes.every((hole) => missesHole(boundsOf(cornersOf(hole))))
  )
}

/** Finds the free area of this size that is nearest to the middle of the part. */
function placeFor(part: FlatPart, [width, height]: Point): Point | undefined {
  const [[left, bottom], [right, top]] = boundsOf(part.outline)
  const [middleX, middleY] = centreOf(part.outline)
  const places: { at: Point; distance: number }[] = []
  for (let x = left; x < right; x += 2)
    for (let y = bottom; y < top; y += 0.5)
      places.push({ at: [x, y], distance: Math.hypot(x - middleX, y - middleY) })
  return places
    .sort((a, b) => a.distance - b.distance)
    .find(({ at }) => isClear(part, rectangle(at, [width + MARGIN, height + MARGIN])))?.at
}

export function labelOf(part: FlatPart): [Point, Point][] {
  const words = part.name.toUpperCase().replaceAll("-", " ")
  const letters = [...words].map(glyph).reduce((left, right) => left.beside(right, 0))
  for (const pixel of PIXELS) {
    const place = placeFor(part, [letters.width * pixel, letters.height * pixel])
    if (!place) continue
    const at = (column: number, row: number): Point => [
      place[0] + (column - letters.width / 2) * pixel,
      place[1] + (letters.height / 2 - row - 1) * pixel,
    ]
    return runsOf(letters).map(({ x, y, length }) => [at(x, y), at(x + length, y)])
  }
  return []
}
