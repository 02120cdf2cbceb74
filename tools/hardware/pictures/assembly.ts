/** A picture for each step of assembly, and one of the finished cabinet. */
import type { Artwork } from "../../content/art/pictures"
import { tag } from "../../support/svg"
import { Dimensions } from "../cabinet/dimensions"
import { boundsOf, Cabinet, centreOf, Frame, inSpace, Point, Vector } from "../cabinet/part"
import { boxOf } from "../cabinet/boxes"
import { StickBox } from "../cabinet/stick-box"
import { captionedPicture, Label } from "./captioned"
import { bareScenery, Piece, sceneryOf } from "./scenery"
import { Camera } from "./solids"

function picture(camera: Camera, pieces: Piece[], labels: Label[], caption: string): string {
  const points = pieces.flatMap((piece) => camera.pointsOf(piece))
  return captionedPicture(camera, points, labels, caption, ({ transform }) =>
    tag("g", { transform }, camera.draw(pieces)),
  )
}

function labelOf({ name, frame, outline, to }: Piece): Label {
  return [name, inSpace(frame, centreOf(outline), to)]
}

function moved(piece: Piece, by: number[]): Piece {
  const shift = (point: Vector): Vector => point.map((value, axis) => value + by[axis]) as Vector
  return {
    ...piece,
    frame: { ...piece.frame, origin: shift(piece.frame.origin) },
    box: { ...piece.box, corners: piece.box.corners.map(shift) },
  }
}

/** Shows each panel that carries a bought part, lying face down on a table. */
function fittingPicture(scenery: Piece[], { innerWidth }: Dimensions): string {
  const inside = scenery.filter(
    ({ name, from, on }) => from >= 0 && on !== "right-side" && name !== "USB plug",
  )
  const panels = inside.filter(({ name }) => inside.some((piece) => piece.on === name && piece.name !== name))
  const spans = panels.map(({ outline }) => boundsOf(outline).map(([, y]) => y))
  const [pitch, gap] = [innerWidth * 1.3, innerWidth * 0.45]
  const order = [...panels.keys()].sort((a, b) => spans[a][1] - spans[a][0] - spans[b][1] + spans[b][0])
  const frontRow = Math.floor(panels.length / 2)
  const frontDepth = Math.max(...order.slice(0, frontRow).map((panel) => spans[panel][1] - spans[panel][0]))
  const labels: Label[] = []
  const pieces = order.flatMap((panel, place) => {
    const isFront = place < frontRow
    const origin: Vector = [
      pitch * (isFront ? place : place - frontRow),
      (isFront ? 0 : frontDepth + gap) - spans[panel][0],
      0,
    ]
    const frame: Frame = { origin, across: [-1, 0, 0], up: [0, 1, 0], inwards: [0, 0, 1] }
    const laid = inside
      .filter(({ on }) => on === panels[panel].name)
      .map((piece) => ({ ...piece, frame, box: boxOf(frame, piece.outline, piece.from, piece.to) }))
    labels.push(
      [panels[panel].name, inSpace(frame, [0, spans[panel][0] - gap / 5])],
      ...laid.slice(1).map((piece): Label => [piece.name.replace(" button", ""), labelOf(piece)[1]]),
    )
    return laid
  })
  return picture(new Camera(0.12, 1.15), pieces, labels, "The panels, inner face up, with what each carries")
}

export function stickBoxPicture(box: StickBox): string {
  const pieces = bareScenery(box, box.dimensions).map((piece) =>
    piece.name === "box-right-side" ? moved(piece, [box.dimensions.innerWidth * 0.9, 0, 0]) : piece,
  )
  return picture(new Camera(0.9, 0.3), pieces, [], "The second stick's box, before its right side goes on")
}

export function assemblyPictures(
  cabinet: Cabinet,
  dimensions: Dimensions,
  artwork: Artwork,
): Record<string, string> {
  const { innerWidth } = dimensions
  const bare = sceneryOf(cabinet, dimensions)
  const isCover = ({ on }: Piece): boolean => ["right-side", "bezel", "hatch"].includes(on)
  const crossPanels = bare.filter(
    (piece) => piece.name === piece.on && !isCover(piece) && piece.name !== "left-side",
  )
  const atRightEdge = ({ name, frame, outline }: Piece): Label => [
    name,
    inSpace(frame, [innerWidth / 2, centreOf(outline)[1]] as Point),
  ]
  const apart = bare.map((piece) => {
    const distance = piece.on === "right-side" ? innerWidth * 0.9 : 45
    const outwards = piece.on === "right-side" ? [1, 0, 0] : piece.frame.inwards.map((value) => -value)
    return isCover(piece)
      ? moved(
          piece,
          outwards.map((value) => value * distance),
        )
      : piece
  })
  const [width, depth, height] = cabinet.size.map(Math.round)
  return {
    "step-1.svg": fittingPicture(bare, dimensions),
    "step-2.svg": picture(
      new Camera(1.25, 0.16),
      bare.filter((piece) => !isCover(piece)),
      crossPanels.map(atRightEdge),
      "The eight cross panels, standing in the left side",
    ),
    "step-4.svg": picture(
      new Camera(0.55, 0.26),
      apart,
      apart.filter((piece) => isCover(piece) && piece.name !== "screen").map(labelOf),
      "What goes on last",
    ),
    "assembled.svg": picture(
      new Camera(0.5, 0.2),
      sceneryOf(cabinet, dimensions, artwork),
      [],
      `${width} wide, ${depth} deep, ${height} mm tall. A drawing of the cut files; none has been built.`,
    ),
  }
}
