/**
 * The palm-sized upright. The module's long end, with its pins, is tucked down behind the controls, so that the
 * picture fills the face. There is no room for a hatch: two long bolts hold the right side on.
 */
import { Dimensions } from "./dimensions"
import {
  ballastFor,
  cutForScreen,
  fitBallast,
  fitButton,
  fitPico,
  fitPiezo,
  fitStick,
  fitting,
} from "./fittings"
import { Cabinet, Fitting, inSpace, Part, Point, rectangle } from "./part"
import {
  BROW_SLOPE,
  checkWidth,
  CONTROL_SLOPE,
  crossPanels,
  Panel,
  SCREEN_SLOPE,
  sides,
  sizeOf,
  step,
} from "./shell"

const SIDE_MARGIN = 4
const CLEARANCE = 2
/** Between the control panel and the picture. */
const CHIN = 4
/** From the centre of a module's hole to the edge of the frame. */
const BEYOND_BOLT = 4.2
/** A module's glass, board and parts. Its plug stands further out. */
const MODULE_THICKNESS = 9
const PLUG: Point = [38, 6]
const MARQUEE_HEIGHT = 22
const TIE_BOLT = 3.2
/** A thumb stick's cap is a disc. */
const CAP_THICKNESS = 4
const USB_OPENING: Point = [13, 8]
/** From the Pico's USB end. */
const BOOTSEL = { along: 12, opening: [12, 6] as Point }
/** In newtons: a thumb, firmly. */
const PUSH = 1.3

/** Up the screen's frame, from the middle of the picture. */
function screenExtents({ module }: Dimensions): { bottom: number; foot: number; top: number } {
  const holes = module.holesOffset - module.windowOffset
  const reach = module.holes[1] / 2 + BEYOND_BOLT
  return { bottom: holes - reach, foot: -module.window[1] / 2 - CHIN, top: holes + reach }
}

function profile(dimensions: Dimensions): Point[] {
  const { thickness, stick, buttons } = dimensions
  const { foot, top } = screenExtents(dimensions)
  const lip: Point = [0, Math.max(stick.depth, buttons.depth) + 2 * thickness - 1]
  const screenFoot = step(lip, stick.plate[1] + 2 * thickness + 10, CONTROL_SLOPE)
  const screenTop = step(screenFoot, top - foot, SCREEN_SLOPE)
  const brow = step(screenTop, 11 + thickness, BROW_SLOPE)
  const crown: Point = [brow[0], brow[1] + MARQUEE_HEIGHT]
  const depth = screenTop[0] + MODULE_THICKNESS + 2 * thickness + CLEARANCE
  return [[0, 0], lip, screenFoot, screenTop, brow, crown, [depth, crown[1] - 7], [depth, 0]]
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
  const [ball, body] = fitStick(panel, stickAt, dimensions)
  return [
    { ...ball, name: "cap", shape: "round", from: ball.to - CAP_THICKNESS },
    body,
    ...(hasCoin ? fitButton("COIN", panel, [across, stickAt[1] + pitch / 2], dimensions) : []),
    ...fitButton("START", panel, [across, stickAt[1] - pitch / 2], dimensions),
  ]
}

function fitScreen(frame: Panel, dimensions: Dimensions): Fitting[] {
  const { thickness, module } = dimensions
  const moduleAt = cutForScreen(frame, [0, -screenExtents(dimensions).bottom], dimensions)
  const plugAt: Point = [0, moduleAt[1] - (module.board[1] - PLUG[1]) / 2]
  const behind = thickness + MODULE_THICKNESS
  return [
    fitting("screen", frame, moduleAt, module.board, [thickness, behind]),
    fitting("screen's plug", frame, plugAt, PLUG, [behind, thickness + module.depth]),
  ]
}

/** Across the cabinet, just inside the back, so far down it. */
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
  return { ...fitting(name, back, [0, down], [innerWidth, 3], [depth - 1.5, depth + 1.5]), on: "right-side" }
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
  const ballast = ballastFor(parts, controls[0], PUSH, size[0] / 2, dimensions)
  const fittings = [
    ...controls,
    ...fitScreen(panels["screen-frame"], dimensions),
    fitPico(base, [0, 1.6 + pico.board[1] / 2], dimensions),
    fitPiezo(roof, [0, roof.length / 2 - 2], dimensions),
    ...fitBallast(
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
