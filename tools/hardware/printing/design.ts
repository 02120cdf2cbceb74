/** The mini for a 3D printer: five parts that need no supports, or the reasons why they will not go together. */
import type { Artwork } from "../../content/art/pictures"
import { UserError } from "../../support/errors"
import { Dimensions } from "../cabinet/dimensions"
import { ballastFor } from "../cabinet/fittings"
import { PUSH } from "../cabinet/mini-fittings"
import { boundsOf, cross, dot, Frame, Point, scaled, Vector } from "../cabinet/part"
import { temporary, withTemporaries } from "../cabinet/regions"
import { solidOfFitting } from "./bought"
import { fittingNamed, fitWeights, layOut, Layout, SIDE } from "./layout"
import { bezel, controlPanel, marquee } from "./plates"
import { body, rightSide, sideOutline } from "./shell"
import { Mesh, meshOf, movedMesh, sharedVolume, Solid } from "./solids"

/** Every part fits a printer whose bed is this many millimetres each way. */
export const PRINT_BED = 180
/** The density of PLA, in grams per cubic millimetre. */
const PLA = 0.00124
/** Walls this thin print almost solid. This share allows for the infill in the sides. */
const FILL = 0.8
/** An overlap smaller than this, in cubic millimetres, is a rounding error. */
const NEGLIGIBLE_VOLUME = 0.01

export interface PrintedPart {
  name: string
  /** The part in its place in the cabinet. */
  mesh: Mesh
  /** The printer's origin and axes, in the cabinet's coordinates. `inwards` points up from the bed. */
  bed: Frame
}

export interface PrintedCabinet {
  layout: Layout
  parts: PrintedPart[]
  /** The bought parts in their places, each with the name of the panel that holds it. */
  fittings: { name: string; on: string; mesh: Mesh }[]
  size: Vector
  /** An estimate of the filament that it takes. */
  grams: number
  /** The weight to add, in grams, so that a push on the stick does not tip it over. */
  ballast: number
}

interface NamedSolid {
  name: string
  solid: Solid
}

/** Axes that put the part's lowest corner at the printer's origin, with `upwards` pointing away from the bed. */
function bedUnder({ vertices }: Mesh, up: Vector, upwards: Vector): Frame {
  const axes = [cross(up, upwards), up, upwards]
  const least = axes.map((axis) =>
    vertices.reduce((low, vertex) => Math.min(low, dot(vertex, axis)), Infinity),
  )
  const origin = [0, 1, 2].map((coordinate) =>
    dot(
      least,
      axes.map((axis) => axis[coordinate]),
    ),
  ) as Vector
  return { origin, across: axes[0], up, inwards: upwards }
}

/** The part as it lies on the printer's bed. */
export function asPrinted({ mesh, bed: { origin, across, up, inwards } }: PrintedPart): Mesh {
  return movedMesh(
    mesh,
    (vertex) => [across, up, inwards].map((axis) => dot(vertex, axis) - dot(origin, axis)) as Vector,
  )
}

export function sizeOnBed(part: PrintedPart): Point {
  return boundsOf(asPrinted(part).vertices.map(([x, y]) => [x, y]))[1]
}

function* faultsOf(parts: NamedSolid[], fittings: NamedSolid[]): Generator<string> {
  for (const { name, solid } of parts)
    if (solid.decompose().map(temporary).length !== 1) yield `the ${name} is not in one piece`
  // The stick's cap and header are joined to the stick, so they may overlap it.
  const isStick = ({ name }: NamedSolid): boolean => /^(stick|cap)/.test(name)
  const all = [...fittings, ...parts]
  for (const [index, each] of all.entries()) {
    const struck = all
      .slice(index + 1)
      .filter(
        (other) =>
          !(isStick(each) && isStick(other)) && sharedVolume(each.solid, other.solid) > NEGLIGIBLE_VOLUME,
      )
    if (struck.length)
      yield `the ${each.name} runs into the ${struck.map(({ name }) => name).join(" and the ")}`
  }
}

export function designPrintedMini(dimensions: Dimensions, artwork: Artwork, hasCoin = true): PrintedCabinet {
  const layout = layOut(dimensions, hasCoin)
  const { panels, left, right } = layout
  const [[front, bottom], [back, top]] = boundsOf(sideOutline(layout))
  const size: Vector = [dimensions.innerWidth + 2 * SIDE, back - front, top - bottom]
  if (Math.max(...size) > PRINT_BED)
    throw new UserError(
      `with these sizes the printed mini is ${size.map(Math.ceil).join(" x ")} mm, which does not fit a ${PRINT_BED} mm printer`,
    )

  return withTemporaries(() => {
    const faceDown = ({ up, inwards }: Frame): Vector[] => [up, inwards]
    const faceUp = ({ up, inwards }: Frame): Vector[] => [up, scaled(inwards, -1)]
    const solids = [
      { name: "body", solid: body(layout), axes: faceDown(left) },
      { name: "right-side", solid: rightSide(layout), axes: faceDown(right) },
      { name: "bezel", solid: bezel(layout), axes: faceDown(panels["screen-frame"].frame) },
      { name: "control-panel", solid: controlPanel(layout), axes: faceDown(panels["control-panel"].frame) },
      { name: "marquee", solid: marquee(layout, artwork), axes: faceUp(panels.marquee.frame) },
    ]
    const grams = solids.reduce((sum, { solid }) => sum + solid.volume() * PLA * FILL, 0)
    const ballast = ballastFor(grams, fittingNamed(layout, "cap"), PUSH, size[0] / 2)
    const fittings = [...layout.fittings, ...fitWeights(layout, ballast)].map((each) => ({
      ...each,
      solid: solidOfFitting(each, layout),
    }))

    const faults = [...faultsOf(solids, fittings)]
    if (faults.length)
      throw new UserError(`with these sizes the printed mini does not go together: ${faults.join("; ")}`)
    return {
      layout,
      parts: solids.map(({ name, solid, axes: [up, upwards] }) => {
        const mesh = meshOf(solid)
        return { name, mesh, bed: bedUnder(mesh, up, upwards) }
      }),
      fittings: fittings.map(({ name, on, solid }) => ({ name, on, mesh: meshOf(solid) })),
      size,
      grams: Math.ceil(grams),
      ballast,
    }
  })
}
