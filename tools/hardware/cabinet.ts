/**
 * The bartop. Its profile is a loop of panels, each of which spans the cabinet and passes tabs through
 * slots in the two sides. The bezel and the hatch are plates that bolt on from outside.
 */
import makerjs from "makerjs"
import { UserError } from "../support/errors"
import { Dimensions } from "./dimensions"
import { Fitting, Frame, Hole, holePattern, inSpace, Part, Point, rectangle } from "./part"

const DEGREES = Math.PI / 180
const CONTROL_SLOPE = 8 * DEGREES
const SCREEN_LEAN = 15 * DEGREES
const MARQUEE_HEIGHT = 52
/** How far the sides stand out past the panels, which also makes the feet. */
const SIDE_MARGIN = 9
/** Between panels that meet. */
const GAP = 0.2
const CLEARANCE = 8
const BOLT = 3.2
const BEZEL_LIP = 11
const USB_OPENING: Point = [16, 12]

const PANEL_NAMES = [
  "front",
  "control-panel",
  "screen-frame",
  "marquee-floor",
  "marquee",
  "roof",
  "back",
  "base",
] as const
type PanelName = (typeof PANEL_NAMES)[number]

export interface Cabinet {
  parts: Part[]
  fittings: Fitting[]
  /** Width, depth and height. */
  size: [number, number, number]
}

/** It takes the largest of the listed modules, so that the cabinet is the same for them all. */
function screenOpening({ screens }: Dimensions): Point {
  const modules = Object.values(screens)
  const height = Math.max(...modules.map(({ board, windowOffset }) => board[1] + 2 * Math.abs(windowOffset)))
  return [Math.max(...modules.map(({ board }) => board[0])) + 6, height + 4]
}

/** Corners as (y, z), up the front, over the top and down the back. Panel n runs from corner n to the next. */
function profile(dimensions: Dimensions): Point[] {
  const { thickness, stick, buttons, screens } = dimensions
  const step = ([y, z]: Point, length: number, angle: number): Point => [
    y + length * Math.cos(angle),
    z + length * Math.sin(angle),
  ]
  const lip: Point = [0, Math.max(stick.depth, buttons.depth) + 2 * thickness + CLEARANCE]
  const screenFoot = step(lip, stick.plate[1] + 52, CONTROL_SLOPE)
  const screenTop = step(
    screenFoot,
    screenOpening(dimensions)[1] + 2 * BEZEL_LIP + 24,
    Math.PI / 2 - SCREEN_LEAN,
  )
  const brow = step(screenTop, 34, 160 * DEGREES)
  const crown: Point = [brow[0], brow[1] + MARQUEE_HEIGHT]
  const depth =
    screenTop[0] +
    Math.max(...Object.values(screens).map((module) => module.depth)) +
    2 * thickness +
    3 * CLEARANCE
  return [[0, 0], lip, screenFoot, screenTop, brow, crown, [depth, crown[1] - 18], [depth, 0]]
}

/** What a panel gives up at its start, where the panel before it runs on to the corner. */
function trimAt(before: Point, corner: Point, after: Point, thickness: number): number {
  const heading = ([y, z]: Point, [toY, toZ]: Point): number => Math.atan2(toZ - z, toY - y)
  const turn = heading(before, corner) - heading(corner, after)
  const [sine, cosine] = [Math.sin(turn), Math.cos(turn)]
  if (sine <= 0) return GAP
  return GAP + (cosine >= 0 ? thickness * sine : (thickness * (1 - cosine)) / sine)
}

/** From the bottom edge to the top, where each tab starts and ends. */
function tabsOf(length: number): Point[] {
  const fractions =
    length < 60
      ? [[0.3, 0.7]]
      : [
          [0.16, 0.36],
          [0.64, 0.84],
        ]
  return fractions.map(([from, to]) => [from * length, to * length])
}

function tabbedOutline(width: number, length: number, thickness: number): Point[] {
  const half = width / 2
  const tabs = tabsOf(length).flatMap(([from, to]): Point[] => [
    [half, from],
    [half + thickness, from],
    [half + thickness, to],
    [half, to],
  ])
  const right: Point[] = [[half, 0], ...tabs, [half, length]]
  return [...right, ...right.map(([x, y]): Point => [-x, y]).reverse()]
}

