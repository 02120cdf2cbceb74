/** The bought parts: each cuts its holes in a panel, and claims its room. */
import makerjs from "makerjs"
import { Dimensions } from "./dimensions"
import { areaOf, centreOf, Fitting, holePattern, inSpace, Part, Point, rectangle } from "./part"

const BUTTON_HEIGHT = 5
const PIEZO_DEPTH = 8
/** In grams to a cubic millimetre. */
const PLYWOOD = 0.00065
const STEEL = 0.0078
const GRAVITY = 9.81

export function fitting(
  name: string,
  part: Part,
  centre: Point,
  size: Point,
  depths: Point,
  shape?: Fitting["shape"],
): Fitting {
  return {
    name,
    on: part.name,
    frame: part.frame,
    footprint: rectangle(centre, size),
    from: depths[0],
    to: depths[1],
    shape,
  }
}

export function fitStick(panel: Part, at: Point, { thickness, stick }: Dimensions): Fitting[] {
  const { ballDiameter, ballHeight } = stick
  panel.holes.push(
    { centre: at, diameter: stick.shaftHole },
    ...holePattern(at, stick.holes, stick.holeDiameter),
  )
  return [
    fitting(
      "ball",
      panel,
      at,
      [ballDiameter, ballDiameter],
      [-ballHeight - ballDiameter, -ballHeight],
      "ball",
    ),
    fitting("stick", panel, at, stick.plate, [thickness, thickness + stick.depth]),
  ]
}

export function fitButton(
  name: string,
  panel: Part,
  at: Point,
  { thickness, buttons }: Dimensions,
): Fitting[] {
  const rim: Point = [buttons.rim, buttons.rim]
  panel.holes.push({ centre: at, diameter: buttons.hole })
  return [
    fitting(name, panel, at, rim, [-BUTTON_HEIGHT, 0], "round"),
    fitting(`${name} button`, panel, at, rim, [thickness, buttons.depth], "round"),
  ]
}

/** The picture, not the module, is centred on `at`. Returns the module's centre. */
export function cutForScreen(plate: Part, at: Point, { module }: Dimensions): Point {
  const moduleAt: Point = [at[0], at[1] - module.windowOffset]
  const bolts = holePattern([at[0], moduleAt[1] + module.holesOffset], module.holes, module.holeDiameter)
  plate.holes.unshift({ corners: rectangle(at, module.window) }, ...bolts)
  return moduleAt
}

export function fitPico(base: Part, at: Point, { thickness, pico }: Dimensions): Fitting {
  base.holes.push(...holePattern(at, pico.holes, pico.holeDiameter))
  return fitting("Pico", base, at, pico.board, [thickness, thickness + pico.depth])
}

export function fitPiezo(panel: Part, at: Point, { thickness, piezo }: Dimensions): Fitting {
  const around = [0, 1, 2, 3, 4, 5].map(
    (sixth) => makerjs.point.fromPolar((sixth * Math.PI) / 3, piezo.diameter / 3) as Point,
  )
  panel.holes.push(
    ...[[0, 0], ...around].map(([x, y]) => ({ centre: [at[0] + x, at[1] + y] as Point, diameter: 2 })),
  )
  return fitting(
    "piezo",
    panel,
    at,
    [piezo.diameter, piezo.diameter],
    [thickness, thickness + PIEZO_DEPTH],
    "round",
  )
}

/** In grams, to the next ten: what the wood lacks to stand this push on the stick, tipping over an edge `lever` from its middle. */
export function ballastFor(
  parts: Part[],
  stickTop: Fitting,
  push: number,
  lever: number,
  { thickness }: Dimensions,
): number {
  const [, , height] = inSpace(
    stickTop.frame,
    centreOf(stickTop.footprint),
    (stickTop.from + stickTop.to) / 2,
  )
  const wood = parts.reduce((sum, { outline }) => sum + Math.abs(areaOf(outline)) * thickness * PLYWOOD, 0)
  return Math.max(Math.ceil(((1000 * push * height) / (GRAVITY * lever) - wood) / 10) * 10, 0)
}

export function fitBallast(
  panel: Part,
  at: Point,
  size: Point,
  grams: number,
  { thickness }: Dimensions,
): Fitting[] {
  return grams
    ? [fitting("weights", panel, at, size, [thickness, thickness + grams / STEEL / size[0] / size[1]])]
    : []
}
