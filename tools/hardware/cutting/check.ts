/** Checks the packed sheets against the parts that were designed, so that a wrong file never reaches a laser. */
import { UserError } from "../../support/errors"
import { areaOf, cornersOf, dot, FINE_CIRCLE, FlatPart, Hole, Point, rectangle } from "../cabinet/part"
import { areApartWithin } from "../cabinet/regions"
import { Paths } from "./paths"
import { Sheet, SPACING } from "./sheets"

/** How far a path may be from where it belongs, on average along its length, in millimetres. */
const TOLERANCE = 0.001

function edgesOf(corners: Point[]): Point[] {
  return corners.map(([x, y], index) => [x - corners.at(index - 1)![0], y - corners.at(index - 1)![1]])
}

function perimeterOf(corners: Point[]): number {
  return edgesOf(corners).reduce((sum, edge) => sum + Math.hypot(...edge), 0)
}

/**
 * The area of a polygon once its edges have moved outwards: each edge adds a strip, and each corner adds or
 * takes away a kite. The formula is independent of the library whose result it checks.
 */
function areaAfterOffset(corners: Point[], distance: number): number {
  const edges = edgesOf(corners)
  const kites = edges.reduce((sum, edge, index) => {
    const before = edges.at(index - 1)!
    return sum + Math.tan(Math.atan2(before[0] * edge[1] - before[1] * edge[0], dot(before, edge)) / 2)
  }, 0)
  const area = areaOf(corners)
  return Math.abs(area) + perimeterOf(corners) * distance + Math.sign(area) * kites * distance ** 2
}

function isOffsetOf(path: Point[], finished: Point[], distance: number): boolean {
  const error = Math.abs(areaOf(path)) - areaAfterOffset(finished, distance)
  return Math.abs(error) < TOLERANCE * perimeterOf(finished)
}

function asPolygons(holes: Hole[]): Point[][] {
  return holes.map((hole) => cornersOf(hole, FINE_CIRCLE))
}

function faultOfPart(part: FlatPart, copies: Paths[], kerf: number): string | undefined {
  if (copies.length !== 1) return `is on the sheets ${copies.length} times`
  const [{ outlines, holes }] = copies
  if (outlines.length !== 1) return `has ${outlines.length} outlines`
  if (!isOffsetOf(outlines[0], part.outline, kerf / 2)) return "has an outline of the wrong size"
  if (holes.length !== part.holes.length)
    return `has ${holes.length} of its ${part.holes.length} holes, and each must be wider than the kerf`
  const [cut, finished] = [holes, part.holes].map(asPolygons)
  if (!cut.every((hole, index) => isOffsetOf(hole, finished[index], -kerf / 2)))
    return "has a hole of the wrong size"
  if (!areApartWithin(outlines[0], cut, kerf)) return "has a hole that crosses its outline or another hole"
  return undefined
}

function isWellPacked({ size, parts }: Sheet): boolean {
  const outlines = parts.flatMap((part) => part.outlines)
  return areApartWithin(rectangle([size[0] / 2, size[1] / 2], size), outlines, SPACING - TOLERANCE)
}

export function checkSheets(sheets: Sheet[], parts: FlatPart[], kerf: number): void {
  const placed = sheets.flatMap((sheet) => sheet.parts)
  const faults = parts.flatMap((part) => {
    const copies = placed.filter(({ name }) => name === part.name)
    const fault = faultOfPart(part, copies, kerf)
    return fault ? [`the ${part.name} ${fault}`] : []
  })
  for (const [index, sheet] of sheets.entries())
    if (!isWellPacked(sheet)) faults.push(`the parts on sheet ${index + 1} touch each other or its edge`)
  if (faults.length)
    throw new UserError(`the cut files failed their check, so nothing was written: ${faults.join("; ")}`)
}