interface Panel extends Part {
  length: number
}

function crossPanels(corners: Point[], { thickness, innerWidth }: Dimensions): Record<PanelName, Panel> {
  const panels = PANEL_NAMES.map((name, index): Panel => {
    const [before, from, to] = [-1, 0, 1].map((offset) => corners.at((index + offset) % corners.length)!)
    const span = Math.hypot(to[0] - from[0], to[1] - from[1])
    const [y, z] = [(to[0] - from[0]) / span, (to[1] - from[1]) / span]
    const trim = trimAt(before, from, to, thickness)
    const frame: Frame = {
      origin: [0, from[0] + trim * y, from[1] + trim * z],
      across: [1, 0, 0],
      up: [0, y, z],
      inwards: [0, z, -y],
    }
    return {
      name,
      frame,
      length: span - trim,
      outline: tabbedOutline(innerWidth, span - trim, thickness),
      holes: [],
      slots: [],
    }
  })
  return Object.fromEntries(panels.map((panel) => [panel.name, panel])) as Record<PanelName, Panel>
}

function sides(corners: Point[], panels: Panel[], { thickness, innerWidth }: Dimensions): Part[] {
  const grown = makerjs.model.outline(new makerjs.models.ConnectTheDots(true, corners), SIDE_MARGIN, 0)
  const outline = makerjs.chain.toKeyPoints(makerjs.model.findSingleChain(grown), 1.5) as Point[]
  const slots = panels.flatMap(({ frame, length }) =>
    tabsOf(length).map(([from, to]) =>
      [
        [from, 0],
        [to, 0],
        [to, thickness],
        [from, thickness],
      ].map(([along, depth]) => inSpace(frame, [0, along], depth).slice(1) as Point),
    ),
  )
  return [-1, 1].map((side) => ({
    name: side < 0 ? "left-side" : "right-side",
    outline,
    slots,
    holes: slots.map((slot) => ({ corners: slot })),
    frame: {
      origin: [side * (innerWidth / 2 + thickness), 0, 0],
      across: [0, 1, 0],
      up: [0, 0, 1],
      inwards: [-side, 0, 0],
    },
  }))
}

/** Cuts an opening in a panel, and returns the plate that bolts over it. */
function coverPlate(
  name: string,
  panel: Panel,
  centre: Point,
  opening: Point,
  thickness: number,
  holes: Hole[],
): Part {
  const grownBy = (margin: number): Point => [opening[0] + margin, opening[1] + margin]
  const bolts = holePattern(centre, grownBy(BEZEL_LIP), BOLT)
  panel.holes.push({ corners: rectangle(centre, opening) }, ...bolts)
  const frame = { ...panel.frame, origin: inSpace(panel.frame, [0, 0], -thickness) }
  return {
    name,
    frame,
    outline: rectangle(centre, grownBy(2 * BEZEL_LIP)),
    holes: [...holes, ...bolts],
    slots: [],
  }
}

function fitControls(panel: Panel, { thickness, innerWidth, stick, buttons }: Dimensions): Fitting[] {
  const { frame } = panel
  const stickAt: Point = [CLEARANCE + (stick.plate[0] - innerWidth) / 2, panel.length / 2 - 4]
  const pitch = buttons.rim + CLEARANCE
  const coinAt: Point = [innerWidth / 2 - 1.5 * pitch - CLEARANCE / 2, stickAt[1] + 10]
  const startAt: Point = [coinAt[0] + pitch, stickAt[1] - 6]
  const needed = stick.plate[0] + 2 * pitch + 2 * CLEARANCE
  if (innerWidth < needed)
    throw new UserError(`innerWidth must be at least ${Math.ceil(needed)} for this stick and these buttons`)
  panel.holes.push(
    { centre: stickAt, diameter: stick.shaftHole },
    ...holePattern(stickAt, stick.holes, stick.holeDiameter),
  )
  panel.holes.push(...[coinAt, startAt].map((centre) => ({ centre, diameter: buttons.hole })))
  const sweep = stick.ballDiameter + 2 * CLEARANCE
  const button = (name: string, centre: Point): Fitting[] => [
    { name, frame, footprint: rectangle(centre, [buttons.rim, buttons.rim]), from: -CLEARANCE, to: 0 },
    {
      name: `${name} body`,
      frame,
      footprint: rectangle(centre, [buttons.rim, buttons.rim]),
      from: thickness,
      to: buttons.depth,
    },
  ]
  return [
    {
      name: "ball",
      frame,
      footprint: rectangle(stickAt, [sweep, sweep]),
      from: -stick.ballHeight - stick.ballDiameter,
      to: 0,
    },
    {
      name: "stick",
      frame,
      footprint: rectangle(stickAt, stick.plate),
      from: thickness,
      to: thickness + stick.depth,
    },
    ...button("COIN", coinAt),
    ...button("START", startAt),
  ]
}

