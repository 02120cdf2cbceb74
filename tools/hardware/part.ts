/** A flat part at its finished size, and where it goes. In the cabinet, x is across, y is back and z is up. */
export type Point = [number, number]
export type Vector = [number, number, number]

export type Hole = { corners: Point[] } | { centre: Point; diameter: number }

/** A part's own x and y as seen from outside, and the way into the sheet from that face. */
export interface Frame {
  origin: Vector
  across: Vector
  up: Vector
  inwards: Vector
}

export interface Part {
  name: string
  outline: Point[]
  holes: Hole[]
  /** The holes that another part's tabs fill. */
  slots: Point[][]
  frame: Frame
}

/** The room that a bought part takes, as a box in the frame of what it is fixed to. */
export interface Fitting {
  name: string
  frame: Frame
  footprint: Point[]
  /** Inwards from the frame's face. */
  from: number
  to: number
}

export function rectangle([x, y]: Point, [width, height]: Point): Point[] {
  const [left, right, bottom, top] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2]
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ]
}

export function holePattern(centre: Point, spacing: Point, diameter: number): Hole[] {
  return rectangle(centre, spacing).map((corner) => ({ centre: corner, diameter }))
}

export function inSpace({ origin, across, up, inwards }: Frame, [x, y]: Point, depth = 0): Vector {
  return origin.map(
    (value, axis) => value + x * across[axis] + y * up[axis] + depth * inwards[axis],
  ) as Vector
}
