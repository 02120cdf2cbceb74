/**
 * The palm-sized upright. The module's long end, with its pins, is tucked down behind the controls, so that the
 * picture fills the face. There is no room for a hatch: two long bolts hold the right side on.
 */
import { Dimensions } from "./dimensions"
import * as bought from "./fittings"
import { Cabinet, Fitting, inSpace, Part, Point, rectangle } from "./part"
import { checkWidth, crossPanels, Panel, profileOf, sides, sizeOf } from "./shell"

const SIDE_MARGIN = 4
const CLEARANCE = 2
/** Between the control panel and the picture. */
const BELOW_PICTURE = 4
/** From the centre of a module's hole to the edge of the frame. */
const BEYOND_BOLT = 4.2
/** A module's glass, board and parts. Its plug stands further out. */
const MODULE_THICKNESS = 9
const PLUG: Point = [38, 6]
const MARQUEE_HEIGHT = 22
const TIE_BOLT = 3.2
/** A thumb stick's cap is a disc. */
const CAP_THICKNESS = 4
/** The control panel is this much longer than the stick's board, whose pins point at the screen. */
const ROOM_FOR_STICK_PINS = 15
/** The width of the stick's five pins, and their height from the underside of its board. */
const STICK_PINS = { width: 13, height: 7 }
const USB_OPENING: Point = [13, 8]
/** From the Pico's USB end. */
const BOOTSEL = { along: 12, opening: [12, 6] as Point }
/** In newtons: a thumb, firmly. */
const PUSH = 1.3

/** Where the screen's frame starts, meets the control panel and ends, measured up from the middle of the picture. */
function screenExtents({ module }: Dimensions): { bottom: number; foot: number; top: number } {
  const holes = module.holesOffset - module.windowOffset
  const reach = module.holes[1] / 2 + BEYOND_BOLT
  return { bottom: holes - reach, foot: -module.window[1] / 2 - BELOW_PICTURE, top: holes + reach }
}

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

/** The pins lie flat along the top of the stick's board, and stand out past its edge. */
function fitStickPins(panel: Panel, [x, y]: Point, { thickness, stick }: Dimensions): Fitting[] {
  const [from, to] = [stick.plate[1] / 2, stick.pinReach ?? 0]
  if (to <= from) return []
  const underside = thickness + stick.depth
  const depths: Point = [underside - STICK_PINS.height, underside]
  return [
    bought.fitting("stick's header", panel, [x, y + (from + to) / 2], [STICK_PINS.width, to - from], depths),
  ]
}

function fitControls(panel: Panel, dimensions: Dimensions, hasCoin: boolean): Fitting[] {
  const { innerWidth, stick, buttons, module } = dimensions
  const stickWidth = Math.max(stick.plate[0], stick.shaftHole)
  const controlsWidth = stickWidth + buttons.rim + 3 * CLEARANCE
  checkWidth(dimensions, {
    "the screen's module": module.board[0] + 2 * CLEARANCE,
    "the stick beside the buttons": controlsWidth,
  })
  const margin = CLEARANCE + (innerWidth - controlsWidth) / 3
  const stickAt: Point = [margin + (stickWidth - innerWidth) / 2, CLEARANCE + 1 + stick.plate[1] / 2]
  const [across, pitch] = [(innerWidth - buttons.rim) / 2 - margin, buttons.rim + 3 * CLEARANCE]
  const [ball, body] = bought.fitStick(panel, stickAt, dimensions)
  return [
    { ...ball, name: "cap", shape: "round", from: ball.to - CAP_THICKNESS },
    body,
    ...fitStickPins(panel, stickAt, dimensions),
    ...(hasCoin ? bought.fitButton("COIN", panel, [across, stickAt[1] + pitch / 2], dimensions) : []),
    ...bought.fitButton("START", panel, [across, stickAt[1] - pitch / 2], dimensions),
  ]
}

function fitScreen(frame: Panel, dimensions: Dimensions): Fitting[] {
  const { thickness, module } = dimensions
  const moduleAt = bought.cutForScreen(frame, [0, -screenExtents(dimensions).bottom], dimensions)
  const plugAt: Point = [0, moduleAt[1] - (module.board[1] - PLUG[1]) / 2]
  const behind = thickness + MODULE_THICKNESS
  return [
    bought.fitting("screen", frame, moduleAt, module.board, [thickness, behind]),
    bought.fitting("screen's plug", frame, plugAt, PLUG, [behind, thickness + module.depth]),
  ]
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
  const ballast = bought.ballastFor(parts, controls[0], PUSH, size[0] / 2, dimensions)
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