export function designCabinet(dimensions: Dimensions): Cabinet {
  const { thickness, innerWidth, module, pico, piezo } = dimensions
  const corners = profile(dimensions)
  const panels = crossPanels(corners, dimensions)
  const { front, back, base, "screen-frame": screenFrame } = panels

  // The picture, not the module, is centred.
  const pictureAt: Point = [0, screenFrame.length / 2]
  const moduleAt: Point = [0, pictureAt[1] - module.windowOffset]
  const bezelHoles = [
    { corners: rectangle(pictureAt, module.window) },
    ...holePattern(moduleAt, module.holes, module.holeDiameter),
  ]
  const bezel = coverPlate("bezel", screenFrame, pictureAt, screenOpening(dimensions), thickness, bezelHoles)

  const hatchAt: Point = [0, back.length * 0.48]
  const hatch = coverPlate("hatch", back, hatchAt, [innerWidth - 60, back.length * 0.6], thickness, [])
  back.holes.push({ corners: rectangle([0, back.length - thickness - 12], USB_OPENING) })

  const picoAt: Point = [0, CLEARANCE + pico.board[1] / 2]
  base.holes.push(...holePattern(picoAt, pico.holes, pico.holeDiameter))
  const piezoAt: Point = [0, front.length / 2 - CLEARANCE]
  const around = [0, 1, 2, 3, 4, 5].map(
    (sixth): Point => makerjs.point.fromPolar((sixth * Math.PI) / 3, piezo.diameter / 3) as Point,
  )
  front.holes.push(
    ...[[0, 0], ...around].map(([x, y]) => ({
      centre: [piezoAt[0] + x, piezoAt[1] + y] as Point,
      diameter: 2,
    })),
  )

  const fittings: Fitting[] = [
    ...fitControls(panels["control-panel"], dimensions),
    {
      name: "screen",
      frame: screenFrame.frame,
      footprint: rectangle(moduleAt, module.board),
      from: 0,
      to: module.depth,
    },
    {
      name: "Pico",
      frame: base.frame,
      footprint: rectangle(picoAt, pico.board),
      from: thickness,
      to: thickness + pico.depth,
    },
    {
      name: "piezo",
      frame: front.frame,
      footprint: rectangle(piezoAt, [piezo.diameter, piezo.diameter]),
      from: thickness,
      to: thickness + 10,
    },
  ]
  const extent = (axis: number): number =>
    Math.max(...corners.map((corner) => corner[axis])) + 2 * SIDE_MARGIN
  return {
    parts: [...sides(corners, Object.values(panels), dimensions), ...Object.values(panels), bezel, hatch],
    fittings,
    size: [innerWidth + 2 * thickness, extent(0), extent(1)],
  }
}

/** A tab, five slots from 0.2 mm tight to 0.2 mm loose, and a button's hole. */
export function fitTest({ thickness, buttons }: Dimensions): Pick<Part, "name" | "outline" | "holes">[] {
  const length = 40
  const [[from, to]] = tabsOf(length)
  const slots = [-0.2, -0.1, 0, 0.1, 0.2].map((extra, index) => ({
    corners: rectangle([index * 13 - 45, 0], [thickness + extra, to - from + extra]),
  }))
  const holes = [...slots, { centre: [25 + buttons.hole / 4, 0] as Point, diameter: buttons.hole }]
  return [
    { name: "slots", outline: rectangle([0, 0], [90 + buttons.hole, buttons.hole + 16]), holes },
    { name: "tab", outline: tabbedOutline(20, length, thickness), holes: [] },
  ]
}
