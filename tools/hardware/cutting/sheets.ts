/** Packs parts onto as few sheets as it can. */
import { MaxRectsPacker } from "maxrects-packer"
import { UserError } from "../../support/errors"
import { seededRandom } from "../../support/random"
import { boundsOf, isInside, Point, rectangle } from "../cabinet/part"
import { offsetPolygon, overlap } from "../cabinet/regions"
import { ABOUT_UNITS } from "../lengths"
import { movedPaths, Paths } from "./paths"

const BED_MARGIN = 4
export const SPACING = 1.5
/** The packer's result depends on the order of the parts, so up to this many orders are tried. */
const MAX_ORDERS = 1000
const GAP_SEARCH_STEP = 4

export interface Sheet {
  size: Point
  /** Each part is in its place, measured from the sheet's bottom left corner. */
  parts: Paths[]
}

interface Piece {
  part: Paths
  size: Point
}

interface Place {
  x: number
  y: number
  data: Piece & { turned: boolean }
}

function pieceOf(part: Paths): Piece {
  const [low, high] = boundsOf(part.outlines.flat())
  return { part, size: [0, 1].map((axis) => Math.ceil((high[axis] - low[axis]) * 100) / 100) as Point }
}

function checkFit(pieces: Piece[], bed: Point): void {
  const [short, long] = bed.map((length) => length - 2 * BED_MARGIN).sort((a, b) => a - b)
  const tooLarge = pieces.filter(({ size }) => Math.min(...size) > short || Math.max(...size) > long)
  if (!tooLarge.length) return
  const named = tooLarge.map(({ part, size }) => `the ${part.name} is ${size.map(Math.ceil).join(" x ")} mm`)
  const least = [Math.max, Math.min].map((sideOf) =>
    Math.ceil(Math.max(...pieces.map(({ size }) => sideOf(...size))) + 2 * BED_MARGIN),
  )
  throw new UserError(
    `a bed of ${bed.join(" x ")} mm, less a margin of ${BED_MARGIN} mm, is too small: ${named.join(", ")}. ` +
      `The smallest bed that holds every part is ${least.join("x")}. ${ABOUT_UNITS}; write inches like 12x20in`,
  )
}

/** Returns the places on each sheet. The first order puts the largest parts first, and later ones are more and more shuffled. */
function packInOrder(pieces: Piece[], room: Point, order: number, random: () => number): Place[][] {
  const packer = new MaxRectsPacker(...room, SPACING, { smart: false, pot: false })
  const fits = ([across, up]: number[]): boolean => across <= room[0] && up <= room[1]
  const ranked = pieces.map(({ part, size }) => {
    const turned = !fits(size) || (fits(size.toReversed()) && order % 2 === 1 && random() < 0.3)
    const [across, up] = turned ? size.toReversed() : size
    return {
      across,
      up,
      data: { part, size, turned },
      rank: across * up * (1 + (5 * random() * order) / MAX_ORDERS),
    }
  })
  for (const { across, up, data } of ranked.sort((a, b) => b.rank - a.rank)) packer.add(across, up, data)
  return packer.bins.map(({ rects }) => rects)
}

function boxArea(pieces: Piece[]): number {
  return pieces.reduce((sum, { size }) => sum + size[0] * size[1], 0)
}

/** Packs the parts' bounding boxes on the fewest sheets, with as little as it can on the last. */
function packBoxes(pieces: Piece[], room: Point): Place[][] {
  const fewestPossible = Math.ceil(boxArea(pieces) / room[0] / room[1])
  const cost = (sheets: Place[][]): number =>
    sheets.length + boxArea(sheets.at(-1)!.map(({ data }) => data)) / room[0] / room[1]
  const random = seededRandom(1)
  let best = packInOrder(pieces, room, 0, random)
  for (let order = 1; order < MAX_ORDERS && best.length > fewestPossible; order++) {
    const sheets = packInOrder(pieces, room, order, random)
    if (cost(sheets) < cost(best)) best = sheets
  }
  return best
}

function placed({ x, y, data: { part, turned } }: Place): Paths {
  const upright = turned ? movedPaths(part, ([across, up]) => [-up, across]) : part
  const [[left, bottom]] = boundsOf(upright.outlines.flat())
  return movedPaths(upright, ([across, up]) => [across - left + BED_MARGIN + x, up - bottom + BED_MARGIN + y])
}

/** Looks for room between the real outlines of a sheet's parts, such as the hollow above a side's control panel. */
function gapFor(piece: Piece, parts: Paths[], room: Point): Place | undefined {
  const taken = parts.flatMap(({ outlines }) => offsetPolygon(outlines[0], SPACING, "Miter"))
  for (const turned of [false, true]) {
    const size = (turned ? piece.size.toReversed() : piece.size) as Point
    for (let y = 0; y + size[1] <= room[1]; y += GAP_SEARCH_STEP) {
      for (let x = 0; x + size[0] <= room[0]; x += GAP_SEARCH_STEP) {
        const box = rectangle([BED_MARGIN + x + size[0] / 2, BED_MARGIN + y + size[1] / 2], size)
        // Most places fail on a corner, which is far quicker to test than the whole box.
        if (taken.some((outline) => box.some((corner) => isInside(corner, outline)))) continue
        if (!taken.some((outline) => overlap(box, outline))) return { x, y, data: { ...piece, turned } }
      }
    }
  }
  return undefined
}

/** Does without the last sheet, if all of its parts fit into gaps on the others. */
function withoutLastSheet(sheets: Paths[][], room: Point): Paths[][] | undefined {
  const others = sheets.slice(0, -1).map((parts) => [...parts])
  for (const piece of sheets.at(-1)!.map(pieceOf)) {
    const isPlaced = others.some((parts) => {
      const place = gapFor(piece, parts, room)
      return place && parts.push(placed(place))
    })
    if (!isPlaced) return undefined
  }
  return others
}

export function packSheets(parts: Paths[], bed: Point): Sheet[] {
  const pieces = parts.map(pieceOf)
  checkFit(pieces, bed)
  const room = bed.map((length) => length - 2 * BED_MARGIN) as Point
  const sheets = packBoxes(pieces, room).map((places) => places.map(placed))
  return (withoutLastSheet(sheets, room) ?? sheets).map((placedParts) => ({ size: bed, parts: placedParts }))
}
