/** The assembled cabinet, seen from the front right. */
import { drawing, rounded, tag, text } from "../support/svg"
import { marqueeArt, screenArt } from "./marquee-art"
import { Cabinet } from "./cabinet"
import { Dimensions } from "./dimensions"
import { Fitting, Frame, inSpace, Part, Point, Vector } from "./part"

const TURN = 0.52
const TILT = 0.26
const SCALE = 2
const EDGE = { stroke: "#3a2410", "stroke-width": 0.35, "stroke-linejoin": "round" }
/** From far to near, leaving out what cannot be seen. */
const DRAWN = [
  "left-side",
  "roof",
  "screen-frame",
  "bezel",
  "marquee-floor",
  "control-panel",
  "front",
  "marquee",
]
const FACES: Record<string, string> = {
  "right-side": "#2c3a9c",
  "left-side": "#202a70",
  bezel: "#14141c",
  "control-panel": "#30303e",
}

function project([x, y, z]: Vector): Point {
  return [
    x * Math.cos(TURN) + y * Math.sin(TURN),
    -z * Math.cos(TILT) - (y * Math.cos(TURN) - x * Math.sin(TURN)) * Math.sin(TILT),
  ]
}

/** Draws in a part's own coordinates, at a depth into it. */
function onFace(frame: Frame, depth: number, ...children: string[]): string {
  const matrix = [frame.across, frame.up, inSpace(frame, [0, 0], depth)].flatMap(project)
  return tag(
    "g",
    { transform: `matrix(${matrix.map((value) => (value + 0).toFixed(3)).join(" ")})` },
    ...children,
  )
}

function polygon(corners: Point[]): string {
  return `M${corners.map((corner) => corner.map(rounded).join(" ")).join("L")}z`
}

function drawPart({ name, frame, outline, holes, slots }: Part, thickness: number): string {
  const [far, near] = name === "left-side" ? [0, thickness] : [thickness, 0]
  const edge = [0, 1, 2, 3, 4, 5].map((step) =>
    onFace(frame, far + ((near - far) * step) / 6, tag("path", { d: polygon(outline), fill: "#c89858" })),
  )
  const cuts = holes.map((hole) =>
    "corners" in hole
      ? tag("path", { d: polygon(hole.corners), fill: slots.length ? "#c89858" : "#000", ...EDGE })
      : tag("circle", { cx: hole.centre[0], cy: hole.centre[1], r: hole.diameter / 2, fill: "#0a0a0e" }),
  )
  return (
    edge.join("") +
    onFace(
      frame,
      near,
      tag("path", { d: polygon(outline), fill: FACES[name] ?? "#23232e", ...EDGE }),
      ...cuts,
    )
  )
}

function pasted(
  frame: Frame,
  [[left, bottom], , [right, top]]: Point[],
  art: (width: number, height: number) => string,
): string {
  return onFace(
    frame,
    0,
    tag(
      "g",
      { transform: `translate(${rounded(left)} ${rounded(top)}) scale(1 -1)` },
      art(right - left, top - bottom),
    ),
  )
}

function centreOf({ footprint: [[left, bottom], , [right, top]] }: Fitting): Point {
  return [(left + right) / 2, (bottom + top) / 2]
}

function drawControls(fittings: Fitting[], { stick, buttons }: Dimensions): string {
  const named = (name: string): Fitting => fittings.find((fitting) => fitting.name === name)!
  const ball = named("ball")
  const [foot, top] = [0, -stick.ballHeight - stick.ballDiameter / 2].map((depth) =>
    project(inSpace(ball.frame, centreOf(ball), depth)),
  )
  const button = (name: string, fill: string): string => {
    const [cx, cy] = centreOf(named(name))
    const layer = (depth: number, r: number): string =>
      onFace(ball.frame, depth, tag("circle", { cx, cy, r, fill, ...EDGE }))
    return layer(0, buttons.rim / 2) + layer(-2, buttons.rim / 2) + layer(-4, buttons.rim / 2 - 3)
  }
  return [
    button("COIN", "#30e0f0"),
    button("START", "#f8e020"),
    tag("line", {
      x1: foot[0],
      y1: foot[1],
      x2: top[0],
      y2: top[1],
      stroke: "#c0c4d0",
      "stroke-width": 7,
      "stroke-linecap": "round",
    }),
    tag("circle", { cx: top[0], cy: top[1], r: stick.ballDiameter / 2, fill: "#e82828" }),
    tag("circle", { cx: top[0] - 6, cy: top[1] - 6, r: 4, fill: "#ff9898" }),
  ].join("")
}

export function marqueeCorners({ parts }: Cabinet, { innerWidth }: Dimensions): Point[] {
  const height = Math.max(...parts.find((part) => part.name === "marquee")!.outline.map(([, y]) => y))
  return [
    [-innerWidth / 2, 0],
    [innerWidth / 2, 0],
    [innerWidth / 2, height],
    [-innerWidth / 2, height],
  ]
}

export function assembledPicture(cabinet: Cabinet, dimensions: Dimensions): string {
  const part = (name: string): Part => cabinet.parts.find((each) => each.name === name)!
  const bezel = part("bezel")
  const points = cabinet.parts.flatMap(({ frame, outline }) =>
    outline.map((corner) => project(inSpace(frame, corner))),
  )
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])) - 14)
  const [right, bottom] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + 22)
  const scene = [
    ...DRAWN.map((name) => drawPart(part(name), dimensions.thickness)),
    pasted(bezel.frame, (bezel.holes[0] as { corners: Point[] }).corners, screenArt),
    pasted(part("marquee").frame, marqueeCorners(cabinet, dimensions), marqueeArt),
    drawControls(cabinet.fittings, dimensions),
    drawPart(part("right-side"), dimensions.thickness),
  ]
  const [width, depth, height] = cabinet.size.map(Math.round)
  return drawing(
    (right - left) * SCALE,
    (bottom - top) * SCALE,
    "#f2f0ea",
    tag("g", { transform: `scale(${SCALE}) translate(${rounded(-left)} ${rounded(-top)})` }, ...scene),
    text(
      16,
      (bottom - top) * SCALE - 14,
      `${width} wide, ${depth} deep, ${height} mm tall. A drawing of the cut files; none has been built.`,
    ),
  )
}
