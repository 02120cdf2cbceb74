/** A cabinet's parts and fittings as things to draw: bare, or painted and with its art. */
import type { Artwork } from "../../content/art/pictures"
import { polygon, rounded, tag } from "../../support/svg"
import { boxOf } from "../cabinet/boxes"
import { Dimensions } from "../cabinet/dimensions"
import {
  boundsOf,
  Cabinet,
  centreOf,
  cornersOf,
  Fitting,
  Frame,
  Part,
  Point,
  sizeOfArea,
} from "../cabinet/part"
import { marqueeArt, screenArt, SIDE_BLUE, sideArt } from "./art"
import { bezelArt, controlsArt } from "./panel-art"
import { Solid } from "./solids"

const PLY = { face: "#f2d8a8", edge: "#a87840" }
const PAINT = { face: "#2a2a3c", edge: "#20202c" }
const SIDE_EDGE = "#ffd820"
export const YELLOW_BOARD = "#f0c818"
const METAL = "#c8ccd8"

/** Each colour is found by the first word of a fitting's name. */
const COLOURS: Record<string, string> = {
  ball: "#e02020",
  cap: "#f03030",
  COIN: "#30e0f0",
  START: "#ffe020",
  stick: "#505060",
  "stick's": "#c8b060",
  screen: "#d83030",
  "screen's": "#303038",
  Pico: "#28a048",
  piezo: "#303038",
  weights: "#8890a0",
  USB: "#505060",
  "controller's": "#f0f0f0",
  "speaker's": "#f0f0f0",
  speaker: "#303038",
  adapter: "#d8dce4",
}

export function colourOfFitting(name: string): string {
  return COLOURS[name.split(" ")[0]] ?? METAL
}

export interface Piece extends Solid {
  /** Its own name, and that of the part that it goes with. */
  name: string
  on: string
}

export function pasted(area: Point[], art: (width: number, height: number) => string): string {
  const [[left, bottom], [right, top]] = boundsOf(area)
  return tag(
    "g",
    { transform: `translate(${rounded(left)} ${rounded(top)}) scale(1 -1)` },
    art(right - left, top - bottom),
  )
}

function withinWidth(outline: Point[], width: number): Point[] {
  return outline.map(([x, y]) => [Math.max(Math.min(x, width / 2), -width / 2), y])
}

/** The sticker on a part that is not a side. The bartop's bezel and its frame share one picture. */
function stickerOn(part: Part, parts: Part[], dimensions: Dimensions, artwork: Artwork): string | undefined {
  const { name, outline, holes } = part
  const face = withinWidth(outline, dimensions.innerWidth)
  if (name === "marquee") return pasted(face, (width, height) => marqueeArt(width, height, artwork))
  if (name === "control-panel" && dimensions.holdsYellowDisplay)
    return pasted(face, (width, height) => controlsArt(width, height, artwork))
  if (dimensions.style !== "bartop" || !["bezel", "screen-frame"].includes(name)) return undefined
  const { frame, plate, window } = bezelAreas(parts, dimensions)
  const d = polygon(face) + polygon(name === "bezel" ? cornersOf(holes[0]) : plate)
  return (
    tag("clipPath", { id: name }, tag("path", { d, "clip-rule": "evenodd" })) +
    tag(
      "g",
      { "clip-path": `url(#${name})` },
      pasted(frame, () => bezelArt(sizeOfArea(frame), sizeOfArea(plate), sizeOfArea(window), artwork)),
    )
  )
}

/** The bartop's screen frame, the plate that is bolted to it, and the window in that. They have one centre. */
export function bezelAreas(
  parts: Part[],
  { innerWidth }: Dimensions,
): Record<"frame" | "plate" | "window", Point[]> {
  const [frame, bezel] = ["screen-frame", "bezel"].map((wanted) => parts.find(({ name }) => name === wanted)!)
  return {
    frame: withinWidth(frame.outline, innerWidth),
    plate: bezel.outline,
    window: cornersOf(bezel.holes[0]),
  }
}

