/** Designs a plywood cabinet for the given dimensions, or says why they will not go together. */
import { UserError } from "../../support/errors"
import { BARTOP } from "./bartop"
import { boxOf, separatingDirections } from "./boxes"
import { Dimensions } from "./dimensions"
import { ballastFor, fitBallast, plywoodGrams } from "./fittings"
import { MINI, YELLOW_MINI } from "./mini"
import { boundsOf, Cabinet, cornersOf, FINE_CIRCLE, Fitting, isInside, Part } from "./part"
import { areApartWithin } from "./regions"
import { crossPanels, profileOf, sides, sizeOf } from "./shell"
import { CabinetStyle } from "./style"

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
    const clashes = (box: (typeof boxes)[number]): boolean => !separatingDirections(boxes[index], box).length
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

function assemble(style: CabinetStyle, dimensions: Dimensions, hasCoin: boolean): Cabinet {
  const { sideMargin, push } = style
  const lengths = style.lengths(dimensions)
  const corners = profileOf(lengths)
  const panels = crossPanels(corners, dimensions, lengths.hiddenScreenFrame)
  const shell = { panels, sides: sides(corners, panels, dimensions, sideMargin) }
  const { fittings, coverPlates, roomForWeights: room } = style.fit(shell, dimensions, hasCoin)
  const parts = [...shell.sides, ...Object.values(panels), ...coverPlates]
  const size = sizeOf(parts, dimensions)
  const lever = Math.min(size[0], size[1]) / 2
  const ballast = room ? ballastFor(plywoodGrams(parts, dimensions), fittings[0], push, lever) : 0
  const weights = room ? fitBallast(room.panel, room.centre, room.size, ballast, dimensions) : []
  return { parts, fittings: [...fittings, ...weights], size, ballast, push, sideMargin }
}

/** Returns the cabinet, or throws an error that says why it will not go together. */
export function checked(cabinet: Cabinet, dimensions: Dimensions, name: string): Cabinet {
  const faults = [...faultsOf(cabinet, dimensions)]
  if (faults.length)
    throw new UserError(
      `with these sizes, in ${dimensions.thickness} mm sheet, the ${name} does not go together: ${faults.join("; ")}`,
    )
  return cabinet
}

export function designCabinet(dimensions: Dimensions, hasCoin = true): Cabinet {
  const mini = dimensions.holdsYellowDisplay ? YELLOW_MINI : MINI
  const cabinet = assemble(dimensions.style === "mini" ? mini : BARTOP, dimensions, hasCoin)
  return checked(cabinet, dimensions, dimensions.style)
}
