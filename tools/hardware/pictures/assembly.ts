/** A picture for each step of assembly, and one of the finished cabinet. */
import { tag } from "../../support/svg"
import { Dimensions } from "../cabinet/dimensions"
import { boundsOf, Cabinet, centreOf, Frame, inSpace, Point, Vector } from "../cabinet/part"
import { boxOf } from "../cabinet/boxes"
import { captionedPicture, Label } from "./captioned"
import { Prop, sceneryOf } from "./scenery"
import { Camera } from "./solids"

function picture(camera: Camera, props: Prop[], labels: Label[], caption: string): string {
  const points = props.flatMap((prop) => camera.pointsOf(prop))
  return captionedPicture(camera, points, labels, caption, ({ transform }) =>
    tag("g", { transform }, camera.draw(props)),
  )
}

function labelOf({ name, frame, outline, to }: Prop): Label {
  return [name, inSpace(frame, centreOf(outline), to)]
}

function moved(prop: Prop, by: number[]): Prop {
  const shift = (point: Vector): Vector => point.map((value, axis) => value + by[axis]) as Vector
  return {
    ...prop,
    frame: { ...prop.frame, origin: shift(prop.frame.origin) },
    box: { ...prop.box, corners: prop.box.corners.map(shift) },
  }
}

/** Each panel that carries something, face down on the bench. */
function fittingPicture(scenery: Prop[], { innerWidth }: Dimensions): string {
  const inside = scenery.filter(({ from, on }) => from >= 0 && on !== "right-side")
  const hosts = inside.filter(({ name }) => inside.some((prop) => prop.on === name && prop.name !== name))
  const spans = hosts.map(({ outline }) => boundsOf(outline).map(([, y]) => y))
  const [pitch, gap] = [innerWidth * 1.3, innerWidth * 0.45]
  const order = [...hosts.keys()].sort((a, b) => spans[a][1] - spans[a][0] - spans[b][1] + spans[b][0])
  const frontRow = Math.floor(hosts.length / 2)
  const frontDepth = Math.max(...order.slice(0, frontRow).map((host) => spans[host][1] - spans[host][0]))
  const labels: Label[] = []
  const props = order.flatMap((host, place) => {
    const isFront = place < frontRow
    const origin: Vector = [
      pitch * (isFront ? place : place - frontRow),
      (isFront ? 0 : frontDepth + gap) - spans[host][0],
      0,
    ]
    const frame: Frame = { origin, across: [-1, 0, 0], up: [0, 1, 0], inwards: [0, 0, 1] }
    const laid = inside
      .filter(({ on }) => on === hosts[host].name)
      .map((prop) => ({ ...prop, frame, box: boxOf(frame, prop.outline, prop.from, prop.to) }))
    labels.push(
      [hosts[host].name, inSpace(frame, [0, spans[host][0] - gap / 5])],
      ...laid.slice(1).map((prop): Label => [prop.name.replace(" button", ""), labelOf(prop)[1]]),
    )
    return laid
  })
  return picture(new Camera(0.12, 1.15), props, labels, "The panels, inner face up, with what each carries")
}

export function assemblyPictures(
  cabinet: Cabinet,
  dimensions: Dimensions,
  title: string,
): Record<string, string> {
  const { innerWidth } = dimensions
  const bare = sceneryOf(cabinet, dimensions)
  const isCover = ({ on }: Prop): boolean => ["right-side", "bezel", "hatch"].includes(on)
  const crossPanels = bare.filter(
    (prop) => prop.name === prop.on && !isCover(prop) && prop.name !== "left-side",
  )
  const atRightEdge = ({ name, frame, outline }: Prop): Label => [
    name,
    inSpace(frame, [innerWidth / 2, centreOf(outline)[1]] as Point),
  ]
  const apart = bare.map((prop) => {
    const distance = prop.on === "right-side" ? innerWidth * 0.9 : 45
    const outwards = prop.on === "right-side" ? [1, 0, 0] : prop.frame.inwards.map((value) => -value)
    return isCover(prop)
      ? moved(
          prop,
          outwards.map((value) => value * distance),
        )
      : prop
  })
  const [width, depth, height] = cabinet.size.map(Math.round)
  return {
    "step-1.svg": fittingPicture(bare, dimensions),
    "step-2.svg": picture(
      new Camera(1.25, 0.16),
      bare.filter((prop) => !isCover(prop)),
      crossPanels.map(atRightEdge),
      "The eight cross panels, standing in the left side",
    ),
    "step-4.svg": picture(
      new Camera(0.55, 0.26),
      apart,
      apart.filter((prop) => isCover(prop) && prop.name !== "screen").map(labelOf),
      "What goes on last",
    ),
    "assembled.svg": picture(
      new Camera(0.5, 0.2),
      sceneryOf(cabinet, dimensions, title),
      [],
      `${width} wide, ${depth} deep, ${height} mm tall. A drawing of the cut files; none has been built.`,
    ),
  }
}