function pieceOfPart(part: Part, parts: Part[], dimensions: Dimensions, artwork?: Artwork): Piece {
  const { thickness, innerWidth } = dimensions
  const { name, frame, outline, holes, slots } = part
  const body = slots.length ? outline : withinWidth(outline, innerWidth)
  const finish = slots.length
    ? { face: PAINT.face, edge: SIDE_EDGE, decal: artwork && sideArt(outline, artwork) }
    : {
        ...PAINT,
        ...(["bezel", "control-panel", "front"].includes(name) && { face: SIDE_BLUE, edge: SIDE_EDGE }),
        decal: artwork && stickerOn(part, parts, dimensions, artwork),
      }
  const box = boxOf(frame, body, 0, thickness)
  return {
    name,
    on: name,
    frame,
    outline,
    holes: holes.map((hole) => cornersOf(hole)),
    from: 0,
    to: thickness,
    box,
    ...(artwork ? finish : PLY),
  }
}

function cylinder(
  name: string,
  on: string,
  frame: Frame,
  centre: Point,
  diameter: number,
  [from, to]: Point,
  colour: string,
): Piece {
  const outline = cornersOf({ centre, diameter })
  return {
    name,
    on,
    frame,
    outline,
    holes: [],
    from,
    to,
    box: boxOf(frame, outline, from, to),
    face: colour,
    edge: colour,
  }
}

function piecesOfFitting(
  { name, on, frame, footprint, from, to, shape }: Fitting,
  { stick, buttons }: Dimensions,
): Piece[] {
  const colour = colourOfFitting(name)
  const width = footprint[1][0] - footprint[0][0]
  const disc = (diameter: number, depths: Point, tint = colour, label = ""): Piece =>
    cylinder(label, on, frame, centreOf(footprint), diameter, depths, tint)
  if (name === "ball")
    return [
      disc(stick.shaftHole + 12, [-1, 0], "#181820"),
      disc(9, [to, -1], METAL),
      { ...disc(width, [from, to]), isBall: true },
    ]
  if (name === "cap") {
    const dome = [1, 0.95, 0.85, 0.7].map((share, layer) =>
      disc(share * (stick.shaftHole - 1), [-1.6 * (layer + 1), -1.6 * layer], "#484858"),
    )
    return [...dome, disc(9, [to, -6.4], "#484858"), disc(width, [from, to])]
  }
  if (to <= 0)
    return [disc(width, [-2, 0], buttons.hole < 12 ? METAL : colour), disc(width * 0.72, [from, -2])]
  if (shape) return [disc(width, [from, to], colour, name)]
  return [
    {
      name,
      on,
      frame,
      outline: footprint,
      holes: [],
      from,
      to,
      box: boxOf(frame, footprint, from, to),
      face: colour,
      edge: colour,
    },
  ]
}

/** Draws a head in each of the small round holes that bolts go through. */
function boltHeads({ name, frame, holes }: Part): Piece[] {
  return holes.flatMap((hole) =>
    "centre" in hole && hole.diameter > 2.5 && hole.diameter < 6
      ? [cylinder("", name, frame, hole.centre, hole.diameter * 1.5, [-1, 0], "#585868")]
      : [],
  )
}

/** Given the artwork, the cabinet is shown painted and finished. Without it, it is bare plywood. */
/** The pieces of a box that has no screen and no art. */
export function bareScenery({ parts, fittings }: Cabinet, dimensions: Dimensions): Piece[] {
  return [
    ...parts.map((part) => pieceOfPart(part, parts, dimensions)),
    ...fittings.flatMap((each) => piecesOfFitting(each, dimensions)),
  ]
}

export function sceneryOf({ parts, fittings }: Cabinet, dimensions: Dimensions, artwork?: Artwork): Piece[] {
  const pieces = fittings.flatMap((each) => piecesOfFitting(each, dimensions))
  const screen = pieces.find(({ name }) => name === "screen")!
  if (dimensions.holdsYellowDisplay) screen.face = screen.edge = YELLOW_BOARD
  const window = cornersOf(parts.find(({ name }) => name === screen.on)!.holes[0])
  screen.decal =
    pasted(screen.outline, (width, height) => tag("rect", { width, height })) +
    (artwork ? pasted(window, (width, height) => screenArt(width, height, artwork)) : "")
  const bolted = artwork ? parts.filter(({ name }) => name !== "screen-frame" || screen.on === name) : []
  return [
    ...parts.map((part) => pieceOfPart(part, parts, dimensions, artwork)),
    ...pieces,
    ...bolted.flatMap(boltHeads),
  ]
}
