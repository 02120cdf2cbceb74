/**
 * The palm-sized upright, cut from sheets. The end of the screen module that has the pins is hidden behind the
 * controls, so that the picture fills the face. There is no room for a hatch, so two long bolts hold the right side on.
 */
import { Dimensions } from "./dimensions"
import * as bought from "./fittings"
import {
  BOOTSEL,
  CLEARANCE,
  fitControls,
  fitScreen,
  MODULE_THICKNESS,
  PUSH,
  ROOM_FOR_STICK_PINS,
  screenExtents,
  USB_OPENING,
} from "./mini-fittings"
import { Cabinet, Fitting, inSpace, Part, Point, rectangle } from "./part"
import { crossPanels, Panel, profileOf, sides, sizeOf } from "./shell"

const SIDE_MARGIN = 4
const MARQUEE_HEIGHT = 22
const TIE_BOLT = 3.2

function profile(dimensions: Dimensions): Point[] {
  const { thickness, stick, buttons, pico } = dimensions
  const { foot, top } = screenExtents(dimensions)
  return profileOf({
    // The Pico lies under the back of the stick, where the control panel is higher than at the front.
    front: Math.max(stick.depth + pico.depth - 3, buttons.depth) + 2 * thickness - 1,
    controlPanel: stick.plate[1] + 2 * thickness + ROOM_FOR_STICK_PINS,
    screenFrame: top - foot,
    marqueeFloor: 11 + thickness,
    marquee: MARQUEE_HEIGHT,
    behindScreen: MODULE_THICKNESS + 2 * thickness + CLEARANCE,
    roofFall: 7,
  })
}

/** A bolt that crosses the cabinet just inside the back panel, `down` from that panel's top. */
function fitTieBolt(
  name: string,
  back: Panel,
  down: number,
  walls: Part[],
  { thickness, innerWidth }: Dimensions,
): Fitting {
  const depth = thickness + 3.5
  const centre = inSpace(back.frame, [0, down], depth).slice(1) as Point
  for (const wall of walls) wall.holes.push({ centre, diameter: TIE_BOLT })
  return {
    ...bought.fitting(name, back, [0, down], [innerWidth, 3], [depth - 1.5, depth + 1.5]),
    on: "right-side",
  }
}

export function designMini(dimensions: Dimensions, hasCoin: boolean): Cabinet {
  const { thickness, innerWidth, pico } = dimensions
  const corners = profile(dimensions)
  const { bottom, foot } = screenExtents(dimensions)
  const panels = crossPanels(corners, dimensions, foot - bottom)
  const { back, base, roof } = panels
  const controls = fitControls(panels["control-panel"], dimensions, hasCoin)

  const sill = Math.max(thickness - 1, 1.7)
  back.holes.push({
    corners: rectangle([0, back.length - sill - USB_OPENING[1] / 2], USB_OPENING),
  })
  base.holes.push({ corners: rectangle([0, 1 + BOOTSEL.along], BOOTSEL.opening) })
  const walls = sides(corners, panels, dimensions, SIDE_MARGIN)
  const parts = [...walls, ...Object.values(panels)]
  const size = sizeOf(parts, dimensions)
  const ballast = bought.ballastFor(bought.plywoodGrams(parts, dimensions), controls[0], PUSH, size[0] / 2)
  const fittings = [
    ...controls,
    ...fitScreen(panels["screen-frame"], dimensions),
    bought.fitPico(base, [0, 1.6 + pico.board[1] / 2], dimensions),
    bought.fitPiezo(roof, [0, roof.length / 2 - 2], dimensions),
    ...bought.fitBallast(
      back,
      [0, back.length * 0.53],
      [innerWidth - 2 * CLEARANCE, back.length * 0.45],
      ballast,
      dimensions,
    ),
    fitTieBolt("top bolt", back, 13, walls, dimensions),
    fitTieBolt("bottom bolt", back, back.length - thickness - 21, walls, dimensions),
  ]
  return { parts, fittings, size, ballast, push: PUSH, sideMargin: SIDE_MARGIN }
}
