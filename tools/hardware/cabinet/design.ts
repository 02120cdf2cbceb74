/** A cabinet for the given dimensions, or the reasons why they will not go together. */
import { UserError } from "../../support/errors"
import { designBartop } from "./bartop"
import { boxOf, waysApart } from "./boxes"
import { Dimensions } from "./dimensions"
import { designMini } from "./mini"
import { boundsOf, Cabinet, cornersOf, FINE_CIRCLE, Fitting, isInside, Part } from "./part"
import { areApartWithin } from "./regions"

/** The narrowest strip of sheet that may be left beside a hole. */
const NARROWEST_STRIP = 1.5

function hasWeakHole({ outline, holes }: Part): boolean {
  const polygons = holes.map((hole) => cornersOf(hole, FINE_CIRCLE))
  return !areApartWithin(outline, polygons, NARROWEST_STRIP)
}

/** Whether the fitting goes through an opening in this part. */
function passesThrough({ footprint, frame }: Fitting, part: Part): boolean {
  return (
    frame.up === part.frame.up &&
    part.holes.some((hole) => footprint.every((corner) => isInside(corner, cornersOf(hole))))
  )
}

function* faultsOf({ parts, fittings }: Cabinet, { thickness, innerWidth }: Dimensions): Generator<string> {
  for (const part of parts)
    if (hasWeakHole(part))
      yield `a hole in the ${part.name} leaves under ${NARROWEST_STRIP} mm of sheet beside it`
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
