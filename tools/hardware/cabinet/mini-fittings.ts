/** Where the controls and the screen go in a mini, whether it is cut from sheets or printed. */
import { Dimensions } from "./dimensions"
import * as bought from "./fittings"
import { Fitting, Point } from "./part"
import { checkWidth, Panel } from "./shell"

/** The room that is left around each bought part. */
export const CLEARANCE = 2
/** The thickness of a screen module's glass, board and components together. Its plug stands further out. */
export const MODULE_THICKNESS = 9
/** The control panel is this much longer than the stick's board, whose pins point at the screen. */
export const ROOM_FOR_STICK_PINS = 15
/** The cabinet must stay upright under this push on the stick, in newtons. It is a firm push with a thumb. */
export const PUSH = 1.3
export const USB_OPENING: Point = [13, 8]
/** The opening through which the Pico's BOOTSEL button is pressed, and its distance from the Pico's USB end. */
export const BOOTSEL = { along: 12, opening: [12, 6] as Point }

/** The distance between the control panel and the picture. */
const BELOW_PICTURE = 4
/** The distance from the centre of a module's hole to the edge of the frame. */
const BEYOND_BOLT = 4.2
const PLUG: Point = [38, 6]
/** A thumb stick's cap is a disc of this thickness. */
const CAP_THICKNESS = 4
/** The width of the stick's five pins, and their height from the underside of its board. */
const STICK_PINS = { width: 13, height: 7 }

/** Where the screen's frame starts, meets the control panel and ends, measured up from the middle of the picture. */
export function screenExtents({ module }: Dimensions): { bottom: number; foot: number; top: number } {
  const holes = module.holesOffset - module.windowOffset
  const reach = module.holes[1] / 2 + BEYOND_BOLT
  return { bottom: holes - reach, foot: -module.window[1] / 2 - BELOW_PICTURE, top: holes + reach }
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

export function fitControls(panel: Panel, dimensions: Dimensions, hasCoin: boolean): Fitting[] {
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

export function fitScreen(frame: Panel, dimensions: Dimensions): Fitting[] {
  const { thickness, module } = dimensions
  const moduleAt = bought.cutForScreen(frame, [0, -screenExtents(dimensions).bottom], dimensions)
  const plugAt: Point = [0, moduleAt[1] - (module.board[1] - PLUG[1]) / 2]
  const behind = thickness + MODULE_THICKNESS
  return [
    bought.fitting("screen", frame, moduleAt, module.board, [thickness, behind]),
    bought.fitting("screen's plug", frame, plugAt, PLUG, [behind, thickness + module.depth]),
  ]
}
