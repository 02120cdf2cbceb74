/** Draws extruded outlines in 3D as SVG, from the furthest to the nearest. */
import { fromHex, toHex } from "@exodus/bytes/hex.js"
import { polygon, tag } from "../../support/svg"
import { Box, separatingDirections } from "../cabinet/boxes"
import { areaOf, boundsOf, centreOf, dot, Frame, inSpace, Point, Vector } from "../cabinet/part"

const LIGHT: Vector = [0.25, -0.55, 0.8]

/** An outline that is extruded from one depth to another. */
export interface Solid {
  frame: Frame
  outline: Point[]
  holes: Point[][]
  from: number
  to: number
  /** Its bounding box, which decides what it is drawn in front of. */
  box: Box
  face: string
  edge: string
  isBall?: boolean
  /** Markup on its outer face, in the frame's coordinates. */
  decal?: string
}

export class Camera {
  /** The direction from the scene to the camera. */
  readonly towards: Vector

  /** The camera starts in front of the cabinet, and moves to the right by `turn` and up by `tilt`, in radians. */
  constructor(
    private readonly turn: number,
    private readonly tilt: number,
  ) {
    this.towards = [Math.sin(turn) * Math.cos(tilt), -Math.cos(turn) * Math.cos(tilt), Math.sin(tilt)]
  }

  project([x, y, z]: Vector): Point {
    const { turn, tilt } = this
    const away = y * Math.cos(turn) - x * Math.sin(turn)
    return [x * Math.cos(turn) + y * Math.sin(turn), -z * Math.cos(tilt) - away * Math.sin(tilt)]
  }

  pointsOf({ frame, outline, from, to }: Solid): Point[] {
    return [from, to].flatMap((depth) => outline.map((corner) => this.project(inSpace(frame, corner, depth))))
  }

  draw(solids: Solid[]): string {
    const isBehind = (first: Solid, second: Solid): boolean => {
      const facings = separatingDirections(first.box, second.box).map((way) => dot(way, this.towards))
      // If one separating plane puts a box in front and another puts it behind, neither box hides the other.
      return facings.length > 0 && facings.every((facing) => facing > 0)
    }
    const [ordered, begun] = [[] as Solid[], new Set<Solid>()]
    const add = (solid: Solid): void => {
      if (begun.has(solid)) return
      begun.add(solid)
      solids.filter((other) => isBehind(other, solid) && this.overlap(other, solid)).forEach(add)
      ordered.push(solid)
    }
    solids.forEach(add)
    return ordered.map((solid) => (solid.isBall ? this.ball(solid) : this.prism(solid))).join("")
  }

  /** Draws markup, which is in a frame's own coordinates, on the plane at this depth. */
  onFace(frame: Frame, depth: number, markup: string): string {
    const matrix = [frame.across, frame.up, inSpace(frame, [0, 0], depth)].flatMap((vector) =>
      this.project(vector),
    )
    return tag(
      "g",
      { transform: `matrix(${matrix.map((value) => (value + 0).toFixed(3)).join(" ")})` },
      markup,
    )
  }

  private overlap(first: Solid, second: Solid): boolean {
    const [[lowA, highA], [lowB, highB]] = [first, second].map((solid) => boundsOf(this.pointsOf(solid)))
    return [0, 1].every((axis) => lowA[axis] < highB[axis] && lowB[axis] < highA[axis])
  }

  private ball({ frame, outline, from, to, face }: Solid): string {
    const [cx, cy] = this.project(inSpace(frame, centreOf(outline), (from + to) / 2))
    const r = (to - from) / 2
    const glints = [0.85, 0.6, 0.2].map((size) =>
      tag("circle", {
        cx: cx - r * (1 - size) * 0.5,
        cy: cy - r * (1 - size) * 0.55,
        r: r * size,
        fill: "#fff",
        opacity: size < 0.5 ? 0.6 : 0.1,
      }),
    )
    return tag("circle", { cx, cy, r, fill: face }) + glints.join("")
  }

  private prism({ frame, outline, holes, from, to, face, edge, decal }: Solid): string {
    const at = (corner: Point, depth: number): Point => this.project(inSpace(frame, corner, depth))
    const wallsOf = (ring: Point[], outwards: number): string[] => {
      const sign = outwards * Math.sign(areaOf(ring))
      const walls = ring.map((end, index) => {
        const start = ring.at(index - 1)!
        const [runX, runY] = [end[0] - start[0], end[1] - start[1]]
        const normal = frame.across.map(
          (across, axis) => (sign * (across * runY - frame.up[axis] * runX)) / Math.hypot(runX, runY),
        )
        return { start, end, normal, nearness: dot(inSpace(frame, centreOf([start, end])), this.towards) }
      })
      return walls
        .filter(({ normal }) => dot(normal, this.towards) > 0)
        .sort((a, b) => a.nearness - b.nearness)
        .map(({ start, end, normal }) =>
          painted(polygon([at(start, from), at(end, from), at(end, to), at(start, to)]), edge, normal),
        )
    }
    const showsOutside = dot(frame.inwards, this.towards) < 0
    const depth = showsOutside ? from : to
    const rings = [outline, ...holes].map((ring) => polygon(ring.map((corner) => at(corner, depth))))
    return [
      ...holes.flatMap((hole) => wallsOf(hole, -1)),
      ...wallsOf(outline, 1),
      painted(
        rings.join(""),
        face,
        frame.inwards.map((value) => (showsOutside ? -value : value)),
      ),
      decal && showsOutside ? this.onFace(frame, depth, decal) : "",
    ].join("")
  }
}

/** The stroke closes the hairline between one face and the next. */
function painted(d: string, colour: string, normal: number[]): string {
  const light = 0.8 + 0.24 * dot(normal, LIGHT)
  const channels = fromHex(colour.slice(1)).map((value) => Math.min(Math.round(value * light), 255))
  const fill = `#${toHex(channels)}`
  return tag("path", { d, fill, stroke: fill, "stroke-width": 0.1, "fill-rule": "evenodd" })
}
