/** The box for a second stick. It is made as a cabinet is: four panels whose tabs go into two sides. */
import { checked } from "./design"
import { Dimensions, loadDimensions } from "./dimensions"
import { fitStick } from "./fittings"
import { Cabinet, Point, rectangle } from "./part"
import { loopOfPanels, sides, sizeOf } from "./shell"

const PANEL_NAMES = ["box-front", "box-top", "box-back", "box-base"] as const
const CLEARANCE = 8
const SIDE_MARGIN = 6
/** The room in front of the stick's plate and behind it, for the heel of a hand and for the connectors. */
const SPARE_DEPTH = 60
const CABLE_HOLE = 8
const TIE_SLOT: Point = [4, 2]

export interface StickBox extends Cabinet {
  dimensions: Dimensions
}

/** The box is cut from the same sheet as the cabinet. It holds an arcade stick even if the cabinet is a mini. */
export function designStickBox(cabinet: Dimensions): StickBox {
  const { stick } = cabinet.style === "bartop" ? cabinet : loadDimensions("bartop")
  const dimensions = { ...cabinet, stick, innerWidth: stick.plate[0] + 2 * CLEARANCE }
  const [depth, height] = [stick.plate[1] + SPARE_DEPTH, stick.depth + 2 * cabinet.thickness + CLEARANCE]
  const corners: Point[] = [
    [0, 0],
    [0, height],
    [depth, height],
    [depth, 0],
  ]
  const panels = loopOfPanels(PANEL_NAMES, corners, dimensions)
  const { "box-top": top, "box-back": back } = panels
  const fittings = fitStick(top, [0, top.length / 2], dimensions)
  back.holes.push(
    { centre: [0, back.length / 2], diameter: CABLE_HOLE },
    ...[-5, 5].map((offset) => ({
      corners: rectangle([2 * CABLE_HOLE, back.length / 2 + offset], TIE_SLOT),
    })),
  )
  const ends = sides(corners, panels, dimensions, SIDE_MARGIN).map((side) => ({
    ...side,
    name: `box-${side.name}`,
  }))
  const parts = [...ends, ...Object.values(panels)]
  const box = {
    parts,
    fittings,
    size: sizeOf(parts, dimensions),
    ballast: 0,
    push: 0,
    sideMargin: SIDE_MARGIN,
  }
  return { ...checked(box, dimensions, "second stick's box"), dimensions }
}
