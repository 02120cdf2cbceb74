/** A cabinet for the given dimensions, or the reasons why they will not go together. */
import { UserError } from "../../support/errors"
import { designBartop } from "./bartop"
import { boxOf, waysApart } from "./boxes"
import { Dimensions } from "./dimensions"
import { designMini } from "./mini"
import { boundsOf, Cabinet, cornersOf, Fitting, Part, Point } from "./part"

/** The least sheet that is left beside a hole. */
export const WEB = 1.5

function distanceToEdge([x, y]: Point, corners: Point[]): number {
  const distances = corners.map(([fromX, fromY], index) => {
    const [runX, runY] = [corners.at(index - 1)![0] - fromX, corners.at(index - 1)![1] - fromY]
    const along = Math.min(
      Math.max(((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2), 0),
      1,
    )
    return Math.hypot(x - fromX - along * runX, y - fromY - along * runY)
  })
  return Math.min(...distances)
}

export function isInside([x, y]: Point, corners: Point[]): boolean {
  const crossings = corners.filter(([fromX, fromY], index) => {
    const [toX, toY] = corners.at(index - 1)!
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)
  })
  return crossings.length % 2 === 1
}

function hasWeakHole({ outline, holes }: Part): boolean {
  const rings = holes.map(cornersOf)
  // A round hole's corners lie a little inside it.
  const isClear = (point: Point, ring: Point[]): boolean =>
    isInside(point, ring) === (ring === outline) && distanceToEdge(point, ring) >= WEB + 0.1
  return rings.some(
    (ring) =>
      !ring.every((point) => [outline, ...rings].every((other) => other === ring || isClear(point, other))),
  )
}

/** Whether it goes through an opening in this part. */
function passesThrough({ footprint, frame }: Fitting, part: Part): boolean {
  return (
    frame.up === part.frame.up &&
    part.holes.some((hole) => footprint.every((corner) => isInside(corner, cornersOf(hole))))
  )
}

function* faultsOf({ parts, fittings }: Cabinet, { thickness, innerWidth }: Dimensions): Generator<string> {
  for (const part of parts)
    if (hasWeakHole(part)) yield `a hole in the ${part.name} leaves under ${WEB} mm of sheet beside it`
  const boxes = fittings.map(({ frame, footprint, from, to }) => boxOf(frame, footprint, from, to))
  for (const [index, each] of fittings.entries()) {
    const clashes = (box: (typeof boxes)[number]): boolean => !waysApart(boxes[index], box).length
    const panels = parts.filter((part) => !part.slots.length && !passesThrough(each, part))
    const struck = [
      ...panels.filter(({ frame, outline }) => clashes(boxOf(frame, outline, 0, thickness))),
      ...fittings.filter((_, other) => other > index && clashes(boxes[other])),
    ].map(({ name }) => name)
    const [[left], [right]] = boundsOf(each.footprint)
    if (Math.max(-left, right) > innerWidth / 2) struck.push("sides")
    if (struck.length) yield `the ${each.name} runs into the ${struck.join(" and the ")}`
  }
}

export function designCabinet(dimensions: Dimensions, hasCoin = true): Cabinet {
  const cabinet = (dimensions.style === "mini" ? designMini : designBartop)(dimensions, hasCoin)
  const faults = [...faultsOf(cabinet, dimensions)]
  if (faults.length)
    throw new UserError(
      `with these sizes, in ${dimensions.thickness} mm sheet, the ${dimensions.style} does not go together: ${faults.join("; ")}`,
    )
  return cabinet
}
